play-now = Jugar ya
play-now-title = Reta a los bots
play-now-leave = Al vestíbulo
suggested-names = Nutria Tejón Halcón Panda Lince Garza Koala Geco Morsa Tucán Tigre Mirlo

quick-levels = Tus rivales
bots-easy = Bots fáciles
bots-hard = Bots difíciles
quick-match = Partida rápida
quick-match-of = Partida rápida: { $game }

bot = bot
bot-easy = bot fácil
bot-hard = bot difícil
add-bot = Añadir un bot
add-bot-easy = Añadir bot fácil
add-bot-hard = Añadir bot difícil

watch = Mirar
watcher = Estás mirando.
watcher-no-seat = Estás mirando. No quedan asientos.
watcher-count = { $count } mirando
take-seat = Tomar asiento

play-again = Jugar otra
again-count =
    { $count ->
        [one] 1 jugador quiere jugar otra.
       *[other] { $count } jugadores quieren jugar otra.
    }
