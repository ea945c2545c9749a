play-now = 馬上玩
play-now-title = 挑戰機器人
play-now-leave = 前往大廳
suggested-names = 水獺 黑熊 獵鷹 貓熊 石虎 白鷺 無尾熊 壁虎 海象 企鵝 老虎 藍鵲

quick-levels = 你的對手
bots-easy = 簡單機器人
bots-hard = 困難機器人
quick-match = 快速配對
quick-match-of = 快速配對：{ $game }

bot = 機器人
bot-easy = 簡單機器人
bot-hard = 困難機器人
add-bot = 新增機器人
add-bot-easy = 新增簡單機器人
add-bot-hard = 新增困難機器人

watch = 觀戰
watcher = 你正在觀戰。
watcher-no-seat = 你正在觀戰，座位都滿了。
watcher-count = { $count } 人觀戰中
take-seat = 入座

play-again = 再玩一場
again-count = { $count } 位玩家想再玩一場。
