notice-entered = { $name } hat die Lobby betreten.
notice-left = { $name } ist gegangen.
notice-room-opened = { $host } hat einen Raum für { $game } erstellt.
notice-lobby-crowd = Gekommen: { $entered }. Gegangen: { $left }. Neue Räume: { $rooms }.

notice-invited = { $from } lädt dich ein, { $game } zu spielen.
notice-invitation-accepted = { $name } hat die Einladung angenommen.
notice-invitation-declined = { $name } hat die Einladung abgelehnt.

notice-joined-room = { $name } hat den Raum betreten.
notice-left-room = { $name } hat den Raum verlassen.
notice-away = { $name } ist abwesend. Der Platz bleibt reserviert.
notice-back = { $name } ist zurück.
notice-room-crowd = Gekommen: { $joined }. Gegangen: { $left }.
notice-host-left = Host { $name } ist gegangen. Jetzt ist { $host } Host.
notice-host-handed-over = { $name } hat { $host } zum Host gemacht.
notice-member-removed = Der Host hat { $name } aus dem Raum entfernt.
notice-you-were-removed = { $host } hat dich aus dem Raum entfernt.
notice-room-made-private = Der Raum ist jetzt privat, daher kannst du nicht mehr zuschauen.
notice-cannot-rejoin = Du hast diese Partie verlassen oder dein Platz wurde freigegeben, daher kannst du nicht zurück. Bei der nächsten spielst du mit.
notice-settings-changed = Der Host hat die Raumeinstellungen geändert.
notice-set-chosen = Der Host hat „{ $title }“ gewählt, mit { $items ->
        [one] einer Frage
       *[other] { $items } Fragen
    }.
notice-paused = Der Host hat die Partie pausiert.
notice-paused-for-presenter = Die Partie pausiert, bis der Host zurück ist.
notice-paused-for-players = Zu wenige sind verbunden. Die Partie wartet zwei Minuten auf sie.
notice-went-on = Die Partie geht weiter.
notice-more-time = Der Host gibt { $seconds } Sekunden dazu.
notice-presenter-left = Der Host ist gegangen, daher ist der Raum geschlossen.
notice-players-left = Die Mitspielenden sind gegangen, daher ist der Raum geschlossen.
notice-room-reclaimed = Alle waren weg und der Server brauchte den Raum, daher wurde er geschlossen.
notice-only-bots-left = Es waren nur noch Bots da, daher ist die Partie beendet.
notice-game-switched = Jetzt wird { $game } gespielt.
notice-game-updated = { $game } wurde aktualisiert. Die nächste Partie nutzt Version { $version }.
notice-game-removed = { $title } wurde von diesem Server entfernt. Der Host kann ein anderes Spiel wählen.

notice-announcement = Von der Serverleitung: { $text }
notice-muted = Die Serverleitung hat dich stummgeschaltet.
notice-unmuted = Du kannst wieder chatten.
notice-room-shut = Die Serverleitung hat den Raum geschlossen.
notice-started-over = Der Host fängt von vorn an. Die nächste Partie beginnt mit denselben Fragen.
notice-match-stopped = Die Serverleitung hat die Partie beendet.

notice-match-started = { $game } hat begonnen, mit { $players } Personen.
notice-match-ended =
    Die Partie ist vorbei. { $draw ->
        [true] Unentschieden.
       *[false] { $count ->
            [0] Niemand gewinnt.
            [one] { $winners } gewinnt.
           *[other] { $count } teilen sich den Sieg: { $winners }.
        }
    } Punktestand: { $scores }.
notice-match-resumed = { $game } geht an der unterbrochenen Stelle weiter.
notice-match-crashed = { $game } ist abgestürzt, daher ist die Partie beendet.

unnamed-seat = Person { $number }
notice-standings-full = Die Gesamtwertung ist voll, daher zählt diese Partie nicht. Der Host kann sie neu beginnen.
notice-played-again = Unentschieden: Dieselben zwei spielen noch einmal.
