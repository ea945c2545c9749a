form-create-title = Neuer Raum
form-switch-title = Etwas anderes spielen
form-settings-title = Raumeinstellungen
create = Erstellen
create-and-project = Erstellen und Leinwand öffnen
form-more = Mehr
occasion-question = Für wen?
occasion-class = Eine Klasse
occasion-class-hint = Du moderierst. Privat und ohne Chat.
occasion-pub = Ein Kneipenquiz
occasion-pub-hint = Du moderierst. Jeder Tisch kann mitspielen.
occasion-friends = Freunde
occasion-friends-hint = Du spielst mit, egal wie viele kommen.
switch = Wechseln
save = Speichern
game = Spiel
seats = Plätze
taking-turns = Abwechseln
taking-turns-hint = Es spielen { $max } gleichzeitig. Die anderen schauen zu, bis sie dran sind.
taking-turns-off = Aus
private-room = Privat: nur per Link oder Einladung
range-hint = { $min } bis { $max }
seconds-hint = In Sekunden; 0 heißt aus
start-rule = Start
start-rule-when-full = Wenn voll
start-rule-any-time = Jederzeit
start-rule-automatic = Automatisch
start-hint-when-full = Du startest die Partie, sobald alle Plätze besetzt sind.
start-hint-any-time = Du startest die Partie mit allen, die da sind.
start-hint-automatic = Die Partie startet, sobald der letzte Platz besetzt ist.
grace = Wartezeit
grace-hint = So lange bleibt ein Platz nach einem Verbindungsabbruch reserviert.
grace-none = Keine
grace-two-minutes = 2 Minuten
grace-whole-match = Ganze Partie

start-game = Spiel starten
switch-game = Spiel wechseln
settings = Einstellungen
controls-title = Nächste Partie
welcome-title = Du bist dabei, { $name }!
welcome-look = Aussehen ändern
room-public = Öffentlich
room-private = Privat
option-value = { $label }: { $value }
option-seconds =
    { $label }: { $seconds ->
        [0] aus
       *[other] { $seconds } s
    }
next-you-start = Es kann losgehen.
next-host-starts = Warten, bis { $host } startet.
next-more-players =
    { $count ->
        [one] Es fehlt noch 1 Person.
       *[other] Es fehlen noch { $count } Personen.
    }
next-starts-by-itself =
    Es geht los, sobald noch { $count ->
        [one] 1 Person Platz nimmt
       *[other] { $count } Personen Platz nehmen
    }.

table-title = Am Tisch
host = Host
hand-over = { $name } zum Host machen
remove-member = { $name } entfernen
free-seats =
    { $count ->
        [one] Freier Platz
       *[other] { $count } freie Plätze
    }

share-title = Hol deine Leute dazu
share-hint = Scannen oder den Code eingeben.
qr-code = QR-Code zum Scannen
room-link = Link zum Raum
copy = Kopieren
copy-link = Link kopieren
link-copied = Link kopiert.
link-selected = Der Link ist markiert und bereit zum Kopieren.

invite-title = Gerade frei
invite-empty = Gerade ist niemand frei. Teile stattdessen den Link.
invite = Einladen
invite-one = { $name } einladen
invite-tick = { $name } auswählen
invite-pending = Eingeladen
invite-all = Alle in der Liste einladen
invite-ticked = Auswahl einladen ({ $count })
invite-sent =
    { $count ->
        [one] Einladung gesendet.
       *[other] { $count } Einladungen gesendet.
    }

stage-title = Partie
match-begins = Die Partie beginnt!
watching = Du schaust zu. In der nächsten Partie spielst du mit.
awaiting-nobody = Gerade nichts zu tun
awaiting-host = Warten auf den Host
awaiting-you-as-host = Der Raum wartet auf dich
awaiting-you = Du bist dran
awaiting-others =
    { $count ->
        [one] 1 weitere Person überlegt noch.
       *[other] { $count } weitere überlegen noch.
    }
awaiting-names = Warten auf { $names }
awaiting-count =
    Warten auf { $count ->
        [one] 1 Person
       *[other] { $count } Personen
    }
seconds-left =
    { $seconds ->
        [one] Noch 1 Sekunde
       *[other] Noch { $seconds } Sekunden
    }

scores-title = Punktestand
score-unit = Punkte
seat-left = gegangen
seat-won = Sieg
seat-awaited = Muss noch ziehen
rank-rose = Aufgestiegen von Rang { $rank }
rank-fell = Abgerutscht von Rang { $rank }

result-title = Ergebnis
result-over = Partie beendet
result-winners =
    { $count ->
        [0] Niemand gewinnt
        [one] { $names } gewinnt!
       *[other] { $names } teilen sich den Sieg
    }
result-many-winners = { $count } Personen teilen sich den Sieg
result-draw = Unentschieden
result-draw-of = Unentschieden zwischen { $names }
result-you-drew = Du liegst gleichauf.
result-you-won =
    { $count ->
        [one] Gut gespielt.
       *[other] Du gehörst dazu. Gut gespielt.
    }
result-your-place = Du bist auf Rang { $rank } von { $players } gelandet.
result-rank = Rang { $rank }
