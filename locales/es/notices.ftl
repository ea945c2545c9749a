notice-entered = { $name } entró al vestíbulo.
notice-left = { $name } se fue.
notice-room-opened = { $host } abrió una sala de { $game }.
notice-lobby-crowd = Entradas: { $entered }. Salidas: { $left }. Salas nuevas: { $rooms }.

notice-invited = { $from } te invitó a jugar a { $game }.
notice-invitation-accepted = { $name } aceptó la invitación.
notice-invitation-declined = { $name } rechazó la invitación.

notice-joined-room = { $name } se unió a la sala.
notice-left-room = { $name } salió de la sala.
notice-away = { $name } está ausente. Se le guarda el asiento.
notice-back = { $name } ha vuelto.
notice-room-crowd = Entradas: { $joined }. Salidas: { $left }.
notice-host-left = { $name } se fue. Ahora la sala está a cargo de { $host }.
notice-host-handed-over = { $name } dejó la sala a cargo de { $host }.
notice-member-removed = El anfitrión expulsó a { $name } de la sala.
notice-you-were-removed = { $host } te expulsó de la sala.
notice-room-made-private = La sala ahora es privada, así que ya no puedes mirar.
notice-cannot-rejoin = Saliste de esta partida o se liberó tu asiento, así que no puedes volver a ella. Podrás jugar la siguiente.
notice-settings-changed = El anfitrión cambió los ajustes de la sala.
notice-set-chosen = El anfitrión eligió «{ $title }», con { $items ->
        [one] una pregunta
       *[other] { $items } preguntas
    }.
notice-paused = El anfitrión pausó la partida.
notice-paused-for-presenter = La partida está en pausa hasta que vuelva el anfitrión.
notice-paused-for-players = Hay muy pocos jugadores conectados. La partida los espera dos minutos.
notice-went-on = La partida continúa.
notice-more-time = El anfitrión añadió { $seconds } segundos.
notice-presenter-left = El anfitrión se fue y la sala se ha cerrado.
notice-players-left = Los jugadores se fueron y la sala se ha cerrado.
notice-room-reclaimed = No había nadie conectado y el servidor necesitaba la sala, así que se cerró.
notice-only-bots-left = Solo quedaban bots, así que la partida ha terminado.
notice-game-switched = Ahora se juega a { $game }.
notice-game-updated = { $game } se actualizó. La próxima partida usará la versión { $version }.
notice-game-removed = { $title } se retiró de este servidor. Quien dirige la sala puede cambiar a otro juego.

notice-announcement = Aviso de la administración: { $text }
notice-muted = La administración te ha silenciado.
notice-unmuted = Ya puedes volver a chatear.
notice-room-shut = La administración cerró la sala.
notice-started-over = El anfitrión vuelve a empezar. La próxima partida comienza con las mismas preguntas.
notice-match-stopped = La administración terminó la partida.

notice-match-started = Empieza { $game }, con { $players } jugadores.
notice-match-ended =
    Fin de la partida. { $draw ->
        [true] Empate.
       *[false] { $count ->
            [0] No gana nadie.
            [one] Gana { $winners }.
           *[other] { $count } comparten la victoria: { $winners }.
        }
    } Puntuaciones: { $scores }.
notice-match-resumed = { $game } sigue donde se interrumpió.
notice-match-crashed = { $game } falló y la partida ha terminado.

unnamed-seat = Jugador { $number }
notice-standings-full = La clasificación está llena, así que esta partida no cuenta. El anfitrión puede empezarla de cero.
notice-played-again = Empate: los mismos dos juegan otra vez.
