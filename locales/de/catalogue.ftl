details-host = Raum erstellen

stars =
    { $count ->
        [one] 1 Stern
       *[other] { $count } Sterne
    }
reviews-title = Bewertungen
reviews-empty = Noch keine Bewertungen.
rate-open = Spiel bewerten
rate-stars = Deine Bewertung
rate-comment = Kommentar (optional)
rate-send = Bewertung senden
rate-change = Bewertung ändern
rate-saved = Deine Bewertung ist gespeichert.
rate-play-first = Nach einer Partie kannst du dieses Spiel bewerten.
rate-account-needed = Mit einem Konto kannst du Spiele bewerten, die du gespielt hast.

my-games-account-needed = Zum Hochladen brauchst du ein Konto. Melde dich ab und dann mit einem Konto an, oder registriere dich.
my-games-empty = Du hast noch kein Spiel hochgeladen.
upload-new = Spiel hochladen
upload-version = Neue Version
upload-folder = Ordner hochladen
upload-hint = Der Ordner eines Spiels oder eine ZIP-Datei davon, bis { $max_mib } MiB. Ein neues Spiel beginnst du mit „parlor game new“.
upload-sending = Wird hochgeladen …
upload-checking = Paket wird geprüft …
upload-accepted = { $game } { $version } ist im Katalog.
upload-failed = Das Hochladen hat nicht geklappt. Prüfe die Verbindung und versuch es noch mal.
describe = Beschreibung ändern
description = Beschreibung
remove-game = Entfernen
remove-game-question = { $game } für alle entfernen? Laufende Partien werden zu Ende gespielt. Das lässt sich nicht rückgängig machen.
remove-game-confirm = Endgültig entfernen
crashes-title = Abstürze
crash-version = Version { $version } ist abgestürzt
exception-version = Fehler in Version { $version }

download = Herunterladen
download-title = Spiel holen
download-question = Hier brauchst du diese Version des Spiels. Wenn du ablehnst, geht es zurück in die Lobby.
download-running = Wird heruntergeladen …
download-failed = Das Spiel kam nicht vollständig an. Versuch es noch mal.
download-unasked = Spiele ohne Nachfrage laden
download-delete = { $game } löschen
downloads-empty = Auf diesem Gerät sind keine Spiele gespeichert.
size-kib = { $size } KiB
size-mib = { $size } MiB
member-ready = bereit
member-not-ready = Spiel fehlt noch
next-downloads =
    { $count ->
        [one] 1 Person muss
       *[other] { $count } Personen müssen
    } das Spiel noch herunterladen.
next-game-removed = Dieses Spiel wurde entfernt. Der Host kann ein anderes wählen.

frame-cut-off = Die Seite des Spiels wollte eine andere Adresse öffnen und wurde gestoppt.
frame-restart = Spiel wieder anzeigen
frame-error = Fehler auf der Seite des Spiels: { $error }
frame-commands = Spielsteuerung
frame-command-loss = Das betrifft alle in der Partie und lässt sich nicht rückgängig machen.
frame-end-loss = Die Partie endet jetzt mit dem bisherigen Punktestand.
frame-picture-save = Dieses Bild speichern?
frame-picture-yes = Speichern
frame-picture-wait = Warte einen Moment, bevor du ein weiteres Bild speicherst.
frame-picture-unfit = Das Bild des Spiels ist keine PNG-Datei mit höchstens { $max_mib } MiB.
