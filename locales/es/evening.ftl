standings-title = Clasificación
standings-matches =
    { $count ->
        [one] 1 partida
       *[other] { $count } partidas
    }
standings-by-scores = Se suman los puntos de todas las partidas.
standings-by-wins = Una victoria da 1 punto, y un empate ½.
standings-by-legs = Cada juego da hasta 100 puntos, según a cuántos de los demás superes en él.
standings-by-teams = Un equipo recibe la media de sus jugadores.
standings-leg-total = { $game }: { $total }
standings-adjusted = { $name }: { $points } en { $game } ({ $reason })
standings-struck-count =
    { $count ->
        [one] 1 partida está anulada y no cuenta.
       *[other] { $count } partidas están anuladas y no cuentan.
    }
standings-your-team = tu equipo
standings-none = Aún no cuenta ninguna partida.

standings-correct = Corregir la clasificación
standings-match-list = Partidas
standings-match = Partida { $number }: { $game }
standings-match-best = Mejor: { $names }
standings-strike = Anular
standings-restore = Restaurar
standings-adjust = Ajustar
standings-adjust-leg = En el juego
standings-adjust-points = Puntos
standings-adjust-reason = Motivo, que todos ven
standings-give = Dar
standings-take = Quitar
standings-afresh = Empezar de cero
standings-afresh-loss = Los puntos de todos se borran para siempre. Los equipos y el programa se quedan.

teams-title = Equipos
teams-pick = Elige tu equipo
teams-yours = Juegas con { $team }.
teams-change = Cambiar de equipo
teams-unpicked = Quien no tenga equipo al empezar una partida va al más pequeño.
teams-size =
    { $count ->
        [one] 1 jugador
       *[other] { $count } jugadores
    }
teams-hint = Con equipos, la clasificación es por equipos. Las partidas anteriores no cuentan para ellos.
teams-numbered = Equipo { $number }
teams-name = Nombre del equipo { $number }
teams-add = Añadir un equipo
teams-on = Activar los equipos
teams-save = Guardar los equipos
teams-off = Desactivar los equipos
teams-off-loss = Los equipos y sus puntos desaparecen. La clasificación vuelve a mostrar los puntos de cada jugador.
teams-removed-loss = Los puntos de { $names } desaparecen con el equipo.
teams-members = Quién juega dónde
teams-deal = Repartir por igual
teams-deal-loss = Todos van a un equipo al azar, también quienes ya tienen uno.
teams-of = Equipo de { $name }
teams-none = Aún sin equipo

line-up-title = Programa
line-up-hint = Siguen al juego actual de la sala, cada uno con sus opciones y sus preguntas o cartas.
line-up-now = Ahora
line-up-add = Añadir un juego
line-up-add-verb = Añadir
line-up-change-title = Cambiar un juego del programa
line-up-numbered = { $number }. { $game }
line-up-options = Opciones
line-up-questions = Preguntas
line-up-deck = Mazo
line-up-set =
    { $count ->
        [one] «{ $title }», 1 pregunta
       *[other] «{ $title }», { $count } preguntas
    }
line-up-cards =
    { $count ->
        [one] 1 carta propia
       *[other] { $count } cartas propias
    }
line-up-up = Subir
line-up-down = Bajar
line-up-play = Jugar este ahora
line-up-remove-loss = Se pierden sus opciones y las preguntas o cartas que le diste.
line-up-next = Siguiente: { $game }
line-up-up-next = A continuación
line-up-then = Después: { $games }

evening-turns-everyone-once = Todos juegan una vez
evening-turns-round-robin = Todos contra todos
evening-turns-knock-out = Eliminatoria
heats-title = Por turnos
heats-number = Tanda { $number } de { $total }
heats-round = Ronda { $number }
heats-quarter-final = Cuartos de final
heats-semi-final = Semifinal
heats-final = Final
heats-pair = { $one } contra { $other }
heats-you-play = Ahora te toca jugar.
heats-you-watch = Esta vez miras.
heats-watching = La sala juega por turnos. En esta tanda miras.
heats-over = Ya se han jugado todas las tandas.
heats-won = ¡{ $name } gana la eliminatoria!
heats-start = Empezar la siguiente tanda
heats-all = Todas las tandas
heats-bye = Pase directo
heats-open = Por decidir

evening-title = La velada
evening-hint = Prepara más juegos o jugad por equipos.
evening-done = Listo
evening-action-on = { $action }: { $title }
evening-end = Terminar la velada
evening-champion =
    { $count ->
        [one] Campeón de la velada
       *[other] Campeones de la velada
    }
evening-champion-others = y otros
evening-points =
    { $count ->
        [one] 1 punto
       *[other] { $count } puntos
    }
evening-you-won = ¡La velada es tuya!
evening-team-won = ¡Tu equipo ha ganado la velada!
evening-team-place = Tu equipo quedó en el puesto { $rank } de { $total }.
evening-export = Descargar la velada
evening-file = Velada { $code }

evening-refusal-team-count = Una sala tiene de { $min } a { $max } equipos.
evening-refusal-team-name-length = Cada equipo necesita un nombre, de { $max } caracteres como máximo.
evening-refusal-team-name-twice = Dos equipos se llaman «{ $name }». Dale a cada uno su nombre.
evening-refusal-no-such-team = Esta sala no tiene ese equipo.
evening-refusal-no-such-match = Esa partida no está en la clasificación.
evening-refusal-not-in-leg = No jugó a ese juego, así que no hay total que ajustar.
evening-refusal-points-out-of-range = Da o quita más de 0 puntos, y { $max } como máximo.
evening-refusal-reason-length = Escribe un motivo, de { $max } caracteres como máximo.
evening-refusal-full = La clasificación está llena. Descárgala y empieza de cero.
evening-refusal-line-up-full = Un programa tiene { $max } juegos como máximo.
evening-refusal-no-such-item = Ese juego ya no está en el programa.
evening-refusal-no-standings = Aún no cuenta ninguna partida, así que no hay clasificación.
evening-refusal-only-for-two = Un todos contra todos o una eliminatoria necesita un juego para dos, y { $game } no lo es.
evening-refusal-too-many-for-round-robin = Un todos contra todos admite { $max } jugadores como máximo. Jugad una eliminatoria.
