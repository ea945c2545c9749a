lobby-title = Vestíbulo

rooms-title = Salas
rooms-empty = Aún no hay salas públicas. ¡Abre la primera!
room-name = Sala de { $host }
room-waiting = en espera
room-playing = en juego
room-full = llena
room-locked = bloqueada
room-closed = cerrada
seats-taken = { $taken } de { $seats } asientos
seat-count = { $seats } asientos
join = Unirse
create-room = Crear sala
room-code = Código de sala
code-enter = Entrar
code-length = El código de sala tiene { $length } letras.

game-list-title = Organiza una partida
game-list-title-to-browse = Juegos
game-list-host = Crear una sala de { $game }
game-author = de { $name }
game-version = versión { $version }
details-title = Sobre este juego
details-open = Detalles
details-of = Detalles de { $game }
games-search = Buscar un juego
games-none-found = Ningún juego lleva eso en el nombre.
rating = { $average } de 5 ({ $count })
rating-none = Sin valoraciones
my-games-title = Mis juegos
downloads-title = Juegos guardados
player-range = { $min } a { $max } jugadores
player-count =
    { $count ->
        [one] 1 jugador
       *[other] { $count } jugadores
    }

online-title = En línea
online-open = Quién está en línea
online-empty = No hay nadie más.
status-idle = libre
status-in-room = en una sala
status-playing = jugando

invitations-title = Invitaciones
invitations-open =
    { $count ->
        [0] Invitaciones
       *[other] Invitaciones ({ $count })
    }
invitations-empty = No tienes invitaciones.
invitation-title = Invitación
invitation-from = { $name } te invita
accept = Aceptar
decline = Rechazar
later = Luego
