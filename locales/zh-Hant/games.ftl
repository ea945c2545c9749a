game-name-quiz = 問答
game-description-quiz = 選擇、排序、輸入或猜出答案，可用自己的題目或內建題目。

game-name-duel = 決鬥
game-description-duel = 集氣、防禦或攻擊，大家同時暗中出招。撐到最後的人獲勝。

game-name-words = 拼字方格
game-description-words = 每次放一個字母，拼出單字就提報，再由大家投票。

game-name-four-in-a-row = 四子棋
game-description-four-in-a-row = 輪流投下棋子。先把四顆棋子連成橫線、直線或斜線的人獲勝。
