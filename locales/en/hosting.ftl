# Hosting for a crowd: the room's form, the host's controls and the big screen.

staging-presenter = I only present
staging-presenter-hint = You take no seat. The match pauses if you drop out, and the room closes if you leave.
staging-latecomers = Latecomers join the match
staging-top-five = Name only the top five
presenter-is = { $host } presents.
away-presenter = The host, who presents
scores-all = All scores
top-five-note = Only the top five are named.
top-five-host = The others see only the top five, and their own place.

## What the players are told

paused = Paused
paused-for-host = Waiting for the host to come back.
chat-off = The host has turned the chat off.
name-unapproved = You are { $name } until the host approves your name.
name-changed = In this room you are called { $name }.

## The host's controls

host-controls-equal-powers = In this game the host has no extra powers during a match. Your controls are back when it ends.
host-controls-clock = Clock
pause = Pause
go-on = Go on
more-time = Add { $seconds } s
host-controls-room = Room
host-controls-lock = Lock the room
host-controls-chat-off = Turn the chat off
host-controls-approve = Approve names
host-controls-approve-hint = Whoever comes in goes by a number until you approve their name.

names-waiting =
    { $count ->
        [one] 1 name to approve
       *[other] { $count } names to approve
    }
host-controls-unapproved = Names to approve
approve = Approve
approve-one = Approve { $name }
approve-all = Approve all
approve-listed = Approve these { $count } of { $total }

host-controls-players = Players
host-controls-nobody = Nobody has come yet.
host-controls-none-found = Nobody here has such a name.
host-controls-many-found = There may be more. Type more of the name.
manage = Manage { $name }
rename = Rename
rename-field = New name
remove = Remove
keep-out = Remove and keep out
host-controls-kept-out = Kept out
host-controls-watchers = Watchers
let-in = Let back in
let-in-one = Let { $name } back in

host-controls-screen = Big screen
host-controls-screen-hint = On another device, open { $address } and type this key as the room code. It shows the room and can do nothing else.
host-controls-screen-link = Big screen's link
host-controls-screen-copy = Copy the big screen's link

## The big screen

big-open = Open the big screen
big-fill = Full screen
big-join = How to join
big-scan = Scan, or open this address and type the code
big-locked = The room is locked
big-players = Players
big-count =
    { $count ->
        [0] Waiting for players
        [one] 1 player
       *[other] { $count } players
    }
big-more = and { $count } more
big-leave = Type another key
big-download-failed = The game could not be downloaded. Reload this page to try again.
