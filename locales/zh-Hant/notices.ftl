notice-entered = { $name } 進入了大廳。
notice-left = { $name } 離開了。
notice-room-opened = { $host } 開了「{ $game }」的房間。
notice-lobby-crowd = { $entered } 人進入，{ $left } 人離開，新開了 { $rooms } 個房間。

notice-invited = { $from } 邀請你玩「{ $game }」。
notice-invitation-accepted = { $name } 接受了邀請。
notice-invitation-declined = { $name } 婉拒了邀請。

notice-joined-room = { $name } 加入了房間。
notice-left-room = { $name } 離開了房間。
notice-away = { $name } 暫時離開，座位保留中。
notice-back = { $name } 回來了。
notice-room-crowd = { $joined } 人加入，{ $left } 人離開。
notice-host-left = 房主 { $name } 離開了，現在由 { $host } 當房主。
notice-host-handed-over = { $name } 把房主交給了 { $host }。
notice-member-removed = 房主將 { $name } 移出了房間。
notice-you-were-removed = { $host } 將你移出了房間。
notice-room-made-private = 房間已改為私人，你無法再觀戰。
notice-cannot-rejoin = 你已離開這場對局，或座位已被釋出，所以無法回來。你可以參加下一場。
notice-settings-changed = 房主變更了房間設定。
notice-set-chosen = 房主選了「{ $title }」，共 { $items } 題。
notice-paused = 房主暫停了對局。
notice-paused-for-presenter = 對局暫停，等房主回來再繼續。
notice-paused-for-players = 連線的玩家太少，對局會等他們兩分鐘。
notice-went-on = 對局繼續。
notice-more-time = 房主加了 { $seconds } 秒。
notice-presenter-left = 房主離開了，房間已關閉。
notice-players-left = 玩家都離開了，房間已關閉。
notice-room-reclaimed = 所有人都不在，而伺服器需要這個房間，所以房間已關閉。
notice-only-bots-left = 只剩下機器人，對局已結束。
notice-game-switched = 遊戲換成「{ $game }」了。
notice-game-updated = 「{ $game }」已更新，下一場會使用版本 { $version }。
notice-game-removed = 「{ $title }」已從這個伺服器下架。房主可以換一款遊戲。

notice-announcement = 管理員公告：{ $text }
notice-muted = 你已被管理員禁言。
notice-unmuted = 你可以繼續聊天了。
notice-room-shut = 管理員關閉了房間。
notice-started-over = 房主要重新開始。下一局會從同樣的題目開始。
notice-match-stopped = 管理員結束了對局。

notice-match-started = 「{ $game }」開始了，共 { $players } 位玩家。
notice-match-ended =
    對局結束。{ $draw ->
        [true] 平手。
       *[false] { $count ->
            [0] 沒有人獲勝。
            [1] { $winners } 獲勝。
           *[other] { $count } 人並列獲勝：{ $winners }。
        }
    }分數：{ $scores }。
notice-match-resumed = 「{ $game }」從中斷處繼續。
notice-match-crashed = 「{ $game }」當機了，對局已結束。

unnamed-seat = 玩家 { $number }
notice-standings-full = 總排名已滿，這一局不計分。房主可以重新開始計分。
notice-played-again = 平手：同樣兩人再比一次。
