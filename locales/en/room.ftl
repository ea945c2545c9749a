## The form

form-create-title = A new room
form-switch-title = Play something else
form-settings-title = Room settings
create = Create
create-and-project = Create and open the big screen
form-more = More
occasion-question = Who is it for?
occasion-class = A class
occasion-class-hint = You present. Private, with the chat off.
occasion-pub = A pub quiz
occasion-pub-hint = You present. Any table can join.
occasion-friends = Friends
occasion-friends-hint = You play too, with whoever comes.
switch = Switch
save = Save
game = Game
seats = Seats
taking-turns = Taking turns
taking-turns-hint = The game seats { $max } at a time. The others watch until it is their turn.
taking-turns-off = Off
private-room = Private: by link or invitation only
range-hint = { $min } to { $max }
seconds-hint = In seconds; 0 for none
start-rule = Start rule
start-rule-when-full = When full
start-rule-any-time = Any time
start-rule-automatic = Automatic
start-hint-when-full = You start the match once every seat is taken.
start-hint-any-time = You start the match with whoever is there.
start-hint-automatic = The match starts when the last seat fills.
grace = Grace time
grace-hint = How long a dropped player keeps their seat.
grace-none = None
grace-two-minutes = 2 minutes
grace-whole-match = Whole match

## Between matches

start-game = Start game
switch-game = Switch game
settings = Settings
controls-title = Next match
welcome-title = You are in, { $name }!
welcome-look = Change your look
room-public = Public
room-private = Private
option-value = { $label }: { $value }
option-seconds =
    { $label }: { $seconds ->
        [0] none
       *[other] { $seconds } s
    }
next-you-start = Ready when you are.
next-host-starts = Waiting for { $host } to start.
next-more-players =
    Waiting for { $count ->
        [one] 1 more player
       *[other] { $count } more players
    }.
next-starts-by-itself =
    Starts as soon as { $count ->
        [one] 1 more player sits
       *[other] { $count } more players sit
    } down.

table-title = At the table
host = host
hand-over = Make { $name } the host
remove-member = Remove { $name }
free-seats =
    { $count ->
        [one] Free seat
       *[other] { $count } free seats
    }

share-title = Bring friends
share-hint = Scan it, or type the code.
qr-code = QR code to scan
room-link = Room link
copy = Copy
copy-link = Copy link
link-copied = Link copied.
link-selected = The link is selected, ready to copy.

invite-title = Idle players
invite-empty = Nobody is idle right now. Share the link instead.
invite = Invite
invite-one = Invite { $name }
invite-tick = Select { $name }
invite-pending = Invited
invite-all = Invite everyone listed
invite-ticked = Invite the { $count } selected
invite-sent =
    { $count ->
        [one] Invitation sent.
       *[other] { $count } invitations sent.
    }

## A match

stage-title = Match
match-begins = The match begins!
watching = You are watching. You play in the next match.
awaiting-nobody = Nothing to do just now
awaiting-host = Waiting for the host
awaiting-you-as-host = The room is waiting for you
awaiting-you = Your move
awaiting-others =
    { $count ->
        [one] 1 other is still deciding.
       *[other] { $count } others are still deciding.
    }
awaiting-names = Waiting for { $names }
awaiting-count =
    Waiting for { $count ->
        [one] 1 player
       *[other] { $count } players
    }
seconds-left =
    { $seconds ->
        [one] 1 second left
       *[other] { $seconds } seconds left
    }

scores-title = Scores
score-unit = points
seat-left = left
seat-won = Winner
seat-awaited = Still to move
rank-rose = Up from place { $rank }
rank-fell = Down from place { $rank }

result-title = Result
result-over = Match over
result-winners =
    { $count ->
        [0] Nobody wins
        [one] { $names } wins!
       *[other] { $names } share the win
    }
result-many-winners = { $count } players share the win
result-draw = A draw
result-draw-of = A draw between { $names }
result-you-drew = You finished level.
result-you-won =
    { $count ->
        [one] Well played.
       *[other] You are one of them. Well played.
    }
result-your-place = You finished in place { $rank } of { $players }.
result-rank = Place { $rank }
