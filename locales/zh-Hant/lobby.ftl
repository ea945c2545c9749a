lobby-title = 大廳

rooms-title = 房間
rooms-empty = 還沒有公開房間，來開第一間吧！
room-name = { $host } 的房間
room-waiting = 等待中
room-playing = 遊戲中
room-full = 已滿
room-locked = 已鎖定
room-closed = 已關閉
seats-taken = { $taken } / { $seats } 個座位
seat-count = { $seats } 個座位
join = 加入
create-room = 建立房間
room-code = 房間代碼
code-enter = 進入
code-length = 房間代碼是 { $length } 個英文字母。

game-list-title = 開一場遊戲
game-list-title-to-browse = 遊戲
game-list-host = 開房間玩「{ $game }」
game-author = 作者：{ $name }
game-version = 版本 { $version }
details-title = 關於這款遊戲
details-open = 詳細資訊
details-of = 「{ $game }」的詳細資訊
games-search = 尋找遊戲
games-none-found = 沒有遊戲的名稱包含這些字。
rating = { $average } / 5（{ $count }）
rating-none = 尚無評分
my-games-title = 我的遊戲
downloads-title = 已下載的遊戲
player-range = { $min }–{ $max } 人
player-count = { $count } 人

online-title = 線上
online-open = 誰在線上
online-empty = 目前沒有其他人。
status-idle = 有空
status-in-room = 在房間裡
status-playing = 遊戲中

invitations-title = 邀請
invitations-open =
    { $count ->
        [0] 邀請
       *[other] 邀請（{ $count }）
    }
invitations-empty = 目前沒有邀請。
invitation-title = 邀請
invitation-from = { $name } 邀請你
accept = 接受
decline = 拒絕
later = 稍後
