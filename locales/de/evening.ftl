standings-title = Gesamtstand
standings-matches =
    { $count ->
        [one] 1 Partie
       *[other] { $count } Partien
    }
standings-by-scores = Die Punkte aller Partien werden addiert.
standings-by-wins = Ein Sieg gibt 1 Punkt, ein Unentschieden ½.
standings-by-legs = Jedes Spiel gibt bis zu 100 Punkte, je nachdem, wie viele der anderen du darin schlägst.
standings-by-teams = Ein Team bekommt den Durchschnitt seiner Mitglieder.
standings-leg-total = { $game }: { $total }
standings-adjusted = { $name }: { $points } in { $game } ({ $reason })
standings-struck-count =
    { $count ->
        [one] 1 Partie ist gestrichen und zählt nicht.
       *[other] { $count } Partien sind gestrichen und zählen nicht.
    }
standings-your-team = dein Team
standings-none = Noch zählt keine Partie.

standings-correct = Gesamtstand korrigieren
standings-match-list = Partien
standings-match = Partie { $number }: { $game }
standings-match-best = Vorn: { $names }
standings-strike = Streichen
standings-restore = Wieder zählen
standings-adjust = Anpassen
standings-adjust-leg = Im Spiel
standings-adjust-points = Punkte
standings-adjust-reason = Grund, den alle sehen
standings-give = Geben
standings-take = Abziehen
standings-afresh = Bei null anfangen
standings-afresh-loss = Alle Punkte werden endgültig gelöscht. Teams und Programm bleiben.

teams-title = Teams
teams-pick = Wähle dein Team
teams-yours = Du spielst für { $team }.
teams-change = Team wechseln
teams-unpicked = Wer beim Start einer Partie kein Team hat, kommt ins kleinste.
teams-size =
    { $count ->
        [one] 1 Person
       *[other] { $count } Personen
    }
teams-hint = Mit Teams gilt der Gesamtstand je Team. Frühere Partien zählen für sie nicht.
teams-numbered = Team { $number }
teams-name = Name von Team { $number }
teams-add = Team hinzufügen
teams-on = Teams einschalten
teams-save = Teams speichern
teams-off = Teams ausschalten
teams-off-loss = Die Teams und ihre Punkte entfallen. Der Gesamtstand zeigt wieder die Punkte der Einzelnen.
teams-removed-loss = Die Punkte von { $names } entfallen mit dem Team.
teams-members = Wer spielt wo
teams-deal = Gleichmäßig verteilen
teams-deal-loss = Alle kommen zufällig in ein Team, auch wer schon eines hat.
teams-of = Team von { $name }
teams-none = Noch kein Team

line-up-title = Programm
line-up-hint = Sie folgen auf das aktuelle Spiel des Raums, jedes mit eigenen Optionen und Fragen oder Karten.
line-up-now = Jetzt
line-up-add = Spiel hinzufügen
line-up-add-verb = Hinzufügen
line-up-change-title = Ein Spiel im Programm ändern
line-up-numbered = { $number }. { $game }
line-up-options = Optionen
line-up-questions = Fragen
line-up-deck = Stapel
line-up-set =
    { $count ->
        [one] „{ $title }“, 1 Frage
       *[other] „{ $title }“, { $count } Fragen
    }
line-up-cards =
    { $count ->
        [one] 1 eigene Karte
       *[other] { $count } eigene Karten
    }
line-up-up = Nach oben
line-up-down = Nach unten
line-up-play = Als Nächstes spielen
line-up-remove-loss = Seine Optionen entfallen, ebenso die Fragen oder Karten, die du ihm gegeben hast.
line-up-next = Weiter: { $game }
line-up-up-next = Als Nächstes
line-up-then = Danach: { $games }

evening-turns-everyone-once = Alle spielen einmal
evening-turns-round-robin = Alle gegen alle
evening-turns-knock-out = K.-o.-Turnier
heats-title = Reihum
heats-number = Durchgang { $number } von { $total }
heats-round = Runde { $number }
heats-quarter-final = Viertelfinale
heats-semi-final = Halbfinale
heats-final = Finale
heats-pair = { $one } gegen { $other }
heats-you-play = Du bist als Nächstes dran.
heats-you-watch = Diesmal schaust du zu.
heats-watching = Es wird reihum gespielt. In diesem Durchgang schaust du zu.
heats-over = Alle Durchgänge sind gespielt.
heats-won = { $name } gewinnt das Turnier!
heats-start = Nächsten Durchgang starten
heats-all = Alle Durchgänge
heats-bye = Freilos
heats-open = Noch offen

evening-title = Der Abend
evening-hint = Plane weitere Spiele oder spielt in Teams.
evening-done = Fertig
evening-action-on = { $action }: { $title }
evening-end = Abend beenden
evening-champion =
    { $count ->
        [one] Champion des Abends
       *[other] Champions des Abends
    }
evening-champion-others = und weitere
evening-points =
    { $count ->
        [one] 1 Punkt
       *[other] { $count } Punkte
    }
evening-you-won = Der Abend gehört dir!
evening-team-won = Dein Team hat den Abend gewonnen!
evening-team-place = Dein Team ist auf Platz { $rank } von { $total }.
evening-export = Den Abend herunterladen
evening-file = Abend { $code }

evening-refusal-team-count = Ein Raum hat { $min } bis { $max } Teams.
evening-refusal-team-name-length = Jedes Team braucht einen Namen mit höchstens { $max } Zeichen.
evening-refusal-team-name-twice = Zwei Teams heißen „{ $name }“. Gib jedem einen eigenen Namen.
evening-refusal-no-such-team = Dieses Team gibt es in diesem Raum nicht.
evening-refusal-no-such-match = Diese Partie steht nicht im Gesamtstand.
evening-refusal-not-in-leg = Wer bei diesem Spiel nicht dabei war, hat dort keine Punkte zum Anpassen.
evening-refusal-points-out-of-range = Gib oder nimm mehr als 0 und höchstens { $max } Punkte.
evening-refusal-reason-length = Nenne einen Grund mit höchstens { $max } Zeichen.
evening-refusal-full = Der Gesamtstand ist voll. Lade ihn herunter und fang bei null an.
evening-refusal-line-up-full = Ein Programm hat höchstens { $max } Spiele.
evening-refusal-no-such-item = Dieses Spiel steht nicht mehr im Programm.
evening-refusal-no-standings = Noch zählt keine Partie, also gibt es keinen Gesamtstand.
evening-refusal-only-for-two = Alle gegen alle und K.-o.-Turniere brauchen ein Spiel für zwei, und { $game } ist keines.
evening-refusal-too-many-for-round-robin = Alle gegen alle geht mit höchstens { $max } Personen. Spielt stattdessen ein K.-o.-Turnier.
