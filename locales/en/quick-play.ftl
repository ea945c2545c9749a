# Bots, quick matches, watching and playing again.

play-now = Play now
play-now-hint = Alone? Take on the bots.
play-now-by-code = Join the room with that code, as { $name }.
play-now-as = Alone? Take on the bots as { $name }.
# Short, friendly words with spaces between them. Each is made a name by adding three digits.
suggested-names = Otter Badger Falcon Panda Lynx Heron Koala Gecko Walrus Puffin Tiger Robin

quick-title = Straight into a match
quick-games = What to play
quick-levels = Your opponents
bots-easy = Easy bots
bots-hard = Hard bots
quick-one-level = Against bots
quick-no-bot = This game has no bot
quick-match = Quick match
quick-match-hint = Against people

bot = bot
bot-easy = easy bot
bot-hard = hard bot
add-bot = Add a bot
add-bot-easy = Add an easy bot
add-bot-hard = Add a hard bot

watch = Watch
watcher = You are watching.
watcher-no-seat = You are watching. Every seat is taken.
watcher-count = { $count } watching
take-seat = Take a seat

play-again = Play again
again-count =
    { $count ->
        [one] 1 player wants to play again.
       *[other] { $count } players want to play again.
    }
