staging-presenter = 我只主持
staging-presenter-hint = 你不佔座位。你斷線時對局會暫停，你離開時房間會關閉。
staging-latecomers = 晚到的人也能加入對局
staging-top-five = 只公布前五名
presenter-is = 由 { $host } 主持。
away-presenter = 負責主持的房主
scores-all = 所有分數
top-five-note = 只公布前五名。
top-five-host = 其他人只看得到前五名和自己的名次。

paused = 已暫停
paused-for-host = 等待房主回來。
chat-off = 房主已關閉聊天。
name-unapproved = 在房主核准你的名字之前，你叫做 { $name }。
name-changed = 你在這個房間叫做 { $name }。

host-controls-equal-powers = 這款遊戲的對局中，房主沒有額外權限。對局結束後就會恢復。
host-controls-clock = 計時
pause = 暫停
go-on = 繼續
more-time = 加 { $seconds } 秒
host-controls-room = 房間
host-controls-lock = 鎖定房間
host-controls-chat-off = 關閉聊天
host-controls-approve = 審核名字
host-controls-approve-hint = 新加入的人會先以編號顯示，直到你核准名字。

names-waiting = { $count } 個名字待核准
host-controls-unapproved = 待核准的名字
approve = 核准
approve-one = 核准 { $name }
approve-all = 全部核准
approve-listed = 核准這 { $count } 個（共 { $total } 個）

host-controls-players = 玩家
host-controls-nobody = 還沒有人來。
host-controls-none-found = 這裡沒有人叫這個名字。
host-controls-many-found = 可能還有其他人，請多輸入幾個字。
manage = 管理 { $name }
rename = 改名
rename-field = 新名字
remove = 移出
keep-out = 移出並禁止加入
host-controls-kept-out = 禁止加入
host-controls-watchers = 觀眾
let-in = 解除禁止
let-in-one = 允許 { $name } 再次加入

host-controls-screen = 大螢幕
host-controls-screen-hint = 在另一部裝置開啟 { $address }，把這組金鑰當成房間代碼輸入。那部裝置只會顯示房間，不能做其他操作。
host-controls-screen-link = 大螢幕連結
host-controls-screen-copy = 複製大螢幕連結

big-open = 開啟大螢幕
big-fill = 全螢幕
big-join = 如何加入
big-scan = 掃描 QR 碼，或開啟這個網址並輸入代碼
big-locked = 房間已鎖定
big-players = 玩家
big-count =
    { $count ->
        [0] 等待玩家加入
       *[other] { $count } 位玩家
    }
big-more = 還有 { $count } 人
big-leave = 輸入其他金鑰
big-download-failed = 無法下載遊戲。請重新載入頁面再試一次。
