refusal-malformed = Der Server konnte diese Nachricht nicht lesen.
refusal-message-too-large = Die Nachricht ist größer als die erlaubten { $max_kib } KiB.
refusal-too-fast = Nicht so schnell: Erlaubt sind { $per_second } Nachrichten pro Sekunde.
refusal-hello-first = Die erste Nachricht muss ein „hello“ sein.
refusal-protocol-unknown = Diese Seite und der Server haben verschiedene Versionen. Lade die Seite neu.
refusal-server-error = Auf dem Server ist etwas schiefgegangen. Bitte versuch es noch mal.
refusal-unavailable = Der Server hat gerade eine Störung, daher zählt das nicht. Es geht keine Zeit verloren. Bitte versuch es noch mal.

refusal-server-full = Der Server ist voll: Er erlaubt { $max } Verbindungen. Versuch es gleich noch mal.
refusal-password-queue-full = Der Server ist ausgelastet: Höchstens { $max } Passwörter können auf ihre Prüfung warten. Versuch es gleich noch mal.
refusal-too-many-rooms = Der Server hat sein Limit von { $max } Räumen erreicht. Tritt einem bei oder versuch es später.

refusal-guests-off = Dieser Server lässt keine Gäste zu. Melde dich mit einem Konto an.
refusal-registration-off = Die Registrierung ist auf diesem Server ausgeschaltet.
refusal-server-password-needed = Dieser Server hat ein Passwort. Frag die Person, die ihn betreibt.
refusal-wrong-server-password = Falsches Serverpasswort.
refusal-chat-off = Der Chat ist auf diesem Server ausgeschaltet.
refusal-muted = Die Serverleitung hat dich stummgeschaltet.
refusal-last-operator = Nur du betreibst diesen Server, darum lässt sich dein Konto nicht löschen. Gib die Rolle zuerst mit „parlor admin grant“ einem anderen Konto.
refusal-banned = Die Serverleitung hat dich für diesen Server gesperrt.
refusal-only-operator-creates-rooms = Hier kann nur die Serverleitung Räume erstellen.
refusal-only-operator-invites = Hier kann nur die Serverleitung einladen.
refusal-only-operator-uploads = Hier kann nur die Serverleitung etwas hochladen.
refusal-uploads-off = Uploads sind auf diesem Server ausgeschaltet.

refusal-unknown-setting = Die Einstellung „{ $key }“ gibt es nicht.
refusal-bad-setting = Für „{ $key }“ wird erwartet: { $expected }.
refusal-setting-needed = „{ $key }“ muss wegen „{ $by }“ gesetzt sein.
refusal-setting-pinned = „{ $key }“ ist durch { $by } festgelegt. Starte den Server ohne diese Vorgabe, um es hier zu ändern.
refusal-setting-needs-restart = „{ $key }“ lässt sich nicht im laufenden Betrieb ändern. Trag es in die Einstellungsdatei ein und starte neu.
refusal-settings-not-saved = Nichts wurde geändert: { $reason }.
refusal-port-taken = Port { $port } ist schon belegt, daher bleibt der Server auf dem alten.
refusal-port-unusable = Port { $port } ist nicht nutzbar, daher bleibt der Server auf dem alten: { $reason }.

refusal-not-entered = Melde dich zuerst mit einem Namen an.
refusal-already-entered = Du bist schon angemeldet.
refusal-name-empty = Gib zuerst einen Namen ein.
refusal-name-too-long = Ein Name hat höchstens { $max } Buchstaben oder Ziffern.
refusal-name-not-letters-or-digits = Ein Name besteht aus Buchstaben und Ziffern. Dazwischen dürfen nur einzelne Leerzeichen, Bindestriche, Apostrophe oder Punkte stehen.
refusal-name-online = Name vergeben: { $name } ist schon online. Wähle einen anderen.
refusal-name-registered = Name vergeben: { $name } ist registriert. Melde dich an oder wähle einen anderen.
refusal-name-taken = Name vergeben: Jemand heißt schon { $name }. Wähle einen anderen.
refusal-no-such-account = Konto nicht gefunden: Niemand hat sich als { $name } registriert.
refusal-wrong-password = Falsches Passwort.
refusal-password-length = Ein Passwort hat { $min } bis { $max } Zeichen.
refusal-too-many-tries =
    Zu viele falsche Passwörter. Versuch es in { $seconds ->
        [one] 1 Sekunde
       *[other] { $seconds } Sekunden
    } noch mal.
refusal-token-expired = Deine Anmeldung ist abgelaufen. Melde dich neu an.
refusal-signed-in-elsewhere = { $name } ist schon woanders angemeldet.

signed-out-continued-elsewhere = Du wurdest abgemeldet, weil du in einem anderen Tab oder auf einem anderen Gerät weitermachst.
signed-out-removed = Die Serverleitung hat dich vom Server entfernt.
signed-out-banned = { refusal-banned }
signed-out-password-reset = Die Serverleitung hat dein Passwort zurückgesetzt. Frag dort nach dem neuen.
signed-out-account-deleted = Dein Konto ist gelöscht.
signed-out-name-registered = Du wurdest abgemeldet, weil jemand deinen Namen registriert hat. Wähle einen anderen.

refusal-chat-empty = Schreib zuerst etwas.
refusal-chat-too-long = Eine Chatnachricht hat höchstens { $max } Zeichen.

refusal-no-such-game = Dieses Spiel gibt es auf diesem Server nicht.
refusal-seats-out-of-range = Dieses Spiel hat { $min } bis { $max } Plätze.
refusal-fewer-seats-than-members = { $present } Personen sind da, also braucht der Raum mindestens { $present } Plätze.
refusal-room-awaits-host = { $host } hat diesen Raum noch nicht wieder geöffnet. Versuch es gleich noch einmal.
refusal-unknown-option = Dieses Spiel hat keine Option „{ $key }“.
refusal-option-out-of-range = „{ $label }“ muss eine ganze Zahl von { $min } bis { $max } sein.
refusal-option-not-a-choice = Das steht bei „{ $label }“ nicht zur Wahl.

refusal-no-such-room = Kein Raum hat diesen Code. Vielleicht wurde er geschlossen.
refusal-room-closed = Dieser Raum ist geschlossen.
refusal-room-full = Dieser Raum ist voll.
refusal-already-in-room = Du bist schon in einem Raum. Verlasse ihn zuerst.
refusal-not-in-room = Du bist in keinem Raum.
refusal-not-host = Das kann nur der Host.
refusal-no-such-member = Diese Person ist nicht in diesem Raum.
refusal-not-yourself = Wähle jemand anderen als dich selbst.
refusal-room-busy = Der Raum bearbeitet noch deine letzten { $max } Anfragen. Versuch es gleich noch mal.
refusal-no-seat-held = Für dich ist kein Platz reserviert.
refusal-not-away = Diese Person ist nicht abwesend.
refusal-wait-longer =
    Gib { $name } noch { $seconds ->
        [one] 1 Sekunde
       *[other] { $seconds } Sekunden
    }, um zurückzukommen.

refusal-nobody-invited = Wähle aus, wen du einladen willst.
refusal-player-offline = Diese Person ist nicht mehr online.
refusal-player-busy = { $name } ist schon in einem Raum. Du kannst nur einladen, wer gerade frei ist.
refusal-too-many-invitations = { $name } hat schon { $max } offene Einladungen.
refusal-no-such-invitation = Diese Einladung hast du nicht.

refusal-match-running = Das geht erst nach der Partie.
refusal-seats-empty = Ihr seid zu wenige: { $taken } von { $seats } Plätzen sind besetzt, und dieser Raum startet erst, wenn er voll ist.
refusal-too-few-players = Ihr seid zu wenige: Dieses Spiel braucht mindestens { $min } Personen.
refusal-not-all-ready = { $name } hat das Spiel noch nicht heruntergeladen.
refusal-wrong-package = In diesem Raum wird eine andere Version gespielt.
refusal-game-removed = Dieses Spiel wurde entfernt. Wähle ein anderes.

refusal-room-locked = Der Host hat diesen Raum gesperrt.
refusal-kept-out = Der Host hat dich aus diesem Raum entfernt. Niemand sonst kann dich wieder zulassen.
refusal-room-chat-off = Der Host hat den Chat in diesem Raum ausgeschaltet.
refusal-equal-powers = In diesem Spiel hat der Host während der Partie keine Sonderrechte.
refusal-name-in-room = In diesem Raum heißt schon jemand { $name }.
refusal-staging-unsupported = Bei { $game } kann man weder später einsteigen noch nur die Top 5 nennen.
refusal-too-many-kept-out = Ein Raum kann höchstens { $max } Personen aussperren. Sperre stattdessen den Raum.
refusal-no-such-screen = Dieser Link zeigt keinen Raum. Frag den Host nach dem Link zur Leinwand.
refusal-too-many-watchers = In diesem Raum schauen schon { $max } Personen zu, mehr geht nicht.
refusal-not-watching = Du schaust nicht zu, also kannst du auch keinen Platz einnehmen.
refusal-only-watching = Beim Zuschauen geht das nicht. Dafür brauchst du einen Platz.
refusal-no-bot = So einen Bot hat { $game } nicht.
refusal-too-many-bots = Ein Raum kann höchstens { $max } Bots haben.

refusal-account-needed = Dafür brauchst du ein Konto. Melde dich ab und dann mit einem Konto an, oder registriere dich.
refusal-upload-in-progress = Bei dir läuft schon ein Upload. Warte, bis er fertig ist.
refusal-catalogue-full = Der Katalog dieses Servers ist voll: Seine Manifeste ergeben zusammen { $max_kib } KiB.
refusal-catalogue-share-used = Die Manifeste der Spiele eines Kontos dürfen zusammen { $max_kib } KiB groß sein. Kürze dieses oder entferne ein Spiel.
refusal-too-many-waiting = Von dir warten schon { $max } Anfragen. Versuch es gleich noch mal.
refusal-not-your-game = Die Spiel-ID „{ $id }“ gehört jemand anderem. Nur wer das Spiel erstellt hat, kann es ändern.
refusal-too-many-games = Ein Konto kann höchstens { $max } Spiele haben. Entferne zuerst eines.
refusal-description-length = Eine Beschreibung hat 1 bis { $max } Zeichen.
refusal-not-played-yet = Spiel erst eine Partie { $game }, bevor du es bewertest.
refusal-stars-out-of-range = Eine Bewertung hat 1 bis 5 Sterne.
refusal-comment-too-long = Ein Kommentar hat höchstens { $max } Zeichen.

refusal-no-match = Gerade läuft keine Partie.
refusal-not-playing = Du spielst in dieser Partie nicht mit.
refusal-paused = Die Partie ist pausiert.
refusal-no-countdown = Gerade läuft kein Countdown.
refusal-only-top-five = In dieser Partie werden nur die Top 5 genannt.
refusal-too-late = Zu spät: Die Partie ist schon weiter.
refusal-not-awaited = Du bist nicht am Zug.
refusal-rules-threw = Damit kamen die Regeln des Spiels nicht zurecht, also hat sich nichts geändert.
refusal-malformed-move = Diesen Zug gibt es in diesem Spiel nicht.
refusal-too-many-refused-moves = Du hast { $max_kib } KiB an abgelehnten Zügen gesendet und kannst in dieser Partie nicht mehr ziehen.
refusal-move-too-large = Der Zug ist größer als die erlaubten { $max_kib } KiB.
refusal-not-saved = Der Server konnte das nicht speichern, daher zählt es nicht. Vielleicht ist sein Speicher voll. Versuch es noch mal.
refusal-storage-share-used = Dafür ist in deinen { $max_mib } MiB auf diesem Server kein Platz mehr. Lösche ein Fragenset oder ein Spiel, oder bitte die Serverleitung um mehr.
refusal-storage-full = Der Speicher dieses Servers ist voll, daher nimmt er nichts Neues an. Sag der Serverleitung Bescheid.
refusal-no-such-match = Partie nicht gefunden. Vielleicht ist sie privat oder nicht mehr gespeichert.
refusal-cannot-replay = Diese Partie lässt sich nicht mehr abspielen.
refusal-replay-too-slow = Dieser Teil der Wiederholung ließ sich nicht schnell genug berechnen. Versuch es noch mal oder wähle einen früheren Schritt.
refusal-unknown-command = Diesen Befehl gibt es in diesem Spiel nicht.
refusal-game-crashed = Das Spiel ist abgestürzt.
