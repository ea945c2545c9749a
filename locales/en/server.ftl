# What a page says about its server.

server-password = Server password
server-shutting-down = The server is shutting down. This page carries on by itself when it is back.
server-upgraded = The server has been upgraded, and this page is still the old one.
server-reload = Reload
server-moved = The server has moved to another port.
server-follow = Go there
