quiz-option-rounds = Fragen
quiz-option-move-seconds = Antwortzeit
quiz-option-reveal-seconds = Pause nach jeder Frage
quiz-option-scoring = Wertung
quiz-option-scoring-auto = Passend zu den Fragen
quiz-option-scoring-closest = Die nächste Zahl gewinnt
quiz-option-scoring-right = Jede richtige Antwort
quiz-option-scoring-speed = Richtig und schnell
quiz-option-shuffle = Fragen mischen
quiz-option-by-hand = Der Host startet jede Frage
quiz-option-by-rank = Punkte nach Nähe staffeln

quiz-how-1 = Tippe eine Antwort an, hake mehrere ab, sortiere sie oder gib ein Wort oder eine Zahl ein. Läuft die Zeit ab, wird deine Eingabe gesendet.
quiz-how-2 = Niemand sieht deine Antwort, bis alle geantwortet haben. Richtige bringen Punkte, und wenn es nach Tempo geht, schnelle mehr.
quiz-how-3 = Im Schätzquiz holt den Punkt, wer am nächsten dran ist, ob drüber oder drunter. Bei Gleichstand wird geteilt.
quiz-how-4 = Wer nach der letzten Frage die meisten Punkte hat, gewinnt.

quiz-event-asked = Frage { $number } von { $rounds }: { $text }
quiz-event-you-answered = Du hast { $guess } getippt.
quiz-event-revealed = Die richtige Antwort auf Frage { $number } ist { $answer }.
quiz-event-won = { $seat } ist mit { $guess } am nächsten dran und holt den Punkt. Gesamt: { $total }.
quiz-event-tied = { $seat } liegt mit { $guess } gleichauf vorn und bekommt 1/{ $ways } Punkt. Gesamt: { $total }.
quiz-event-missed = { $seat } hat { $guess } getippt. Gesamt: { $total }.
quiz-event-placed =
    { $seat } kommt mit { $guess } auf Rang { $place } und holt { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }. Gesamt: { $total }.
quiz-event-joined = { $seat } steigt mit 0 Punkten ins Quiz ein.
quiz-event-silent = { $seat } hat nicht geantwortet. Gesamt: { $total }.
quiz-event-left = { $seat } hat das Quiz verlassen und fällt auf 0 Punkte.
quiz-event-last-player = Nur { $seat } ist noch da, daher endet das Quiz.
quiz-event-dropped = Der Host hat Frage { $number } übersprungen, sie bringt keine Punkte.
quiz-event-round-began = Eine neue Runde: { $title }
quiz-event-poll-closed = Umfrage { $number } ist beendet.
quiz-event-right = { $seat } lag richtig: +{ $points }. Gesamt: { $total }.
quiz-event-wrong = { $seat } lag falsch. Gesamt: { $total }.
quiz-event-accepted = Der Host lässt „{ $answer }“ bei Frage { $number } gelten.
quiz-event-rejected = Der Host hat eine Antwort auf Frage { $number } abgelehnt.
quiz-event-corrected = Der Host hat Frage { $number } korrigiert. Die richtige Antwort ist { $answer }.
quiz-event-adjusted = Der Host hat die Punkte von { $seat } um { $points } geändert: { $reason }. Gesamt: { $total }.
quiz-event-ended-early = Der Host hat das Quiz vorzeitig beendet.
quiz-event-by-hand = Der Host startet jetzt jede Frage.
quiz-event-automatic = Die Fragen folgen jetzt automatisch.

quiz-refusal-no-questions = Es gibt keine Fragen.
quiz-refusal-broken-question = Frage { $number } kann nicht gestellt werden. Sie braucht einen Text und eine passende Antwort oder Auswahl, in Anführungszeichen.
quiz-refusal-not-a-number = Antworte mit einer Zahl, etwa 42, -7 oder 3,5.
quiz-refusal-too-many-digits = Eine Antwort hat höchstens { $max } Ziffern.
quiz-refusal-ambiguous-comma = Das Komma könnte Tausender oder Dezimalstellen abtrennen. Lass es weg oder nimm für Dezimalstellen einen Punkt.
quiz-refusal-already-answered = Du hast diese Frage schon beantwortet.
quiz-refusal-already-graded = Zu spät: Diese Frage ist schon aufgelöst.
quiz-refusal-nothing-to-skip = Nur die Pause nach einer Frage lässt sich überspringen.
quiz-refusal-write-it-out = Schreib die Zahl ganz in Ziffern, etwa 2000000 für zwei Millionen oder -44 für 44 v. Chr.
quiz-refusal-joined-late = Du bist während dieser Frage dazugekommen und kannst sie nicht beantworten.
quiz-refusal-only-for-bots = Nur ein Bot kann seinen Tipp auslosen lassen.
quiz-refusal-empty-answer = Gib zuerst eine Antwort.
quiz-refusal-answer-too-long = Eine Antwort hat höchstens { $max } Zeichen.
quiz-refusal-no-such-choice = Das steht nicht zur Auswahl.
quiz-refusal-pick-one = Wähle nur eine Antwort.
quiz-refusal-order-all = Bring jede Antwort genau einmal in die Reihenfolge.
quiz-refusal-other-kind = Diese Frage braucht eine andere Art von Antwort.
quiz-refusal-bad-argument = Diesem Befehl fehlt eine Angabe.
quiz-refusal-not-graded = Frage { $number } wurde nicht gewertet oder übersprungen.
quiz-refusal-no-such-answer = Diese Antwort hat niemand gegeben.
quiz-refusal-bad-key = Das kann nicht die Antwort auf diese Frage sein.
quiz-refusal-no-such-player = Diese Person spielt nicht mit.
quiz-refusal-bad-points = Gib oder nimm bis zu { $max } Punkte, mit höchstens zwei Nachkommastellen.
quiz-refusal-bad-reason = Gib einen Grund an, mit höchstens { $max } Zeichen.
quiz-refusal-no-such-command = Diesen Befehl gibt es im Quiz nicht.

quiz-progress = Frage { $number } von { $rounds }
quiz-new-round = Neue Runde
quiz-no-points = Keine Punkte
quiz-points-times = Punkte × { $times }
quiz-hint-all = Hake alle richtigen ab
quiz-hint-order = Bring sie in die richtige Reihenfolge
quiz-hint-text = Gib deine Antwort ein
quiz-hint-poll = Umfrage: Keine Antwort ist falsch
quiz-hint-closest = Der beste Tipp punktet
quiz-enlarge = Bild vergrößern
quiz-shrink = Zurück zur Frage
quiz-move-up = { $choice } nach oben
quiz-move-down = { $choice } nach unten
quiz-moved = { $choice } steht jetzt an Stelle { $place }.
quiz-your-answer = Deine Antwort
quiz-flip-sign = Plus oder minus
quiz-answer = Antworten
quiz-reads-as = Gelesen als { $amount }
quiz-reads-nothing = Das ist keine Zahl
quiz-reads-too-long = Das sind mehr als { $max } Ziffern
quiz-reads-words = Schreib die Zahl ganz in Ziffern
quiz-paused = Du kannst antworten, sobald es weitergeht
quiz-locked = Antwort abgegeben
quiz-late = Ab der nächsten Frage spielst du mit.
quiz-too-late = Das ist die letzte Frage. In der nächsten Partie kannst du mitspielen.
quiz-in-unit = Antwort in { $unit }
quiz-answered-count =
    { $answered } von { $players } { $answered ->
        [one] hat
       *[other] haben
    } geantwortet
quiz-dropped = Frage { $number } wurde übersprungen und zählt nicht.
quiz-abandoned = Die Partie endete, bevor diese Frage aufgelöst wurde.
quiz-previous = Vorherige Frage
quiz-previous-answer = Vorherige Antwort:

quiz-right-answer = Die richtige Antwort
quiz-right-order = Die richtige Reihenfolge
quiz-votes = Die Stimmen
quiz-vote-count =
    { $count ->
        [one] { $count } Stimme
       *[other] { $count } Stimmen
    }
quiz-right-count = Richtig: { $right } von { $answers }
quiz-tolerance = plus/minus { $amount }
quiz-picks = Wie oft jede Antwort kam
quiz-in-place = Wie viele es an dieser Stelle hatten
quiz-mark-right = richtig
quiz-mark-wrong = falsch
quiz-you-right = Richtig!
quiz-you-wrong = Falsch
quiz-you-missed = Keine Antwort
quiz-you-voted = Deine Stimme zählt
quiz-you-said = Deine Antwort:
quiz-gained =
    { $points ->
        [one] +{ $points } Punkt
       *[other] +{ $points } Punkte
    }
quiz-being-marked = Der Host prüft die Antworten und lässt vielleicht weitere gelten.
quiz-points-given = Der Host gibt { $name } { $points }:
quiz-points-taken = Der Host zieht { $name } { $points } ab:
quiz-a-player = jemandem
quiz-nobody-answered = Niemand hat geantwortet, also gibt es keine Punkte.
quiz-you-won = Du warst am nächsten dran!
quiz-one-won = { $name } war mit { $guess } am nächsten dran.
quiz-someone-won = Der beste Tipp war { $guess }.
quiz-two-tied = { $one } und { $other } liegen gleichauf vorn.
quiz-you-tied = Du gehörst zu den { $count }, die am nächsten dran waren!
quiz-many-tied = { $count } Personen liegen gleichauf vorn.
quiz-far-off = weit daneben

quiz-your-guess = Dein Tipp
quiz-your-points = Punkte
quiz-your-place = Rang { $place } von { $guesses }
quiz-your-rank = Dein Rang
quiz-rank-of = { $rank } von { $players }
quiz-total =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }

quiz-leaders = An der Spitze
quiz-every-answer = Alle Antworten
quiz-leaders-answers = Antworten der Top 5
quiz-guesses = Alle Tipps
quiz-gain = +{ $points }
quiz-share = +{ $points }/{ $ways }
quiz-exact = Volltreffer
quiz-under = { $by } zu wenig
quiz-over = { $by } zu viel
quiz-no-answer = keine Antwort
