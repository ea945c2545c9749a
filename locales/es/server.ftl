server-password = Contraseña del servidor
server-shutting-down = El servidor se está apagando. Esta página seguirá sola en cuanto vuelva.
server-upgraded = El servidor se actualizó y esta página sigue siendo la antigua.
server-reload = Recargar
server-moved = El servidor se ha movido a otro puerto.
server-follow = Ir allí
