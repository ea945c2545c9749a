# What the app itself says of the example game. Its page has its own words, in games/four-in-a-row/ui.

four-in-a-row-option-move-seconds = Time for a move
four-in-a-row-option-draw-lots = Draw lots for who starts

four-in-a-row-event-dropped-a-disc = { $seat } dropped a disc into column { $column }.
four-in-a-row-event-ran-out-of-time = { $seat } ran out of time.
