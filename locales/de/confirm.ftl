confirm-leave = Den Raum verlassen?
leave-room = Raum verlassen
confirm-sign-out = Abmelden?
confirm-discard = Die Partie verwerfen?
confirm-discard-room = Den Raum verwerfen?

loss-match = Du gibst diese Partie auf und kannst nicht zu ihr zurückkehren.
loss-room = Der Raum wird für alle geschlossen.
loss-room-and-match = Die Partie endet ohne Ergebnis, und der Raum wird für alle geschlossen.
loss-room-and-rest-of-match = Die Partie endet mit dem jetzigen Punktestand, und der Raum wird für alle geschlossen.
loss-interrupted = Diese Partie { $game } wird mit ihren Punkten für alle gelöscht. Sie lässt sich nicht mehr fortsetzen.
loss-stored-room = Gesamtstand, Teams und Programm werden gelöscht, und der Code gilt nicht mehr.
loss-rest-of-interrupted = Diese Partie { $game } endet mit dem jetzigen Punktestand. Sie lässt sich nicht mehr fortsetzen.
