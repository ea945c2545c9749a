# The console's words. They are not in `locales/en`, since players download all of that.
# A confirmation dialog has three messages: ID-sure asks, ID-loss says what goes, and ID goes ahead.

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
denial-address-is-proxy = { $address } is a proxy, so this would ban every guest. Put it in the setting trusted_proxies and have it send X-Forwarded-For; players who connect after that show their own address.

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
command = Send
command-sure = Send “{ $name }” to the game?
command-loss = The game decides what that does. It may end the match or change the scores, for good.
quiz-drop = Skip it
quiz-drop-sure = Skip question { $number }?
quiz-drop-loss = Its answers are lost, and nobody gets or keeps points for it.
quiz-end = End it now
quiz-end-sure = End the quiz?
quiz-end-loss = The points so far stand. An open question is not graded, and the rest are not asked.
interrupted = interrupted, { $count } players
stored-room = between matches, { $count } players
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
log-gone = The server no longer holds the first { $count } lines. Its standard output has them.
log-restart = The server restarted here, or another node took over. Its last lines before that are only in its standard output.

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
remove-sure = Sign { $name } out?
remove-loss = They lose their seat and their score in a running match. They can enter again.
ban = Ban
ban-sure = Ban the name { $name }?
ban-loss = They are signed out and lose their seat. The name cannot enter until you lift the ban.
ban-address = Ban address
ban-address-sure = Ban { $name } and the address { $address }?
ban-address-loss = They are signed out and lose their seat. No guest can enter or reconnect from there, and nobody can register. A whole school or household can share one address.
bans = Bans
no-bans = Nobody is banned.
lift = Lift
lift-sure = Lift the ban of { $name }?
lift-loss =
    { $address ->
        [none] The name can enter again.
       *[other] The name can enter again, and its ban of the address { $address } goes too.
    }
mutes = Muted
no-mutes = Nobody is muted.
by-name = Anyone, by name
reset = Reset password
reset-sure = Give { $name } a new password?
reset-loss = The old one stops working. They are signed out everywhere, and lose their seat.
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
end-match-sure = End the match in { $code }?
end-match-loss = It cannot be taken up again. A quiz keeps its results so far; any other match has no result, and is in nobody’s history.
close-room = Close room
close-room-sure = Close { $code }?
close-room-loss =
    { $playing ->
        [true] Its match ends, with no result unless it is a quiz. Its standings and chat go, and its players return to the lobby.
       *[false] Its standings and chat go, and its players return to the lobby.
    }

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
remove-game = Remove
remove-game-sure = Remove { $game }?
remove-game-loss = The game and its reviews go for good, and no new match of it can start.
remove-review = Remove
remove-review-sure = Remove the review by { $name }?
remove-review-loss = Its stars and its comment go for good.

## Settings

settings-live = In force when saved
settings-at-start = Read at the start
by-flag = set by a flag
by-variable = set by a variable
not-set = not set
secret-set = set, and hidden
secret-removed = removed when you save
remove-secret = Remove
remove-secret-sure = Remove the { $key }?
remove-secret-loss = It is hidden, so once you save, it cannot be brought back.
unsaved = Unsaved: { $count }
discard = Discard
discard-sure = Discard your edits?
discard-loss =
    { $count ->
        [one] The edit of 1 setting is lost.
       *[other] The edits of { $count } settings are lost.
    }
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
remove-set = Remove
remove-set-sure = Remove “{ $title }” by { $name }?
remove-set-loss =
    { $count ->
        [one] Its question goes for good.
       *[other] Its { $count } questions go for good.
    }
