quiz-option-rounds = Preguntas
quiz-option-move-seconds = Tiempo para responder
quiz-option-reveal-seconds = Pausa tras cada pregunta
quiz-option-scoring = Puntuación
quiz-option-scoring-auto = Según las preguntas
quiz-option-scoring-closest = Gana el número más cercano
quiz-option-scoring-right = Cada respuesta correcta
quiz-option-scoring-speed = Acierto y rapidez
quiz-option-shuffle = Mezclar las preguntas
quiz-option-by-hand = El anfitrión lanza cada pregunta
quiz-option-by-rank = Puntos por orden de cercanía

quiz-how-1 = Toca una opción, marca varias, ordénalas o escribe una palabra o un número. Lo que hayas puesto se envía al acabarse el tiempo.
quiz-how-2 = Nadie ve tu respuesta hasta que estén todas. Acertar da puntos y, si cuenta la rapidez, da más cuanto antes respondas.
quiz-how-3 = En un quiz de números, quien más se acerca, por arriba o por abajo, se lleva el punto. Si hay empate, se reparte.
quiz-how-4 = Tras la última pregunta, gana quien sume más.

quiz-event-asked = Pregunta { $number } de { $rounds }: { $text }
quiz-event-you-answered = Respondiste { $guess }.
quiz-event-revealed = La respuesta correcta a la pregunta { $number } es { $answer }.
quiz-event-won = { $seat } se acercó más con { $guess } y se lleva el punto. Total: { $total }.
quiz-event-tied = { $seat } empató en cabeza con { $guess } y se lleva 1/{ $ways } del punto. Total: { $total }.
quiz-event-missed = { $seat } respondió { $guess }. Total: { $total }.
quiz-event-placed =
    { $seat } quedó en el puesto { $place } con { $guess } y se lleva { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }. Total: { $total }.
quiz-event-joined = { $seat } se une al quiz con 0 puntos.
quiz-event-silent = { $seat } no respondió. Total: { $total }.
quiz-event-left = { $seat } dejó el quiz y su total pasa a 0.
quiz-event-last-player = Solo queda { $seat }, así que el quiz termina.
quiz-event-dropped = El anfitrión saltó la pregunta { $number }, así que no da puntos.
quiz-event-round-began = Nueva ronda: { $title }
quiz-event-poll-closed = La encuesta { $number } se ha cerrado.
quiz-event-right = { $seat } acertó: +{ $points }. Total: { $total }.
quiz-event-wrong = { $seat } falló. Total: { $total }.
quiz-event-accepted = El anfitrión aceptó «{ $answer }» en la pregunta { $number }.
quiz-event-rejected = El anfitrión rechazó una respuesta a la pregunta { $number }.
quiz-event-corrected = El anfitrión corrigió la pregunta { $number }. La respuesta correcta es { $answer }.
quiz-event-adjusted = El anfitrión cambió los puntos de { $seat } en { $points }: { $reason }. Total: { $total }.
quiz-event-ended-early = El anfitrión terminó el quiz antes de tiempo.
quiz-event-by-hand = Ahora el anfitrión lanza cada pregunta.
quiz-event-automatic = Ahora las preguntas avanzan solas.

quiz-refusal-no-questions = No hay preguntas.
quiz-refusal-broken-question = La pregunta { $number } no se puede hacer. Necesita un texto y una respuesta u opciones de su tipo, entre comillas.
quiz-refusal-not-a-number = Responde con un número, como 42, -7 o 3,5.
quiz-refusal-too-many-digits = Una respuesta puede tener hasta { $max } cifras.
quiz-refusal-ambiguous-comma = Esa coma puede ser de miles o de decimales. Quítala, o usa un punto para los decimales.
quiz-refusal-already-answered = Ya has respondido a esta pregunta.
quiz-refusal-already-graded = Demasiado tarde: esta pregunta ya se corrigió.
quiz-refusal-nothing-to-skip = Solo se puede saltar la pausa tras una pregunta.
quiz-refusal-write-it-out = Escribe todo el número en cifras, como 2000000 para dos millones o -44 para el 44 a. C.
quiz-refusal-joined-late = Llegaste durante esta pregunta, así que no puedes responderla.
quiz-refusal-only-for-bots = Solo a un bot se le puede sortear la respuesta.
quiz-refusal-empty-answer = Primero da una respuesta.
quiz-refusal-answer-too-long = Una respuesta tiene como máximo { $max } caracteres.
quiz-refusal-no-such-choice = Esa no es una de las opciones.
quiz-refusal-pick-one = Elige solo una.
quiz-refusal-order-all = Pon cada opción en el orden, una sola vez.
quiz-refusal-other-kind = Esta pregunta pide otro tipo de respuesta.
quiz-refusal-bad-argument = A esa orden le falta un dato.
quiz-refusal-not-graded = La pregunta { $number } no se ha corregido, o se saltó.
quiz-refusal-no-such-answer = Nadie dio esa respuesta.
quiz-refusal-bad-key = Esa no puede ser la respuesta a esta pregunta.
quiz-refusal-no-such-player = Esa persona no está en el concurso.
quiz-refusal-bad-points = Da o quita hasta { $max } puntos, con dos decimales como máximo.
quiz-refusal-bad-reason = Indica un motivo, de { $max } caracteres como máximo.
quiz-refusal-no-such-command = El quiz no tiene ese comando.

quiz-progress = Pregunta { $number } de { $rounds }
quiz-new-round = Nueva ronda
quiz-no-points = Sin puntos
quiz-points-times = Puntos × { $times }
quiz-hint-all = Marca todas las correctas
quiz-hint-order = Ponlas en orden
quiz-hint-text = Escribe tu respuesta
quiz-hint-poll = Encuesta: todas valen
quiz-hint-closest = Puntúa quien más se acerque
quiz-enlarge = Ampliar la imagen
quiz-shrink = Volver a la pregunta
quiz-move-up = Subir { $choice }
quiz-move-down = Bajar { $choice }
quiz-moved = { $choice } está ahora en el puesto { $place }.
quiz-your-answer = Tu respuesta
quiz-flip-sign = Cambiar el signo
quiz-answer = Responder
quiz-reads-as = Se lee como { $amount }
quiz-reads-nothing = Eso no parece un número
quiz-reads-too-long = Tiene más de { $max } cifras
quiz-reads-words = Escribe todo el número en cifras
quiz-paused = Podrás responder cuando siga el quiz
quiz-locked = Respuesta enviada
quiz-late = Juegas a partir de la próxima pregunta.
quiz-too-late = Esta es la última pregunta. Podrás jugar en la próxima partida.
quiz-in-unit = Responde en { $unit }
quiz-answered-count = Respuestas: { $answered } de { $players }
quiz-dropped = La pregunta { $number } se saltó y no cuenta.
quiz-abandoned = La partida terminó antes de corregir esta pregunta.
quiz-previous = Pregunta anterior
quiz-previous-answer = Respuesta anterior:

quiz-right-answer = La respuesta correcta
quiz-right-order = El orden correcto
quiz-votes = Los votos
quiz-vote-count =
    { $count ->
        [one] { $count } voto
       *[other] { $count } votos
    }
quiz-right-count = Aciertos: { $right } de { $answers }
quiz-tolerance = con un margen de { $amount }
quiz-picks = Cuántos dieron cada respuesta
quiz-in-place = Cuántos pusieron cada una en su sitio
quiz-mark-right = correcta
quiz-mark-wrong = incorrecta
quiz-you-right = ¡Correcto!
quiz-you-wrong = Incorrecto
quiz-you-missed = Sin respuesta
quiz-you-voted = Tu voto cuenta
quiz-you-said = Respondiste:
quiz-gained =
    { $points ->
        [one] +{ $points } punto
       *[other] +{ $points } puntos
    }
quiz-being-marked = El anfitrión revisa las respuestas y puede aceptar más.
quiz-points-given = El anfitrión da { $points } a { $name }:
quiz-points-taken = El anfitrión quita { $points } a { $name }:
quiz-a-player = alguien
quiz-nobody-answered = Nadie respondió, así que nadie puntúa.
quiz-you-won = ¡Nadie se acercó más que tú!
quiz-one-won = { $name } se acercó más, con { $guess }.
quiz-someone-won = La respuesta más cercana fue { $guess }.
quiz-two-tied = { $one } y { $other } empatan en cabeza.
quiz-you-tied = ¡Estás entre las { $count } personas que más se acercaron!
quiz-many-tied = { $count } jugadores empatan en cabeza.
quiz-far-off = muy lejos

quiz-your-guess = Dijiste
quiz-your-points = Puntos
quiz-your-place = puesto { $place } de { $guesses }
quiz-your-rank = Tu puesto
quiz-rank-of = { $rank } de { $players }
quiz-total =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }

quiz-leaders = En cabeza
quiz-every-answer = Todas las respuestas
quiz-leaders-answers = Respuestas del top 5
quiz-guesses = Lo que dijo cada cual
quiz-gain = +{ $points }
quiz-share = +{ $points }/{ $ways }
quiz-exact = exacto
quiz-under = { $by } de menos
quiz-over = { $by } de más
quiz-no-answer = sin respuesta
