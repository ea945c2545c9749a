game-name-four-in-a-row = Vier in einer Reihe
game-description-four-in-a-row = Werft abwechselnd einen Stein ein. Wer zuerst vier in einer Reihe hat, waagerecht, senkrecht oder schräg, gewinnt.

four-in-a-row-option-move-seconds = Zeit pro Zug
four-in-a-row-option-draw-lots = Auslosen, wer anfängt

four-in-a-row-event-dropped-a-disc = { $seat } wirft einen Stein in Spalte { $column }.
four-in-a-row-event-ran-out-of-time = Für { $seat } ist die Zeit abgelaufen.
