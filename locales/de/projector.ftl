volume = Lautstärke
podium-points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
