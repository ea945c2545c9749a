away-title = 暫離
away-held = 座位保留中
away-held-for-match = 保留到對局結束
stop-waiting = 不等了
stop-waiting-for = 不再等待 { $name }

seat-offer-title = 你的座位還留著
seat-offer-take = 以 { $name } 的身分繼續
seat-not-kept = 你不在的時候，座位已經釋出。
move-in-doubt = 你出手時連線中斷了，請以對局畫面為準。
moves-undone = 遊戲發生錯誤，最近的行動已撤銷。

interrupted-title = 中斷的對局
interrupted-yours = 伺服器先前停止了。這場 { $players } 人對局可以從中斷處繼續。
interrupted-waiting = 等待 { $host } 繼續對局。
stored-title = 已保存的房間（{ $count }）
stored-yours = 你的房間在對局之間保存了下來，代碼和總排名都還在。
stored-waiting = 等待 { $host } 重新開啟房間。
resume = 繼續
discard = 捨棄
