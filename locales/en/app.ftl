# The words of the app's frame: the first screen, the bar, the log and shared parts.

app-name = Parlor
app-tagline = Game night, on any screen in the room.
title-player = { $name } · Parlor
title-invited = You are invited · Parlor
title-your-move = Your move · Parlor
theme-switch = Light or dark
# What this language calls itself, in the list of languages. No commas.
language-name = English
language-switch = Language
language-failed = That language could not be loaded. Check the connection, and try again.
part-loading = Loading
part-slow = Taking long? Reload
part-failed-title = Not loaded
part-failed = This part of Parlor could not be loaded. Check the connection.
part-retry = Try again
close = Close
cancel = Cancel
you = you

## Entering

name = Name
code-optional = If you have one
password = Password
password-insecure = This connection is not encrypted, so others on the network could read a password. Do not use one that you use elsewhere.
sign-in = Sign in
register = Register
sign-out = Sign out
continue-here = Continue here
entry-host = Host
entry-no-account = Go on without an account
look-title = Colour and emblem
server-is = Server: { $server }
server-change = Change
server-address = Server address
server-go = Go
server-not-an-address = That is not a server's address. Type one like 192.168.1.20:8080.

disconnected-title = Disconnected
disconnected-text = The server at { $server } is not answering. This page carries on by itself when it is back.
disconnected-retrying = Trying again
server-stalled = The server needs a moment. You will get the time back.

## An account, and the operator's announcements

account-title = Your account
account-console = Open the console
account-current = Current password
account-new = New password
account-change = Change password
account-changed = Your password is changed.
account-delete-open = Delete your account
account-delete = Delete for good
announcement-close = Close the announcement
messages-logged = The operator is logging every message, apart from passwords and secret moves.

## The activity log

log-title = Activity log
log-every-message = Show every message
log-connecting = Connecting to { $server }…
log-connected = Connected.
log-disconnected = The connection is lost.
log-entered = You entered as { $name }.
log-signed-out = You signed out.
log-refused = Refused:
log-sent = Sent
log-received = Received

## Chat

chat-title = Chat
chat-lines = Conversation
chat-empty = Nothing said yet.
chat-message = Message
chat-placeholder = Say something…
chat-send = Send

## Long lists

pager-search = Find a player
pager-previous = Previous page
pager-next = Next page
pager-range = { $first } to { $last } of { $total }

host-controls-title = Host controls
title-big-screen = Big screen · Parlor
history-title = History
sets-mine = My questions
sets-no-answer = The server did not answer. Try again.
