play-now = Jugar ya
play-now-hint = ¿Sin compañía? Reta a los bots.
play-now-by-code = Entra en la sala de ese código como { $name }.
play-now-as = ¿Sin compañía? Reta a los bots como { $name }.
suggested-names = Nutria Tejón Halcón Panda Lince Garza Koala Geco Morsa Tucán Tigre Mirlo

quick-title = Directo a jugar
quick-games = A qué jugar
quick-levels = Tus rivales
bots-easy = Bots fáciles
bots-hard = Bots difíciles
quick-one-level = Contra bots
quick-no-bot = Este juego no tiene bot
quick-match = Partida rápida
quick-match-hint = Contra personas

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
