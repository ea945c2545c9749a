form-create-title = Nueva sala
form-switch-title = Jugar a otra cosa
form-settings-title = Ajustes de la sala
create = Crear
create-and-project = Crear y abrir la pantalla grande
form-more = Más
occasion-question = ¿Para quién es?
occasion-class = Una clase
occasion-class-hint = Tú presentas. Privada y sin chat.
occasion-pub = Un trivial de bar
occasion-pub-hint = Tú presentas. Cualquier mesa puede unirse.
occasion-friends = Amigos
occasion-friends-hint = Tú también juegas, con quien venga.
switch = Cambiar
save = Guardar
game = Juego
seats = Asientos
taking-turns = Por turnos
taking-turns-hint = En este juego caben { $max } a la vez. Los demás miran hasta que les toque.
taking-turns-off = No
private-room = Privada: solo con enlace o invitación
range-hint = De { $min } a { $max }
seconds-hint = En segundos; 0 para desactivar
start-rule = Cuándo empezar
start-rule-when-full = Al llenarse
start-rule-any-time = Cuando sea
start-rule-automatic = Automático
start-hint-when-full = Inicias la partida cuando todos los asientos estén ocupados.
start-hint-any-time = Inicias la partida con quien esté.
start-hint-automatic = La partida empieza al ocuparse el último asiento.
grace = Tiempo de espera
grace-hint = Cuánto se guarda el asiento a quien pierde la conexión.
grace-none = Nada
grace-two-minutes = 2 minutos
grace-whole-match = Toda la partida

start-game = Empezar
switch-game = Cambiar juego
settings = Ajustes
controls-title = Próxima partida
welcome-title = ¡Ya estás dentro, { $name }!
welcome-look = Cambiar tu aspecto
room-public = Pública
room-private = Privada
option-value = { $label }: { $value }
option-seconds =
    { $label }: { $seconds ->
        [0] desactivado
       *[other] { $seconds } s
    }
next-you-start = Cuando quieras.
next-host-starts = Esperando a que { $host } empiece.
next-more-players =
    { $count ->
        [one] Falta 1 jugador.
       *[other] Faltan { $count } jugadores.
    }
next-starts-by-itself =
    Empieza en cuanto se { $count ->
        [one] siente 1 jugador
       *[other] sienten { $count } jugadores
    } más.

table-title = En la mesa
host = anfitrión
hand-over = Dejar la sala a cargo de { $name }
remove-member = Expulsar a { $name }
free-seats =
    { $count ->
        [one] Asiento libre
       *[other] { $count } asientos libres
    }

share-title = Trae a tu gente
share-hint = Escanéalo o escribe el código.
qr-code = Código QR para escanear
room-link = Enlace de la sala
copy = Copiar
copy-link = Copiar enlace
link-copied = Enlace copiado.
link-selected = El enlace está seleccionado, listo para copiar.

invite-title = Jugadores libres
invite-empty = Ahora no hay nadie libre. Comparte el enlace.
invite = Invitar
invite-one = Invitar a { $name }
invite-tick = Seleccionar a { $name }
invite-pending = Con invitación
invite-all = Invitar a toda la lista
invite-ticked = Invitar a la selección ({ $count })
invite-sent =
    { $count ->
        [one] Invitación enviada.
       *[other] { $count } invitaciones enviadas.
    }

stage-title = Partida
match-begins = ¡Empieza la partida!
watching = Estás mirando. Juegas en la próxima partida.
awaiting-nobody = Nada que hacer por ahora
awaiting-host = Esperando al anfitrión
awaiting-you-as-host = La sala te espera
awaiting-you = Te toca
awaiting-others =
    { $count ->
        [one] 1 persona más sigue pensando.
       *[other] Otras { $count } personas siguen pensando.
    }
awaiting-names = Esperando a { $names }
awaiting-count =
    Esperando a { $count ->
        [one] 1 jugador
       *[other] { $count } jugadores
    }
seconds-left =
    { $seconds ->
        [one] Queda 1 segundo
       *[other] Quedan { $seconds } segundos
    }

scores-title = Marcador
score-unit = puntos
seat-left = se fue
seat-won = Gana
seat-awaited = Aún no ha jugado
rank-rose = Sube desde el puesto { $rank }
rank-fell = Baja desde el puesto { $rank }

result-title = Resultado
result-over = Fin de la partida
result-winners =
    { $count ->
        [0] No gana nadie
        [one] ¡Gana { $names }!
       *[other] { $names } comparten la victoria
    }
result-many-winners = { $count } jugadores comparten la victoria
result-draw = Empate
result-draw-of = Empate entre { $names }
result-you-drew = Has empatado.
result-you-won =
    { $count ->
        [one] Bien jugado.
       *[other] La victoria también es tuya. Bien jugado.
    }
result-your-place = Quedaste en el puesto { $rank } de { $players }.
result-rank = Puesto { $rank }
