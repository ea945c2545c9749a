lobby-title = Lobby

## Rooms

rooms-title = Rooms
rooms-empty = No public rooms yet. Open the first one!
room-name = { $host }'s room
room-waiting = waiting
room-playing = playing
room-full = full
room-locked = locked
room-closed = closed
seats-taken = { $taken } of { $seats } seats
seat-count = { $seats } seats
join = Join
create-room = Create room
room-code = Room code
code-enter = Enter
code-length = A room code has { $length } letters.

## Games

game-list-title = Host a game
game-list-title-to-browse = Games
game-list-host = Host { $game }
game-author = by { $name }
game-version = version { $version }
details-title = About this game
details-open = Details
details-of = Details of { $game }
games-search = Find a game
games-none-found = No game has that in its name.
rating = { $average } of 5 ({ $count })
rating-none = Not rated yet
my-games-title = My games
downloads-title = Stored games
player-range = { $min } to { $max } players
player-count =
    { $count ->
        [one] 1 player
       *[other] { $count } players
    }

## Players

online-title = Online
online-open = Who is online
online-empty = Nobody else is here.
status-idle = idle
status-in-room = in a room
status-playing = playing

## Invitations

invitations-title = Invitations
invitations-open =
    { $count ->
        [0] Invitations
       *[other] Invitations ({ $count })
    }
invitations-empty = You have no invitations.
invitation-title = Invitation
invitation-from = { $name } invites you
accept = Accept
decline = Decline
later = Later
