words-option-move-seconds = Tiempo por turno o voto

words-how-1 = En tu turno, pon una letra en cualquier casilla vacía.
words-how-2 = Si forma una palabra, horizontal o vertical, reclámala. La palabra es toda la serie de letras seguidas.
words-how-3 = El resto vota. Si hay unanimidad, ganas un punto por letra. Los bots solo saben inglés.
words-how-4 = Cuando todo el mundo pasa seguido, gana quien tenga más puntos.

words-event-turn-began = Le toca a { $seat }.
words-event-placed = { $seat } puso la { $letter } en la fila { $row }, columna { $col }.
words-event-claimed =
    { $seat } reclama { $word }, en { $direction ->
        [down] vertical
       *[across] horizontal
    }.
words-event-voted-for = { $seat } acepta { $word }.
words-event-voted-against = { $seat } rechaza { $word }.
words-event-scored = { $word } vale, y { $seat } gana { $points } puntos. Total: { $total }.
words-event-rejected = { $word } se rechaza y no puntúa.
words-event-vote-expired = Se acabó el tiempo para votar { $word }, así que no puntúa.
words-event-passed = { $seat } pasó. Pases seguidos: { $passes } de { $players }.
words-event-timed-out = { $seat } se quedó sin tiempo.
words-event-all-passed = Todo el mundo pasó, así que la partida termina.
words-event-grid-full = El tablero está lleno, así que la partida termina.
words-event-left = { $seat } se fue, así que la partida termina.

words-refusal-not-your-turn = Le toca a { $seat }, no a ti.
words-refusal-vote-first = Antes tiene que terminar la votación.
words-refusal-off-the-grid = Esa casilla no está en el tablero.
words-refusal-tile-taken = Esa casilla ya tiene letra. Elige una vacía.
words-refusal-not-a-letter = Elige una letra de la A a la Z, sin Ñ ni tildes.
words-refusal-run-too-short =
    Una palabra tiene al menos 2 letras, y en { $direction ->
        [down] vertical
       *[across] horizontal
    } solo hay 1.
words-refusal-not-claimed = Nadie ha reclamado esa palabra.
words-refusal-own-word = No puedes votar tu propia palabra.
words-refusal-already-voted = Ya has votado esa palabra.
words-refusal-already-decided = Esa palabra ya está decidida.

words-their-turn = Le toca a { $name }
words-pick-tile = Te toca: elige una casilla
words-pick-tile-or-end = Elige casilla, o pasa para terminar
words-pick-empty-tile = Casilla ocupada: elige otra
words-pick-letter = Ahora elige una letra
words-pick-claims = ¿Hay palabra? Márcala y reclámala
words-confirm = Colócala cuando quieras
words-your-vote = Vota: ¿es una palabra?
words-their-vote = Esperando los votos
words-is-it-a-word = ¿Es una palabra?
words-ended-passed = Todo el mundo pasó
words-ended-full = El tablero está lleno
words-ended-left = { $name } dejó la partida

words-board = Tablero
words-tile = Fila { $row }, columna { $col }
words-tile-letter = Fila { $row }, columna { $col }: { $letter }
words-across = horizontal
words-down = vertical

words-letters = Letras
words-zoom-in = Acercar
words-zoom-out = Ver todo el tablero
words-word-direction = En { $direction }
words-no-run = aún nada
words-claim = Reclamar { $word } en { $direction }
words-claim-worth = En { $direction }, +{ $points }
words-place = Poner letra
words-place-and-claim = Poner y reclamar
words-pass = Pasar
words-no-tile = Primero elige una casilla del tablero.
words-keys = En el tablero, elige casilla con las flechas, escribe una letra y colócala con Intro. Con Tab llegas a las palabras que puedes reclamar.

words-vote-on = Votar { $word } en { $direction }
words-claimed-by = { $name }, { $direction }
words-accept = Aceptar
words-accept-word = Aceptar { $word }
words-reject = Rechazar
words-reject-word = Rechazar { $word }
words-vote-for = acepta
words-vote-against = rechaza
words-vote-due = aún no ha votado
words-worth = Por { $points } puntos
words-accepted = Aceptada, +{ $points }
words-rejected = Rechazada
words-expired = Tiempo agotado
words-undecided = Sin decidir

words-passes = Pases seguidos: { $passes } de { $players }.
words-passes-end = Cuando pase todo el mundo, termina la partida.
words-next-pass-ends = Uno más y termina la partida.
words-your-pass-ends = Si tú también pasas, termina la partida.
