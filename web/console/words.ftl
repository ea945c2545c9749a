# The console's words. They are apart from `locales/en`, all of which the players' app embeds.

title = Parlor console
unreachable = The server is not answering.
live = Live
players = Players
rooms = Rooms
games = Games
settings = Settings

## Getting in

sign-in-about = For the operator of this server. A server that has none prints a link when it starts.
claim = Become the operator
claim-about = Give your account’s name and password. If the name has no account, one is created.
denial-not-operator = Sign in as the operator.
denial-sign-in-failed = That is not an operator’s name and password.
denial-link-used = This link is no longer good. Sign in, or run “parlor admin grant” on the server.
denial-operator-not-banned = An operator cannot be banned.

## Live

chart-players = Players
chart-moves = Moves a second
chart-latency = Latency, ms
chart-peak = peak { $value }

host = Host a game
game = Game
idle = { $count } idle
open-room = Open for all idle players
seated = { $count } seated
in-seconds = { $label }, in seconds
start-about =
    { $count ->
        [0] Whoever is idle at the start is seated too.
        [one] 1 idle player will be seated too.
       *[other] { $count } idle players will be seated too.
    }
command-quiz-skip = Next question
interrupted = interrupted, { $count } players
resume = Resume
announcement = Announcement to everyone
announce = Announce

log = Activity log
log-lines = Lines, newest first
log-room = Room code
log-player = Player
log-messages = Log every message
log-pause = Pause
log-download = Download
log-empty = Nothing to show.
log-skipped =
    { $count ->
        [one] 1 earlier line was skipped.
       *[other] { $count } earlier lines were skipped.
    } Filter, or download the log.

## Players

status = Status
status-idle = idle
status-in-room = in a room
status-playing = playing
address = Address
away = away
guest = guest
account = account
operator = operator
muted = muted
no-players = Nobody found.
mute = Mute
unmute = Unmute
remove = Remove
remove-sure = Sign { $name } out? They lose their seat, and can enter again.
ban = Ban
ban-sure = Ban the name { $name } until you lift the ban?
ban-address = Ban address
ban-address-sure = Ban { $name }, and every new guest or account from { $address }? A whole school or household can share one address.
bans = Bans
no-bans = Nobody is banned.
lift = Lift
by-name = Anyone, by name
reset = Reset password
reset-sure = Give { $name } a new password, and sign them out everywhere?
new-password = New password for { $name }:

## Rooms

room = Room
room-host = Host
seats = Seats
seats-taken = { $taken } of { $seats }
waiting = waiting
private = private
no-rooms = No room is open.
end-match = End match
end-match-sure = End the match in { $code } without a result?
close-room = Close room
close-room-sure = Close { $code }, and send its players to the lobby?

## Games

version = Version
version-is = v{ $version }
author = Author
no-author = this server
rating = Rating
rated = ★ { $average } ({ $count })
stars = { $count } of 5
comment = Comment
reviews = Reviews
no-reviews = No reviews.
remove-game-sure = Remove { $game } and its reviews for good?
remove-review-sure = Remove the review by { $name } for good?

## Settings

settings-live = In force when saved
settings-at-start = Read at the start
by-flag = set by a flag
by-variable = set by a variable
secret-set = set, and hidden
unsaved = Unsaved: { $count }
discard = Discard
save = Save
saved = Saved.

## Question sets

sets = Questions
sets-title = Question sets
set-title = Title
set-owner = Owner
set-size = Size
set-questions = { $count ->
        [one] 1 question
       *[other] { $count } questions
    }
set-shared = Shared
no-sets = No account has saved a question set.
remove-set-sure = Remove “{ $title }” by { $name }? It cannot be brought back.
