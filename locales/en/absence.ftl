# Dropping out and coming back.

grace = Grace time
grace-hint = How long a dropped player keeps their seat.
grace-none = None
grace-two-minutes = 2 minutes
grace-whole-match = Whole match

away-title = Away
away-held = Seat held
away-held-for-match = Until the match ends
stop-waiting = Stop waiting
stop-waiting-for = Stop waiting for { $name }

seat-offer-title = Your seat is being held
seat-offer-take = Continue as { $name }
seat-not-kept = Your seat was given up while you were away.
move-in-doubt = The connection broke as you moved. The match shows what counted.

interrupted-title =
    { $count ->
        [one] Interrupted match
       *[other] Interrupted matches
    }
interrupted-yours = The server stopped. It can go on where it was, with { $players } players.
interrupted-waiting = Waiting for { $host } to resume it.
resume = Resume
discard = Discard
