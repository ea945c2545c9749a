# Bots, quick matches, watching and playing again.

play-now = Play now
play-now-title = Take on the bots
play-now-leave = To the lobby
# Short, friendly words with spaces between them. Each is made a name by adding three digits.
suggested-names = Otter Badger Falcon Panda Lynx Heron Koala Gecko Walrus Puffin Tiger Robin

quick-levels = Your opponents
bots-easy = Easy bots
bots-hard = Hard bots
quick-match = Quick match
quick-match-of = Quick match: { $game }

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
