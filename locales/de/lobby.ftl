lobby-title = Lobby

rooms-title = Räume
rooms-empty = Noch keine öffentlichen Räume. Erstelle den ersten!
room-name = Raum von { $host }
room-waiting = wartet
room-playing = spielt
room-full = voll
room-locked = gesperrt
room-closed = geschlossen
seats-taken = { $taken } von { $seats } Plätzen
seat-count = { $seats } Plätze
join = Beitreten
create-room = Raum erstellen
room-code = Raumcode
code-enter = Los
code-length = Ein Raumcode hat { $length } Buchstaben.

game-list-title = Zum Spiel einladen
game-list-title-to-browse = Spiele
game-list-host = Raum für { $game } erstellen
game-author = von { $name }
game-version = Version { $version }
details-title = Über dieses Spiel
details-open = Details
details-of = Details zu { $game }
games-search = Spiel suchen
games-none-found = Kein Spiel hat das im Namen.
rating = { $average } von 5 ({ $count })
rating-none = Noch nicht bewertet
my-games-title = Meine Spiele
downloads-title = Gespeicherte Spiele
player-range = { $min } bis { $max } Personen
player-count =
    { $count ->
        [one] 1 Person
       *[other] { $count } Personen
    }

online-title = Online
online-open = Wer ist online?
online-empty = Sonst ist niemand hier.
status-idle = frei
status-in-room = im Raum
status-playing = spielt

invitations-title = Einladungen
invitations-open =
    { $count ->
        [0] Einladungen
       *[other] Einladungen ({ $count })
    }
invitations-empty = Du hast keine Einladungen.
invitation-title = Einladung
invitation-from = { $name } lädt dich ein
accept = Annehmen
decline = Ablehnen
later = Später
