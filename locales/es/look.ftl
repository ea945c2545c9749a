look-colours = Color
look-emblems = Emblema
look-done = Listo
look-colour =
    { $index ->
       *[0] Rojo
        [1] Naranja
        [2] Dorado
        [3] Oliva
        [4] Verde
        [5] Turquesa
        [6] Azul
        [7] Añil
        [8] Morado
        [9] Magenta
        [10] Rosa
        [11] Gris
    }
look-emblem =
    { $index ->
       *[0] Tu inicial
        [1] Estrella
        [2] Luna
        [3] Corazón
        [4] Rayo
        [5] Hoja
        [6] Pez
        [7] Gato
        [8] Fantasma
        [9] Cohete
        [10] Seta
        [11] Barco
    }
