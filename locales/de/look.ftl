look-colours = Farbe
look-emblems = Zeichen
look-done = Fertig
look-colour =
    { $index ->
       *[0] Rot
        [1] Orange
        [2] Gold
        [3] Oliv
        [4] Grün
        [5] Petrol
        [6] Blau
        [7] Indigo
        [8] Lila
        [9] Magenta
        [10] Pink
        [11] Grau
    }
look-emblem =
    { $index ->
       *[0] Dein Anfangsbuchstabe
        [1] Stern
        [2] Mond
        [3] Herz
        [4] Blitz
        [5] Blatt
        [6] Fisch
        [7] Katze
        [8] Gespenst
        [9] Rakete
        [10] Pilz
        [11] Boot
    }
