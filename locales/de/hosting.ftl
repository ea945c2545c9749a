staging-presenter = Ich moderiere nur
staging-presenter-hint = Du belegst keinen Platz. Bricht deine Verbindung ab, pausiert die Partie. Gehst du, schließt der Raum.
staging-latecomers = Wer später kommt, spielt mit
staging-top-five = Nur die Top 5 nennen
presenter-is = { $host } moderiert.
away-presenter = Der Host, der moderiert
scores-all = Alle Punktestände
top-five-note = Nur die Top 5 werden genannt.
top-five-host = Die anderen sehen nur die Top 5 und den eigenen Rang.

paused = Pausiert
paused-for-host = Warten, bis der Host zurück ist.
chat-off = Der Host hat den Chat ausgeschaltet.
name-unapproved = Du heißt { $name }, bis der Host deinen Namen freigibt.
name-changed = In diesem Raum heißt du { $name }.

host-controls-equal-powers = In diesem Spiel hat der Host während der Partie keine Sonderrechte. Danach bekommst du die Steuerung zurück.
host-controls-clock = Uhr
pause = Pause
go-on = Weiter
more-time = +{ $seconds } s
host-controls-room = Raum
host-controls-lock = Raum sperren
host-controls-chat-off = Chat ausschalten
host-controls-approve = Namen freigeben
host-controls-approve-hint = Wer hereinkommt, trägt eine Nummer, bis du den Namen freigibst.

names-waiting =
    { $count ->
        [one] 1 Name freizugeben
       *[other] { $count } Namen freizugeben
    }
host-controls-unapproved = Namen zur Freigabe
approve = Freigeben
approve-one = { $name } freigeben
approve-all = Alle freigeben
approve-listed = Diese { $count } von { $total } freigeben

host-controls-players = Mitspielende
host-controls-nobody = Noch ist niemand da.
host-controls-none-found = Hier heißt niemand so.
host-controls-many-found = Es kann noch mehr geben. Tippe mehr vom Namen.
manage = { $name } verwalten
rename = Umbenennen
rename-field = Neuer Name
remove = Entfernen
keep-out = Entfernen und aussperren
host-controls-kept-out = Ausgesperrt
host-controls-watchers = Publikum
let-in = Wieder zulassen
let-in-one = { $name } wieder zulassen

host-controls-screen = Leinwand
host-controls-screen-hint = Öffne { $address } auf einem anderen Gerät und gib diesen Schlüssel als Raumcode ein. Es zeigt dann den Raum und kann sonst nichts.
host-controls-screen-link = Link zur Leinwand
host-controls-screen-copy = Link zur Leinwand kopieren

big-open = Leinwand öffnen
big-fill = Vollbild
big-join = So machst du mit
big-scan = Scannen, oder diese Adresse öffnen und den Code eingeben
big-locked = Der Raum ist gesperrt
big-players = Mitspielende
big-count =
    { $count ->
        [0] Warten auf Mitspielende
        [one] 1 Person
       *[other] { $count } Personen
    }
big-more = und { $count } mehr
big-leave = Anderen Schlüssel eingeben
big-download-failed = Das Spiel ließ sich nicht herunterladen. Lade die Seite neu, um es noch mal zu versuchen.
