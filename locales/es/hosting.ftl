staging-presenter = Solo presento
staging-presenter-hint = No ocupas asiento. Si pierdes la conexión, la partida se pausa; si sales, la sala se cierra.
staging-latecomers = Quien llegue tarde también juega
staging-top-five = Nombrar solo al top 5
presenter-is = Presenta { $host }.
away-presenter = Quien presenta
scores-all = Todas las puntuaciones
top-five-note = Solo se nombra al top 5.
top-five-host = El resto solo ve el top 5 y su propio puesto.

paused = En pausa
paused-for-host = Esperando a que vuelva el anfitrión.
chat-off = El anfitrión ha desactivado el chat.
name-unapproved = Eres { $name } hasta que el anfitrión apruebe tu nombre.
name-changed = En esta sala te llamas { $name }.

host-controls-equal-powers = En este juego, el anfitrión no tiene poderes extra durante la partida. Recuperarás los controles al terminar.
host-controls-clock = Reloj
pause = Pausar
go-on = Seguir
more-time = Añadir { $seconds } s
host-controls-room = Sala
host-controls-lock = Bloquear la sala
host-controls-chat-off = Desactivar el chat
host-controls-approve = Aprobar los nombres
host-controls-approve-hint = Quien entre aparecerá con un número hasta que apruebes su nombre.

names-waiting =
    { $count ->
        [one] 1 nombre por aprobar
       *[other] { $count } nombres por aprobar
    }
host-controls-unapproved = Nombres por aprobar
approve = Aprobar
approve-one = Aprobar a { $name }
approve-all = Aprobar todos
approve-listed = Aprobar estos { $count } de { $total }

host-controls-players = Jugadores
host-controls-nobody = Aún no ha llegado nadie.
host-controls-none-found = Aquí nadie se llama así.
host-controls-many-found = Puede haber más. Escribe más letras del nombre.
manage = Opciones para { $name }
rename = Renombrar
rename-field = Nombre nuevo
remove = Expulsar
keep-out = Expulsar y vetar
host-controls-kept-out = Con veto
host-controls-watchers = Espectadores
let-in = Readmitir
let-in-one = Readmitir a { $name }

host-controls-screen = Pantalla grande
host-controls-screen-hint = En otro dispositivo, abre { $address } y escribe esta clave como código de sala. Solo sirve para mostrar la sala.
host-controls-screen-link = Enlace de la pantalla grande
host-controls-screen-copy = Copiar el enlace de la pantalla

big-open = Abrir la pantalla grande
big-fill = Pantalla completa
big-join = Cómo unirse
big-scan = Escanea, o abre esta dirección y escribe el código
big-locked = La sala está bloqueada
big-players = Jugadores
big-count =
    { $count ->
        [0] Esperando jugadores
        [one] 1 jugador
       *[other] { $count } jugadores
    }
big-more = y { $count } más
big-leave = Escribir otra clave
big-download-failed = No se pudo descargar el juego. Recarga la página para volver a intentarlo.
