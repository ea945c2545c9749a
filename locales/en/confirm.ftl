# Confirmation dialogs: the question, and what would be lost.

confirm-leave = Leave the room?
leave-room = Leave room
confirm-sign-out = Sign out?
confirm-discard = Discard the match?
confirm-discard-room = Discard the room?

loss-match = You give up this match, and cannot return to it.
loss-room = The room closes for everyone in it.
loss-room-and-match = The match ends with no result, and the room closes for everyone in it.
loss-room-and-rest-of-match = The match ends with the points so far, and the room closes for everyone in it.
loss-interrupted = This match of { $game } and its scores are deleted for all its players. It cannot be resumed.
loss-stored-room = Its standings, teams and line-up are deleted, and its code stops working.
loss-rest-of-interrupted = This match of { $game } ends with the points so far. It cannot be resumed.
