refusal-malformed = 伺服器無法讀取這則訊息。
refusal-message-too-large = 這則訊息超過 { $max_kib } KiB 的上限。
refusal-too-fast = 慢一點，每秒最多 { $per_second } 則訊息。
refusal-hello-first = 第一則訊息必須是 hello。
refusal-protocol-unknown = 這個頁面和伺服器的版本不同，請重新載入頁面。
refusal-server-error = 伺服器出了點問題，請再試一次。
refusal-unavailable = 伺服器暫時出了狀況，所以這次不算數。時間不會被扣掉，請再試一次。

refusal-server-full = 伺服器已滿，上限是 { $max } 個連線。請稍後再試。
refusal-password-queue-full = 伺服器忙碌中，最多只能有 { $max } 組密碼等待驗證。請稍後再試。
refusal-too-many-rooms = 伺服器已達 { $max } 個房間的上限。請加入現有的房間，或稍後再試。

refusal-guests-off = 這個伺服器不開放訪客，請用帳號登入。
refusal-registration-off = 這個伺服器不開放註冊。
refusal-server-password-needed = 這個伺服器設有密碼，請詢問管理員。
refusal-wrong-server-password = 伺服器密碼錯誤。
refusal-chat-off = 這個伺服器不開放聊天。
refusal-muted = 你已被管理員禁言。
refusal-last-operator = 你是唯一的管理員，因此無法刪除帳號。請先用「parlor admin grant」指定另一位管理員。
refusal-banned = 管理員已禁止你使用這個伺服器。
refusal-only-operator-creates-rooms = 這個伺服器只有管理員能建立房間。
refusal-only-operator-invites = 這個伺服器只有管理員能邀請玩家。
refusal-only-operator-uploads = 這個伺服器只有管理員能上傳。
refusal-uploads-off = 這個伺服器不開放上傳。

refusal-unknown-setting = 沒有「{ $key }」這項設定。
refusal-bad-setting = 「{ $key }」必須是 { $expected }。
refusal-setting-needed = 因為「{ $by }」，必須設定「{ $key }」。
refusal-setting-pinned = 「{ $key }」已由 { $by } 指定。要在這裡變更，請在啟動伺服器時拿掉它。
refusal-setting-needs-restart = 伺服器執行時無法變更「{ $key }」。請在設定檔中修改，再重新啟動。
refusal-settings-not-saved = 沒有做任何變更：{ $reason }。
refusal-port-taken = 連接埠 { $port } 已被佔用，伺服器會沿用原本的連接埠。
refusal-port-unusable = 連接埠 { $port } 無法使用，伺服器會沿用原本的連接埠：{ $reason }。

refusal-not-entered = 請先取個名字進入。
refusal-already-entered = 你已經進入了。
refusal-name-empty = 請先輸入名字。
refusal-name-too-long = 名字最多 { $max } 個字。
refusal-name-not-letters-or-digits = 名字由文字和數字組成，中間只能有單個空格、連字號、撇號或句點。
refusal-name-online = 名字重複了：{ $name } 已經在線上。請換一個。
refusal-name-registered = 名字重複了：{ $name } 已有人註冊。請登入，或換一個。
refusal-name-taken = 名字重複了：已經有人叫 { $name }。請換一個。
refusal-no-such-account = 找不到帳號：沒有人註冊過 { $name }。
refusal-wrong-password = 密碼錯誤。
refusal-password-length = 密碼須為 { $min } 到 { $max } 個字元。
refusal-too-many-tries = 密碼錯誤太多次，請在 { $seconds } 秒後再試。
refusal-token-expired = 登入已過期，請重新登入。
refusal-signed-in-elsewhere = { $name } 已經在別處登入。

signed-out-continued-elsewhere = 你已在其他分頁或裝置上繼續，所以這裡已登出。
signed-out-removed = 管理員將你移出了伺服器。
signed-out-banned = { refusal-banned }
signed-out-password-reset = 管理員重設了你的密碼，請向管理員索取新密碼。
signed-out-account-deleted = 你的帳號已刪除。
signed-out-name-registered = 有人註冊了你的名字，所以你已被登出。請換一個名字。

refusal-chat-empty = 請先輸入內容。
refusal-chat-too-long = 每則聊天訊息最多 { $max } 個字。

refusal-no-such-game = 這個伺服器沒有這款遊戲。
refusal-seats-out-of-range = 這款遊戲需要 { $min } 到 { $max } 個座位。
refusal-fewer-seats-than-members = 這裡有 { $present } 位玩家，房間至少需要 { $present } 個座位。
refusal-room-awaits-host = { $host } 還沒有重新開啟這個房間，請稍後再試。
refusal-unknown-option = 這款遊戲沒有「{ $key }」這個選項。
refusal-option-out-of-range = 「{ $label }」必須是 { $min } 到 { $max } 的整數。
refusal-option-not-a-choice = 「{ $label }」沒有這個選項。

refusal-no-such-room = 找不到這個代碼的房間，可能已經關閉了。
refusal-room-closed = 這個房間已經關閉。
refusal-room-full = 這個房間已經滿了。
refusal-already-in-room = 你已經在房間裡了，請先離開。
refusal-not-in-room = 你不在房間裡。
refusal-not-host = 只有房主能這麼做。
refusal-no-such-member = 這位玩家不在這個房間。
refusal-not-yourself = 請選自己以外的人。
refusal-room-busy = 房間還在處理你先前的 { $max } 個要求，請稍後再試。
refusal-no-seat-held = 目前沒有為你保留的座位。
refusal-not-away = 這位玩家沒有暫離。
refusal-wait-longer = 再給 { $name } { $seconds } 秒的時間回來吧。

refusal-nobody-invited = 請選擇要邀請的人。
refusal-player-offline = 這位玩家已經離線。
refusal-player-busy = { $name } 已經在房間裡了。只能邀請有空的玩家。
refusal-too-many-invitations = { $name } 已經有 { $max } 個邀請還沒回覆。
refusal-no-such-invitation = 你沒有這個邀請。

refusal-match-running = 要等對局結束才行。
refusal-seats-empty = 人數不足：{ $seats } 個座位坐了 { $taken } 人，這個房間要坐滿才能開始。
refusal-too-few-players = 人數不足：這款遊戲至少需要 { $min } 人。
refusal-not-all-ready = { $name } 還沒下載遊戲。
refusal-wrong-package = 這不是這個房間使用的版本。
refusal-game-removed = 這款遊戲已下架，請換一款。

refusal-room-locked = 房主已鎖定這個房間。
refusal-kept-out = 房主已將你移出這個房間，只有房主能讓你再加入。
refusal-room-chat-off = 房主已關閉這個房間的聊天。
refusal-equal-powers = 這款遊戲的對局中，房主沒有額外權限。
refusal-name-in-room = 這個房間已經有人叫 { $name }。
refusal-staging-unsupported = 「{ $game }」不支援中途加入，也不能只公布前五名。
refusal-too-many-kept-out = 每個房間最多禁止 { $max } 位玩家加入，請改為鎖定房間。
refusal-no-such-screen = 這個連結沒有對應的房間。請向房主索取大螢幕連結。
refusal-too-many-watchers = 這個房間已有 { $max } 人觀戰，達到上限了。
refusal-not-watching = 你不是觀眾，不需要入座。
refusal-only-watching = 觀戰時不能這麼做，要先入座。
refusal-no-bot = 「{ $game }」沒有這種機器人。
refusal-too-many-bots = 每個房間最多 { $max } 個機器人。

refusal-account-needed = 這需要帳號。請先登出，再註冊或登入。
refusal-upload-in-progress = 你還有另一個檔案正在上傳，請等它完成。
refusal-catalogue-full = 這個伺服器的遊戲目錄已滿：資訊清單合計已達 { $max_kib } KiB。
refusal-catalogue-share-used = 一個帳號的遊戲資訊清單合計最多 { $max_kib } KiB。請縮短這一份，或移除一款遊戲。
refusal-too-many-waiting = 你已有 { $max } 個請求在等候，請稍後再試。
refusal-not-your-game = 遊戲 ID「{ $id }」屬於別人，只有作者能修改那款遊戲。
refusal-too-many-games = 每個帳號最多 { $max } 款遊戲，請先下架一款。
refusal-description-length = 簡介須為 1 到 { $max } 個字。
refusal-not-played-yet = 請先玩一場「{ $game }」再評分。
refusal-stars-out-of-range = 評分須為 1 到 5 顆星。
refusal-comment-too-long = 留言最多 { $max } 個字。

refusal-no-match = 目前沒有進行中的對局。
refusal-not-playing = 你沒有參加這場對局。
refusal-paused = 對局已暫停。
refusal-no-countdown = 目前沒有在倒數。
refusal-only-top-five = 這場對局只公布前五名。
refusal-too-late = 來不及了，對局已經往下進行。
refusal-not-awaited = 現在不是輪到你。
refusal-rules-threw = 遊戲規則無法處理這個行動，所以沒有任何改變。
refusal-malformed-move = 這款遊戲沒有這種行動。
refusal-too-many-refused-moves = 你遭拒的行動已達 { $max_kib } KiB，這場對局不能再行動了。
refusal-move-too-large = 這個行動超過 { $max_kib } KiB 的上限。
refusal-not-saved = 伺服器無法儲存，所以這次不算數。可能是磁碟滿了，請再試一次。
refusal-storage-share-used = 你在這個伺服器的 { $max_mib } MiB 空間已經放不下了。請刪除題組或遊戲，或請管理員增加空間。
refusal-storage-full = 這個伺服器的儲存空間已滿，無法再存入新資料。請告知管理員。
refusal-no-such-match = 找不到這場對局。可能是私人對局，或已不再保存。
refusal-cannot-replay = 這場對局已無法重播。
refusal-replay-too-slow = 這段重播計算太久了。請再試一次，或選前面一點的步數。
refusal-unknown-command = 這款遊戲沒有這個指令。
refusal-game-crashed = 遊戲當機了。
