four-in-a-row-option-move-seconds = Tiempo por jugada
four-in-a-row-option-draw-lots = Sortear quién empieza

four-in-a-row-event-dropped-a-disc = { $seat } soltó una ficha en la columna { $column }.
four-in-a-row-event-ran-out-of-time = { $seat } se quedó sin tiempo.
