confirm-leave = ¿Salir de la sala?
leave-room = Salir de la sala
confirm-sign-out = ¿Cerrar la sesión?
confirm-discard = ¿Descartar la partida?
confirm-discard-room = ¿Descartar la sala?

loss-match = Abandonas esta partida y no podrás volver a ella.
loss-room = La sala se cierra para todos.
loss-room-and-match = La partida termina sin resultado y la sala se cierra para todos.
loss-room-and-rest-of-match = La partida termina con los puntos actuales y la sala se cierra para todos.
loss-interrupted = Esta partida de { $game } y sus puntos se borran para todos sus jugadores. No se podrá reanudar.
loss-stored-room = Se borran su clasificación, sus equipos y su programa, y su código deja de valer.
loss-rest-of-interrupted = Esta partida de { $game } termina con los puntos actuales. No se podrá reanudar.
