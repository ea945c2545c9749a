confirm-leave = 要離開房間嗎？
leave-room = 離開房間
confirm-sign-out = 要登出嗎？
confirm-discard = 要捨棄這場對局嗎？
confirm-discard-room = 要捨棄這個房間嗎？

loss-match = 你將放棄這場對局，而且無法再回來。
loss-room = 房間會關閉，所有人都會退出。
loss-room-and-match = 對局會結束且不計結果，房間會關閉，所有人都會退出。
loss-room-and-rest-of-match = 對局會以目前的分數結束，房間會關閉，所有人都會退出。
loss-interrupted = 這場{ $game }對局和所有玩家的分數都會刪除，無法再繼續。
loss-stored-room = 總排名、隊伍和節目單都會刪除，代碼也會失效。
loss-rest-of-interrupted = 這場{ $game }對局會以目前的分數結束，無法再繼續。
