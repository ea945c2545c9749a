four-in-a-row-option-move-seconds = Zeit pro Zug
four-in-a-row-option-draw-lots = Auslosen, wer anfängt

four-in-a-row-event-dropped-a-disc = { $seat } wirft einen Stein in Spalte { $column }.
four-in-a-row-event-ran-out-of-time = Für { $seat } ist die Zeit abgelaufen.
