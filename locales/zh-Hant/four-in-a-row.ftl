four-in-a-row-option-move-seconds = 每步時間
four-in-a-row-option-draw-lots = 抽籤決定誰先下

four-in-a-row-event-dropped-a-disc = { $seat } 在第 { $column } 欄投下棋子。
four-in-a-row-event-ran-out-of-time = { $seat } 超時了。
