refusal-malformed = El servidor no pudo leer ese mensaje.
refusal-message-too-large = Ese mensaje supera el límite de { $max_kib } KiB.
refusal-too-fast = Más despacio: el límite es de { $per_second } mensajes por segundo.
refusal-hello-first = El primer mensaje debe ser un «hello».
refusal-protocol-unknown = Esta página y el servidor usan versiones distintas. Recarga la página.
refusal-server-error = Algo salió mal en el servidor. Vuelve a intentarlo.
refusal-unavailable = El servidor tiene un problema pasajero, así que eso no contó. No se pierde tiempo. Vuelve a intentarlo.

refusal-server-full = El servidor está lleno: admite { $max } conexiones. Inténtalo en un momento.
refusal-password-queue-full = El servidor está ocupado: admite { $max } contraseñas pendientes de comprobar. Inténtalo en un momento.
refusal-too-many-rooms = El servidor llegó a su límite de { $max } salas. Únete a una o inténtalo más tarde.

refusal-guests-off = En este servidor no se puede jugar sin cuenta. Accede con una.
refusal-registration-off = El registro está desactivado en este servidor.
refusal-server-password-needed = Este servidor tiene contraseña. Pídesela a quien lo administra.
refusal-wrong-server-password = La contraseña del servidor es incorrecta.
refusal-chat-off = El chat está desactivado en este servidor.
refusal-muted = La administración te ha silenciado.
refusal-last-operator = Nadie más administra este servidor, así que tu cuenta no se puede eliminar. Antes da ese rol a otra cuenta con «parlor admin grant».
refusal-banned = La administración te ha vetado en este servidor.
refusal-only-operator-creates-rooms = En este servidor solo la administración puede crear salas.
refusal-only-operator-invites = En este servidor solo la administración puede invitar.
refusal-only-operator-uploads = En este servidor solo la administración puede subir archivos.
refusal-uploads-off = Las subidas están desactivadas en este servidor.

refusal-unknown-setting = No existe el ajuste «{ $key }».
refusal-bad-setting = «{ $key }» debe ser { $expected }.
refusal-setting-needed = Hay que definir «{ $key }», porque lo exige «{ $by }».
refusal-setting-pinned = «{ $key }» viene fijado por { $by }. Inicia el servidor sin eso para cambiarlo aquí.
refusal-setting-needs-restart = «{ $key }» no puede cambiar con el servidor en marcha. Defínelo en el archivo de ajustes y reinicia.
refusal-settings-not-saved = No se cambió nada: { $reason }.
refusal-port-taken = El puerto { $port } ya está en uso, así que el servidor sigue en el anterior.
refusal-port-unusable = No se puede usar el puerto { $port }, así que el servidor sigue en el anterior: { $reason }.

refusal-not-entered = Primero entra con un nombre.
refusal-already-entered = Ya has entrado.
refusal-name-empty = Primero escribe un nombre.
refusal-name-too-long = Un nombre puede tener hasta { $max } letras o cifras.
refusal-name-not-letters-or-digits = Un nombre lleva letras y cifras, y entre ellas solo espacios, guiones, apóstrofos o puntos sueltos.
refusal-name-online = Nombre ocupado: { $name } ya está en línea. Elige otro.
refusal-name-registered = Nombre ocupado: ya hay una cuenta llamada { $name }. Accede o elige otro.
refusal-name-taken = Nombre ocupado: alguien ya se llama { $name }. Elige otro.
refusal-no-such-account = Esa cuenta no existe: nadie se ha registrado como { $name }.
refusal-wrong-password = Contraseña incorrecta.
refusal-password-length = La contraseña debe tener de { $min } a { $max } caracteres.
refusal-too-many-tries =
    Demasiadas contraseñas incorrectas. Inténtalo en { $seconds ->
        [one] 1 segundo
       *[other] { $seconds } segundos
    }.
refusal-token-expired = Tu sesión ha caducado. Accede de nuevo.
refusal-signed-in-elsewhere = { $name } ya tiene una sesión abierta en otro lugar.

signed-out-continued-elsewhere = Tu sesión se cerró porque seguiste en otra pestaña u otro dispositivo.
signed-out-removed = La administración te expulsó del servidor.
signed-out-banned = { refusal-banned }
signed-out-password-reset = La administración restableció tu contraseña. Pídele la nueva.
signed-out-account-deleted = Tu cuenta se ha eliminado.
signed-out-name-registered = Tu sesión se cerró porque alguien registró tu nombre. Elige otro.

refusal-chat-empty = Primero escribe algo.
refusal-chat-too-long = Un mensaje puede tener hasta { $max } caracteres.

refusal-no-such-game = Este servidor no tiene ese juego.
refusal-seats-out-of-range = Este juego admite de { $min } a { $max } asientos.
refusal-fewer-seats-than-members = Hay { $present } jugadores, así que la sala necesita al menos { $present } asientos.
refusal-room-awaits-host = { $host } aún no ha reabierto esta sala. Inténtalo de nuevo en un momento.
refusal-unknown-option = Este juego no tiene la opción «{ $key }».
refusal-option-out-of-range = «{ $label }» debe ser un número entero entre { $min } y { $max }.
refusal-option-not-a-choice = Esa no es una de las opciones de «{ $label }».

refusal-no-such-room = Ninguna sala tiene ese código. Puede que se haya cerrado.
refusal-room-closed = Esa sala se ha cerrado.
refusal-room-full = Esa sala está llena.
refusal-already-in-room = Ya estás en una sala. Sal de ella primero.
refusal-not-in-room = No estás en ninguna sala.
refusal-not-host = Eso solo puede hacerlo el anfitrión.
refusal-no-such-member = Esa persona no está en esta sala.
refusal-not-yourself = Elige a alguien que no seas tú.
refusal-room-busy = La sala sigue ocupada con tus últimas { $max } peticiones. Inténtalo en un momento.
refusal-no-seat-held = No tienes ningún asiento guardado.
refusal-not-away = Esa persona no está ausente.
refusal-wait-longer =
    Dale a { $name } { $seconds ->
        [one] 1 segundo
       *[other] { $seconds } segundos
    } más para volver.

refusal-nobody-invited = Elige a quién invitar.
refusal-player-offline = Esa persona ya no está en línea.
refusal-player-busy = { $name } ya está en una sala. Solo puedes invitar a quien esté libre.
refusal-too-many-invitations = { $name } ya tiene { $max } invitaciones sin responder.
refusal-no-such-invitation = No tienes esa invitación.

refusal-match-running = Para eso hay que esperar a que acabe la partida.
refusal-seats-empty = Faltan jugadores: hay { $taken } de { $seats } asientos ocupados, y esta sala empieza al llenarse.
refusal-too-few-players = Faltan jugadores: este juego necesita al menos { $min }.
refusal-not-all-ready = { $name } aún no ha descargado el juego.
refusal-wrong-package = Esa no es la versión que se juega en esta sala.
refusal-game-removed = Este juego se retiró. Cambia a otro.

refusal-room-locked = El anfitrión ha bloqueado esta sala.
refusal-kept-out = El anfitrión te expulsó de esta sala, y nadie más puede readmitirte.
refusal-room-chat-off = El anfitrión ha desactivado el chat de esta sala.
refusal-equal-powers = En este juego, el anfitrión no tiene poderes extra durante la partida.
refusal-name-in-room = En esta sala ya hay alguien que se llama { $name }.
refusal-staging-unsupported = { $game } no permite unirse tarde ni nombrar solo al top 5.
refusal-too-many-kept-out = Una sala puede vetar hasta a { $max } jugadores. Mejor bloquéala.
refusal-no-such-screen = Este enlace no muestra ninguna sala. Pide al anfitrión el enlace de la pantalla grande.
refusal-too-many-watchers = Ya hay { $max } personas mirando en esta sala, que es el máximo.
refusal-not-watching = No estás mirando, así que no hay asiento que tomar.
refusal-only-watching = Para eso no basta con mirar: necesitas un asiento.
refusal-no-bot = { $game } no tiene ese bot.
refusal-too-many-bots = Una sala puede tener hasta { $max } bots.

refusal-account-needed = Para eso necesitas una cuenta. Cierra la sesión y regístrate o accede.
refusal-upload-in-progress = Tienes otra subida en curso. Espera a que termine.
refusal-catalogue-full = El catálogo de este servidor está lleno: sus manifiestos suman { $max_kib } KiB.
refusal-catalogue-share-used = Los manifiestos de los juegos de una cuenta pueden sumar { $max_kib } KiB. Acorta este o quita un juego.
refusal-too-many-waiting = Ya tienes { $max } peticiones en espera. Inténtalo en un momento.
refusal-not-your-game = El id de juego «{ $id }» es de otra persona. Solo quien creó ese juego puede cambiarlo.
refusal-too-many-games = Una cuenta puede tener hasta { $max } juegos. Retira uno primero.
refusal-description-length = La descripción debe tener de 1 a { $max } caracteres.
refusal-not-played-yet = Juega una partida de { $game } antes de valorarlo.
refusal-stars-out-of-range = La valoración va de 1 a 5 estrellas.
refusal-comment-too-long = Un comentario puede tener hasta { $max } caracteres.

refusal-no-match = No hay ninguna partida en curso.
refusal-not-playing = No juegas en esta partida.
refusal-paused = La partida está en pausa.
refusal-no-countdown = No hay ninguna cuenta atrás en marcha.
refusal-only-top-five = En esta partida solo se nombra al top 5.
refusal-too-late = Demasiado tarde: la partida ya avanzó.
refusal-not-awaited = No te toca jugar.
refusal-rules-threw = Las reglas del juego no pudieron procesar eso, así que nada ha cambiado.
refusal-malformed-move = Esa jugada no existe en este juego.
refusal-too-many-refused-moves = Has enviado { $max_kib } KiB de jugadas rechazadas y ya no puedes hacer más en esta partida.
refusal-move-too-large = Esa jugada supera el límite de { $max_kib } KiB.
refusal-not-saved = El servidor no pudo guardarlo, así que no contó. Puede que su disco esté lleno. Vuelve a intentarlo.
refusal-storage-share-used = Eso no cabe en tus { $max_mib } MiB de este servidor. Elimina un cuestionario o un juego, o pide más espacio a la administración.
refusal-storage-full = El almacenamiento de este servidor está lleno, así que no admite nada nuevo. Avisa a la administración.
refusal-no-such-match = No se encuentra esa partida. Puede que sea privada o que ya no se conserve.
refusal-cannot-replay = Esa partida ya no se puede reproducir.
refusal-replay-too-slow = Esa parte de la repetición tardó demasiado en calcularse. Vuelve a intentarlo o elige un paso anterior.
refusal-unknown-command = Este juego no tiene ese comando.
refusal-game-crashed = El juego falló.
