form-create-title = 新房間
form-switch-title = 玩點別的
form-settings-title = 房間設定
create = 建立
create-and-project = 建立並開啟大螢幕
form-more = 更多
occasion-question = 要和誰玩？
occasion-class = 班級
occasion-class-hint = 由你主持。私人房間，關閉聊天。
occasion-pub = 酒吧問答
occasion-pub-hint = 由你主持。每一桌都能加入。
occasion-friends = 朋友
occasion-friends-hint = 你也一起玩，誰來就和誰玩。
switch = 更換
save = 儲存
game = 遊戲
seats = 座位
taking-turns = 輪流方式
taking-turns-hint = 這款遊戲一次可坐 { $max } 人，其他人先觀戰，等輪到自己。
taking-turns-off = 不輪流
private-room = 私人房間：只能透過連結或邀請加入
range-hint = { $min } 到 { $max }
seconds-hint = 單位為秒，0 表示不設定
start-rule = 開始方式
start-rule-when-full = 坐滿後
start-rule-any-time = 隨時
start-rule-automatic = 自動
start-hint-when-full = 座位坐滿後，由你開始對局。
start-hint-any-time = 不必坐滿，由你開始對局。
start-hint-automatic = 座位一坐滿，對局就自動開始。
grace = 斷線保留時間
grace-hint = 玩家斷線後，座位要保留多久。
grace-none = 不保留
grace-two-minutes = 2 分鐘
grace-whole-match = 整場對局

start-game = 開始遊戲
switch-game = 更換遊戲
settings = 設定
controls-title = 下一場
welcome-title = { $name }，你加入了！
welcome-look = 換個造型
room-public = 公開
room-private = 私人
option-value = { $label }：{ $value }
option-seconds =
    { $label }：{ $seconds ->
        [0] 不設定
       *[other] { $seconds } 秒
    }
next-you-start = 準備好就開始吧。
next-host-starts = 等待 { $host } 開始。
next-more-players = 還差 { $count } 位玩家。
next-starts-by-itself = 再 { $count } 位玩家入座就開始。

table-title = 這桌的玩家
host = 房主
hand-over = 讓 { $name } 當房主
remove-member = 移出 { $name }
free-seats =
    { $count ->
        [1] 空位
       *[other] { $count } 個空位
    }

share-title = 找朋友來玩
share-hint = 掃描 QR 碼，或輸入代碼。
qr-code = 供掃描的 QR 碼
room-link = 房間連結
copy = 複製
copy-link = 複製連結
link-copied = 已複製連結。
link-selected = 已選取連結，可以複製了。

invite-title = 有空的玩家
invite-empty = 現在沒有人有空，改用連結分享吧。
invite = 邀請
invite-one = 邀請 { $name }
invite-tick = 選取 { $name }
invite-pending = 已邀請
invite-all = 邀請名單上所有人
invite-ticked = 邀請選取的 { $count } 人
invite-sent =
    { $count ->
        [1] 已送出邀請。
       *[other] 已送出 { $count } 個邀請。
    }

stage-title = 對局
match-begins = 對局開始！
watching = 你正在觀戰，下一場就能上場。
awaiting-nobody = 現在不用做什麼
awaiting-host = 等待房主
awaiting-you-as-host = 大家在等你
awaiting-you = 輪到你了
awaiting-others = 還有 { $count } 人在考慮。
awaiting-names = 等待 { $names }
awaiting-count = 等待 { $count } 位玩家
seconds-left = 還剩 { $seconds } 秒

scores-title = 分數
score-unit = 分
seat-left = 已離開
seat-won = 獲勝
seat-awaited = 尚未行動
rank-rose = 從第 { $rank } 名上升
rank-fell = 從第 { $rank } 名下滑

result-title = 結果
result-over = 對局結束
result-winners =
    { $count ->
        [0] 沒有人獲勝
        [1] { $names } 獲勝！
       *[other] { $names } 並列獲勝
    }
result-many-winners = { $count } 位玩家並列獲勝
result-draw = 平手
result-draw-of = { $names } 平手
result-you-drew = 你們不分勝負。
result-you-won =
    { $count ->
        [1] 玩得漂亮！
       *[other] 你也是其中之一，玩得漂亮！
    }
result-your-place = 你在 { $players } 人中排第 { $rank } 名。
result-rank = 第 { $rank } 名
