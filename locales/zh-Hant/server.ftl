server-password = 伺服器密碼
server-shutting-down = 伺服器正在關閉。恢復後，這個頁面會自動繼續。
server-upgraded = 伺服器已升級，但這個頁面還是舊版。
server-reload = 重新載入
server-moved = 伺服器已改用另一個連接埠。
server-follow = 前往
