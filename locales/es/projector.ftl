volume = Volumen
podium-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
