# Dropping out and coming back.

away-title = Away
away-held = Seat held
away-held-for-match = Until the match ends
stop-waiting = Stop waiting
stop-waiting-for = Stop waiting for { $name }

seat-offer-title = Your seat is being held
seat-offer-take = Continue as { $name }
seat-not-kept = Your seat was given up while you were away.
move-in-doubt = The connection broke as you moved. The match shows what counted.
moves-undone = The game ran into an error, so the latest moves were undone.

interrupted-title =
    { $count ->
        [one] Interrupted match
       *[other] Interrupted matches
    }
interrupted-yours = The server stopped. It can go on where it was, with { $players } players.
interrupted-waiting = Waiting for { $host } to resume it.
stored-title =
    { $count ->
        [one] Stored room
       *[other] Stored rooms
    }
stored-yours = Your room was kept between matches, with its code and standings.
stored-waiting = Waiting for { $host } to resume the room.
resume = Resume
discard = Discard
