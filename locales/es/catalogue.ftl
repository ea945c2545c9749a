details-host = Crear una sala

stars =
    { $count ->
        [one] 1 estrella
       *[other] { $count } estrellas
    }
reviews-title = Reseñas
reviews-empty = Aún no hay reseñas.
rate-open = Valorar el juego
rate-stars = Tu valoración
rate-comment = Comentario (opcional)
rate-send = Enviar reseña
rate-change = Cambiar reseña
rate-saved = Tu reseña se ha guardado.
rate-play-first = Juega una partida y podrás valorar este juego.
rate-account-needed = Con una cuenta puedes valorar los juegos que hayas jugado.

my-games-account-needed = Para subir un juego necesitas una cuenta. Cierra la sesión y regístrate o accede.
my-games-empty = Aún no has subido ningún juego.
upload-new = Subir un juego
upload-version = Nueva versión
upload-folder = Subir una carpeta
upload-hint = La carpeta de un juego, o un zip de ella, de hasta { $max_mib } MiB. Empieza uno con «parlor game new».
upload-sending = Subiendo…
upload-checking = Revisando el paquete…
upload-accepted = { $game } { $version } ya está en el catálogo.
upload-failed = No se pudo subir. Revisa la conexión y vuelve a intentarlo.
describe = Editar descripción
description = Descripción
remove-game = Retirar
remove-game-question = ¿Retirar { $game } para todo el mundo? Las partidas en curso podrán terminar. No se puede deshacer.
remove-game-confirm = Retirar para siempre
crashes-title = Fallos
crash-version = La versión { $version } falló
exception-version = Error en la versión { $version }

download = Descargar
download-title = Descarga el juego
download-question = Aquí necesitas esta versión del juego. Si la rechazas, vuelves al vestíbulo.
download-running = Descargando…
download-failed = El juego no llegó completo. Vuelve a intentarlo.
download-unasked = Descargar juegos sin preguntar
download-delete = Eliminar { $game }
downloads-empty = No hay juegos guardados en este dispositivo.
size-kib = { $size } KiB
size-mib = { $size } MiB
member-ready = a punto
member-not-ready = aún sin el juego
next-downloads =
    Esperando a que { $count ->
        [one] 1 jugador descargue
       *[other] { $count } jugadores descarguen
    } el juego.
next-game-removed = Este juego se retiró. El anfitrión puede cambiar a otro.

frame-cut-off = La página del juego intentó ir a otra dirección y se detuvo.
frame-restart = Volver a mostrar el juego
frame-error = La página del juego falló: { $error }
frame-commands = Controles del juego
frame-command-loss = Esto afecta a toda la partida y no se puede deshacer.
frame-end-loss = La partida termina ahora, con los puntos actuales.
frame-picture-save = ¿Guardar esta imagen?
frame-picture-yes = Guardar
frame-picture-wait = Espera un momento antes de guardar otra imagen.
frame-picture-unfit = La imagen del juego no es un archivo PNG de hasta { $max_mib } MiB.
