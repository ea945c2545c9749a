# One sentence for each `Notice`.

notice-entered = { $name } entered the lobby.
notice-left = { $name } left.
notice-room-opened = { $host } opened a room for { $game }.
notice-lobby-crowd = Players entered: { $entered }. Left: { $left }. New rooms: { $rooms }.

notice-invited = { $from } invited you to play { $game }.
notice-invitation-accepted = { $name } accepted the invitation.
notice-invitation-declined = { $name } declined the invitation.

notice-joined-room = { $name } joined the room.
notice-left-room = { $name } left the room.
notice-away = { $name } is away. Their seat is being held.
notice-back = { $name } is back.
notice-room-crowd = Players joined: { $joined }. Left: { $left }.
notice-host-left = The host, { $name }, left. { $host } is the host now.
notice-host-handed-over = { $name } made { $host } the host.
notice-member-removed = The host removed { $name } from the room.
notice-you-were-removed = { $host } removed you from the room.
notice-room-made-private = The host made the room private, so you can no longer watch.
notice-cannot-rejoin = You left this match, or your seat was given up, so you cannot return to it. You can play the next one.
notice-settings-changed = The host changed the room's settings.
notice-set-chosen = The host chose “{ $title }”, with { $items ->
        [one] one question
       *[other] { $items } questions
    }.
notice-paused = The host paused the match.
notice-paused-for-presenter = The match is paused until the host is back.
notice-paused-for-players = Too few players are connected. The match waits for them for two minutes.
notice-went-on = The match goes on.
notice-more-time = The host added { $seconds } seconds.
notice-presenter-left = The host left, so the room has closed.
notice-players-left = The players left, so the room has closed.
notice-room-reclaimed = Everyone was away and the server needed the room, so it has closed.
notice-only-bots-left = Only bots were left, so the match has ended.
notice-game-switched = The game is now { $game }.
notice-game-updated = { $game } was updated. The next match uses version { $version }.
notice-game-removed = { $title } was removed from this server. The host can switch to another game.

notice-announcement = From the operator: { $text }
notice-muted = The operator has muted you.
notice-unmuted = You can chat again.
notice-room-shut = The operator closed the room.
notice-started-over = The host is starting over. The next match begins with the same questions.
notice-match-stopped = The operator ended the match.

notice-match-started = { $game } has started, with { $players } players.
notice-match-ended =
    The match is over. { $draw ->
        [true] It is a draw.
       *[false] { $count ->
            [0] Nobody wins.
            [one] { $winners } wins.
           *[other] { $count } share the win: { $winners }.
        }
    } Scores: { $scores }.
notice-match-resumed = { $game } goes on where it was interrupted.
notice-match-crashed = { $game } crashed, so the match has ended.

# Stands in for a name that this page has not been sent, in a crowded match.
unnamed-seat = Player { $number }
notice-standings-full = The standings are full, so this match does not count. The host can start them afresh.
notice-played-again = A draw: the same two play again.
