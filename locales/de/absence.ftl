grace = Wartezeit
grace-hint = So lange bleibt ein Platz nach einem Verbindungsabbruch reserviert.
grace-none = Keine
grace-two-minutes = 2 Minuten
grace-whole-match = Ganze Partie

away-title = Abwesend
away-held = Platz reserviert
away-held-for-match = Bis zum Ende der Partie
stop-waiting = Nicht mehr warten
stop-waiting-for = Nicht mehr auf { $name } warten

seat-offer-title = Dein Platz ist reserviert
seat-offer-take = Weiter als { $name }
seat-not-kept = Dein Platz wurde freigegeben, während du weg warst.
move-in-doubt = Die Verbindung brach bei deinem Zug ab. Die Partie zeigt, was gezählt hat.

interrupted-title =
    { $count ->
        [one] Unterbrochene Partie
       *[other] Unterbrochene Partien
    }
interrupted-yours = Der Server wurde gestoppt. Die Partie kann an derselben Stelle weitergehen, mit { $players } Personen.
interrupted-waiting = Warten, bis { $host } sie fortsetzt.
resume = Fortsetzen
discard = Verwerfen
