# What every game has on the big screen.

volume = Volume
podium-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
