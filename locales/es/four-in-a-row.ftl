game-name-four-in-a-row = Cuatro en raya
game-description-four-in-a-row = Una ficha por turno. Gana quien primero alinee cuatro en horizontal, vertical o diagonal.

four-in-a-row-option-move-seconds = Tiempo por jugada
four-in-a-row-option-draw-lots = Sortear quién empieza

four-in-a-row-event-dropped-a-disc = { $seat } soltó una ficha en la columna { $column }.
four-in-a-row-event-ran-out-of-time = { $seat } se quedó sin tiempo.
