away-title = Abwesend
away-held = Platz reserviert
away-held-for-match = Bis zum Ende der Partie
stop-waiting = Nicht mehr warten
stop-waiting-for = Nicht mehr auf { $name } warten

seat-offer-title = Dein Platz ist reserviert
seat-offer-take = Weiter als { $name }
seat-not-kept = Dein Platz wurde freigegeben, während du weg warst.
move-in-doubt = Die Verbindung brach bei deinem Zug ab. Die Partie zeigt, was gezählt hat.
moves-undone = Im Spiel ist ein Fehler aufgetreten, daher wurden die letzten Züge zurückgenommen.

interrupted-title =
    { $count ->
        [one] Unterbrochene Partie
       *[other] Unterbrochene Partien
    }
interrupted-yours = Der Server wurde gestoppt. Die Partie kann an derselben Stelle weitergehen, mit { $players } Personen.
interrupted-waiting = Warten, bis { $host } sie fortsetzt.
stored-title =
    { $count ->
        [one] Gespeicherter Raum
       *[other] Gespeicherte Räume
    }
stored-yours = Dein Raum wurde zwischen zwei Partien gespeichert, mit Code und Gesamtstand.
stored-waiting = Warten, bis { $host } den Raum wieder öffnet.
resume = Fortsetzen
discard = Verwerfen
