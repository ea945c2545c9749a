away-title = Ausentes
away-held = Asiento guardado
away-held-for-match = Hasta el final de la partida
stop-waiting = No esperar más
stop-waiting-for = No esperar más a { $name }

seat-offer-title = Te guardamos el asiento
seat-offer-take = Seguir como { $name }
seat-not-kept = Tu asiento se liberó mientras no estabas.
move-in-doubt = La conexión se cortó justo al jugar. En la partida verás lo que contó.
moves-undone = El juego tuvo un error y se han deshecho las últimas jugadas.

interrupted-title =
    { $count ->
        [one] Partida interrumpida
       *[other] Partidas interrumpidas
    }
interrupted-yours = El servidor se detuvo. La partida puede seguir donde quedó, con { $players } jugadores.
interrupted-waiting = Esperando a que { $host } la reanude.
stored-title =
    { $count ->
        [one] Sala guardada
       *[other] Salas guardadas
    }
stored-yours = Tu sala se guardó entre partidas, con su código y su clasificación.
stored-waiting = Esperando a que { $host } reanude la sala.
resume = Reanudar
discard = Descartar
