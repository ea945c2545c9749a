play-now = 馬上玩
play-now-hint = 一個人？來挑戰機器人吧。
play-now-by-code = 以 { $name } 的名字加入這個代碼的房間。
play-now-as = 一個人？用 { $name } 這個名字挑戰機器人吧。
suggested-names = 水獺 黑熊 獵鷹 貓熊 石虎 白鷺 無尾熊 壁虎 海象 企鵝 老虎 藍鵲

quick-title = 直接開局
quick-games = 玩什麼
quick-levels = 你的對手
bots-easy = 簡單機器人
bots-hard = 困難機器人
quick-one-level = 對戰機器人
quick-no-bot = 這款遊戲沒有機器人
quick-match = 快速配對
quick-match-hint = 和真人對戰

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
