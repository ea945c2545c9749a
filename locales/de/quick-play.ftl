play-now = Jetzt spielen
play-now-title = Gegen die Bots
play-now-leave = Zur Lobby
suggested-names = Otter Dachs Falke Panda Luchs Reiher Koala Gecko Robbe Biber Tiger Amsel

quick-levels = Gegen wen?
bots-easy = Leichte Bots
bots-hard = Starke Bots
quick-match = Schnelle Partie
quick-match-of = Schnelle Partie: { $game }

bot = Bot
bot-easy = leichter Bot
bot-hard = starker Bot
add-bot = Bot dazuholen
add-bot-easy = Leichter Bot dazu
add-bot-hard = Starker Bot dazu

watch = Zuschauen
watcher = Du schaust zu.
watcher-no-seat = Du schaust zu. Alle Plätze sind besetzt.
watcher-count =
    { $count ->
        [one] 1 schaut zu
       *[other] { $count } schauen zu
    }
take-seat = Platz nehmen

play-again = Noch mal
again-count =
    { $count ->
        [one] 1 Person will noch mal spielen.
       *[other] { $count } Personen wollen noch mal spielen.
    }
