play-now = Jetzt spielen
play-now-hint = Allein? Tritt gegen die Bots an.
play-now-by-code = Als { $name } in den Raum mit diesem Code.
play-now-as = Allein? Tritt als { $name } gegen die Bots an.
suggested-names = Otter Dachs Falke Panda Luchs Reiher Koala Gecko Robbe Biber Tiger Amsel

quick-title = Direkt losspielen
quick-games = Was spielen?
quick-levels = Gegen wen?
bots-easy = Leichte Bots
bots-hard = Starke Bots
quick-one-level = Gegen Bots
quick-no-bot = Dieses Spiel hat keinen Bot
quick-match = Schnelle Partie
quick-match-hint = Gegen Menschen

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
