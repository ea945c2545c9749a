server-password = Serverpasswort
server-shutting-down = Der Server fährt herunter. Sobald er zurück ist, geht es hier von selbst weiter.
server-upgraded = Der Server wurde aktualisiert, diese Seite ist noch die alte.
server-reload = Neu laden
server-moved = Der Server ist auf einen anderen Port umgezogen.
server-follow = Dorthin wechseln
