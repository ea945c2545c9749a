# One sentence for each `Refusal`.

## The socket

refusal-malformed = The server could not read that message.
refusal-message-too-large = That message is larger than the limit of { $max_kib } KiB.
refusal-too-fast = Slow down: the limit is { $per_second } messages a second.
refusal-hello-first = The first message must be a hello.
refusal-protocol-unknown = This page and the server speak different versions. Reload the page.
refusal-server-error = Something went wrong on the server. Please try again.
refusal-unavailable = The server is having trouble for a moment, so that did not count. No time is lost. Please try again.

## The server's limits

refusal-server-full = The server is full: its limit is { $max } connections. Try again in a moment.
refusal-password-queue-full = The server is busy: its limit is { $max } passwords waiting to be checked. Try again in a moment.
refusal-too-many-rooms = The server has reached its limit of { $max } rooms. Join one, or try again later.

## What the operator allows

refusal-guests-off = This server takes no guests. Sign in with an account.
refusal-registration-off = Registration is turned off on this server.
refusal-server-password-needed = This server has a password. Ask whoever runs it.
refusal-wrong-server-password = Wrong server password.
refusal-chat-off = Chat is turned off on this server.
refusal-muted = The operator has muted you.
refusal-last-operator = You are the only operator, so your account cannot be deleted. First make another with “parlor admin grant”.
refusal-banned = The operator has banned you from this server.
refusal-only-operator-creates-rooms = Only the operator can create a room on this server.
refusal-only-operator-invites = Only the operator can invite on this server.
refusal-only-operator-uploads = Only the operator can upload on this server.
refusal-uploads-off = Uploads are turned off on this server.

## The server's settings

refusal-unknown-setting = There is no setting “{ $key }”.
refusal-bad-setting = “{ $key }” must be { $expected }.
refusal-setting-needed = “{ $key }” must be set, because of “{ $by }”.
refusal-setting-pinned = “{ $key }” is fixed by { $by }. Start the server without that to change it here.
refusal-setting-needs-restart = “{ $key }” cannot change while the server runs. Set it in the settings file, and restart.
refusal-settings-not-saved = Nothing was changed: { $reason }.
refusal-port-taken = Port { $port } is already in use, so the server stays on its old one.
refusal-port-unusable = Port { $port } cannot be used, so the server stays on its old one: { $reason }.

## Entering

refusal-not-entered = Enter with a name first.
refusal-already-entered = You have already entered.
refusal-name-empty = Type a name first.
refusal-name-too-long = A name has at most { $max } letters or digits.
refusal-name-not-letters-or-digits = A name has letters and digits, with only single spaces, hyphens, apostrophes or full stops between them.
refusal-name-online = Name taken: { $name } is already online. Pick another.
refusal-name-registered = Name taken: { $name } is registered. Sign in, or pick another.
refusal-name-taken = Name taken: someone else is { $name }. Pick another.
refusal-no-such-account = No such account: nobody has registered { $name }.
refusal-wrong-password = Wrong password.
refusal-password-length = A password has { $min } to { $max } characters.
refusal-too-many-tries =
    Too many wrong passwords. Try again in { $seconds ->
        [one] 1 second
       *[other] { $seconds } seconds
    }.
refusal-token-expired = Your sign-in has expired. Sign in again.
refusal-signed-in-elsewhere = { $name } is already signed in somewhere else.

signed-out-continued-elsewhere = You were signed out because you continued in another tab or on another device.
signed-out-removed = The operator removed you from the server.
signed-out-banned = { refusal-banned }
signed-out-password-reset = The operator reset your password. Ask them for the new one.
signed-out-account-deleted = Your account is deleted.
signed-out-name-registered = You were signed out because someone registered your name. Pick another.

## Chat

refusal-chat-empty = Type something first.
refusal-chat-too-long = A chat line has at most { $max } characters.

## Settings

refusal-no-such-game = This server has no such game.
refusal-seats-out-of-range = This game takes { $min } to { $max } seats.
refusal-fewer-seats-than-members = { $present } players are here, so the room needs at least { $present } seats.
refusal-room-awaits-host = { $host } has not reopened this room yet. Try again in a moment.
refusal-unknown-option = This game has no option “{ $key }”.
refusal-option-out-of-range = “{ $label }” must be a whole number from { $min } to { $max }.
refusal-option-not-a-choice = That is not one of the choices for “{ $label }”.

## Rooms

refusal-no-such-room = No room has that code. It may have closed.
refusal-room-closed = That room has closed.
refusal-room-full = That room is full.
refusal-already-in-room = You are already in a room. Leave it first.
refusal-not-in-room = You are not in a room.
refusal-not-host = Only the host can do that.
refusal-no-such-member = That player is not in this room.
refusal-not-yourself = Pick someone other than yourself.
refusal-room-busy = The room is still busy with your last { $max } requests. Try again in a moment.
refusal-no-seat-held = No seat is being held for you.
refusal-not-away = That player is not away.
refusal-wait-longer =
    Give { $name } { $seconds ->
        [one] 1 more second
       *[other] { $seconds } more seconds
    } to come back.

## Invitations

refusal-nobody-invited = Pick someone to invite.
refusal-player-offline = That player is no longer online.
refusal-player-busy = { $name } is already in a room. Only idle players can be invited.
refusal-too-many-invitations = { $name } already has { $max } unanswered invitations.
refusal-no-such-invitation = You have no such invitation.

## Starting

refusal-match-running = That has to wait until the match is over.
refusal-seats-empty = Not enough players: { $taken } of { $seats } seats are taken, and this room starts when it is full.
refusal-too-few-players = Not enough players: this game needs at least { $min }.
refusal-not-all-ready = { $name } has not downloaded the game yet.
refusal-wrong-package = That is not the version that this room plays.
refusal-game-removed = This game has been removed. Switch to another.

## Hosting, watching and bots

refusal-room-locked = The host has locked this room.
refusal-kept-out = The host has removed you from this room, and only they can let you back in.
refusal-room-chat-off = The host has turned this room's chat off.
refusal-equal-powers = In this game the host has no extra powers during a match.
refusal-name-in-room = Someone in this room is already called { $name }.
refusal-staging-unsupported = { $game } cannot take latecomers or name only the top five.
refusal-too-many-kept-out = A room can keep out at most { $max } players. Lock it instead.
refusal-no-such-screen = This link shows no room. Ask the host for the big screen's link.
refusal-too-many-watchers = This room already has { $max } watchers, which is the most.
refusal-not-watching = You are not a watcher, so there is no seat to take.
refusal-only-watching = That is not for a watcher. It takes a seat.
refusal-no-bot = { $game } has no such bot.
refusal-too-many-bots = A room can have at most { $max } bots.

## The catalogue

refusal-account-needed = That takes an account. Sign out, then register or sign in.
refusal-upload-in-progress = You have another upload under way. Wait for it to finish.
refusal-catalogue-full = This server's catalogue is full: its manifests add up to { $max_kib } KiB.
refusal-catalogue-share-used = The manifests of an account's games can add up to { $max_kib } KiB. Shorten this one, or remove a game.
refusal-too-many-waiting = You already have { $max } requests waiting. Try again in a moment.
refusal-not-your-game = The game id “{ $id }” belongs to someone else. Only its author can change that game.
refusal-too-many-games = An account can have at most { $max } games. Remove one first.
refusal-description-length = A description has 1 to { $max } characters.
refusal-not-played-yet = Play a match of { $game } before you rate it.
refusal-stars-out-of-range = A rating is 1 to 5 stars.
refusal-comment-too-long = A comment has at most { $max } characters.

## Playing

refusal-no-match = No match is running.
refusal-not-playing = You are not playing in this match.
refusal-paused = The match is paused.
refusal-no-countdown = No countdown is running.
refusal-only-top-five = In this match only the top five are named.
refusal-too-late = Too late: the match has moved on.
refusal-not-awaited = It is not your move.
refusal-rules-threw = The game's rules could not handle that, so nothing has changed.
refusal-malformed-move = That is not a move in this game.
refusal-too-many-refused-moves = You have sent { $max_kib } KiB of refused moves, and can make no more in this match.
refusal-move-too-large = That move is larger than the limit of { $max_kib } KiB.
refusal-not-saved = The server could not save that, so it did not count. Its disk may be full. Try again.
refusal-storage-share-used = There is no room for that in your { $max_mib } MiB on this server. Delete a question set or a game, or ask the operator for more.
refusal-storage-full = This server's storage is full, so it takes nothing new. Tell its operator.
refusal-no-such-match = There is no such match. It may be private, or no longer kept.
refusal-cannot-replay = That match can no longer be played back.
refusal-replay-too-slow = That part of the replay took too long to work out. Try again, or pick an earlier step.
refusal-unknown-command = This game has no such command.
refusal-game-crashed = The game crashed.
