# The catalogue, uploads and downloads.

details-host = Host this game

## Ratings

stars =
    { $count ->
        [one] 1 star
       *[other] { $count } stars
    }
reviews-title = Reviews
reviews-empty = No reviews yet.
rate-open = Rate this game
rate-stars = Your rating
rate-comment = Comment (optional)
rate-send = Send review
rate-change = Change review
rate-saved = Your review is saved.
rate-play-first = Play a match, and you can rate this game.
rate-account-needed = Players with an account can rate a game that they have played.

## My games

my-games-account-needed = Uploading a game takes an account. Sign out, then register or sign in.
my-games-empty = You have not uploaded a game yet.
upload-new = Upload a game
upload-version = New version
upload-folder = Upload a folder
upload-hint = A game's folder, or a zip of it, of at most { $max_mib } MiB. Start one with “parlor game new”.
upload-sending = Uploading…
upload-checking = Checking the package…
upload-accepted = { $game } { $version } is in the catalogue.
upload-failed = The upload did not get through. Check your connection, and try again.
describe = Edit description
description = Description
remove-game = Remove
remove-game-question = Remove { $game } for everyone? Running matches will finish. This cannot be undone.
remove-game-confirm = Remove for good
crashes-title = Crashes
crash-version = Version { $version } crashed
exception-version = Error in version { $version }

## Downloads

download = Download
download-title = Get the game
download-question = You need this version of the game here. Declining takes you back to the lobby.
download-running = Downloading…
download-failed = The game did not arrive whole. Try again.
download-unasked = Get games without asking
download-delete = Delete { $game }
downloads-empty = No games are stored on this device.
size-kib = { $size } KiB
size-mib = { $size } MiB
member-ready = ready
member-not-ready = no game yet
next-downloads =
    Waiting for { $count ->
        [one] 1 player
       *[other] { $count } players
    } to download the game.
next-game-removed = This game was removed. The host can switch to another.

## An uploaded game's page

frame-cut-off = The game's page tried to go to another address, and was stopped.
frame-restart = Show the game again
frame-error = The game's page failed: { $error }
frame-commands = Game controls
frame-command-loss = This affects everyone in the match, and cannot be undone.
frame-end-loss = The match ends now, with the points so far.
frame-picture-save = Save this picture?
frame-picture-yes = Save
frame-picture-wait = Wait a moment before saving another picture.
frame-picture-unfit = The game's picture is not a PNG file of up to { $max_mib } MiB.
