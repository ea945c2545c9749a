grace = 斷線保留時間
grace-hint = 玩家斷線後，座位要保留多久。
grace-none = 不保留
grace-two-minutes = 2 分鐘
grace-whole-match = 整場對局

away-title = 暫離
away-held = 座位保留中
away-held-for-match = 保留到對局結束
stop-waiting = 不等了
stop-waiting-for = 不再等待 { $name }

seat-offer-title = 你的座位還留著
seat-offer-take = 以 { $name } 的身分繼續
seat-not-kept = 你不在的時候，座位已經釋出。
move-in-doubt = 你出手時連線中斷了，請以對局畫面為準。

interrupted-title = 中斷的對局
interrupted-yours = 伺服器先前停止了。這場 { $players } 人對局可以從中斷處繼續。
interrupted-waiting = 等待 { $host } 繼續對局。
resume = 繼續
discard = 捨棄
