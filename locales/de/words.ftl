words-option-move-seconds = Zeit pro Zug oder Abstimmung

words-how-1 = Wenn du dran bist, legst du einen Buchstaben auf ein freies Feld.
words-how-2 = Entsteht waagerecht oder senkrecht ein Wort, melde es. Es zählt immer die ganze Buchstabenfolge.
words-how-3 = Die anderen stimmen ab. Sind alle dafür, gibt es einen Punkt pro Buchstabe. Bots können nur Englisch.
words-how-4 = Passen alle nacheinander, gewinnt, wer die meisten Punkte hat.

words-event-turn-began = { $seat } ist dran.
words-event-placed = { $seat } legt { $letter } in Reihe { $row }, Spalte { $col }.
words-event-claimed =
    { $seat } meldet { $word }, { $direction ->
        [down] senkrecht
       *[across] waagerecht
    }.
words-event-voted-for = { $seat } lässt { $word } gelten.
words-event-voted-against = { $seat } lehnt { $word } ab.
words-event-scored = { $word } gilt, und { $seat } bekommt { $points } Punkte. Gesamt: { $total }.
words-event-rejected = { $word } ist abgelehnt und bringt keine Punkte.
words-event-vote-expired = Die Abstimmung über { $word } ist abgelaufen, es gibt keine Punkte.
words-event-passed = { $seat } passt. In Folge gepasst: { $passes } von { $players }.
words-event-timed-out = Für { $seat } ist die Zeit abgelaufen.
words-event-all-passed = Alle haben nacheinander gepasst, daher endet die Partie.
words-event-grid-full = Das Gitter ist voll, daher endet die Partie.
words-event-left = { $seat } ist gegangen, daher endet die Partie.

words-refusal-not-your-turn = { $seat } ist dran, nicht du.
words-refusal-vote-first = Erst muss die Abstimmung enden.
words-refusal-off-the-grid = Dieses Feld liegt nicht im Gitter.
words-refusal-tile-taken = Auf diesem Feld liegt schon ein Buchstabe. Wähle ein freies.
words-refusal-not-a-letter = Wähle einen Buchstaben von A bis Z.
words-refusal-run-too-short =
    Ein Wort hat mindestens 2 Buchstaben, { $direction ->
        [down] senkrecht
       *[across] waagerecht
    } liegt aber nur 1.
words-refusal-not-claimed = Dieses Wort wurde nicht gemeldet.
words-refusal-own-word = Über dein eigenes Wort kannst du nicht abstimmen.
words-refusal-already-voted = Über dieses Wort hast du schon abgestimmt.
words-refusal-already-decided = Über dieses Wort ist schon entschieden.

words-their-turn = { $name } ist dran
words-pick-tile = Du bist dran: Wähle ein Feld
words-pick-tile-or-end = Wähle ein Feld, oder passe und beende die Partie
words-pick-empty-tile = Feld belegt: Wähle ein anderes
words-pick-letter = Wähle jetzt einen Buchstaben
words-pick-claims = Ein Wort? Zum Melden anhaken
words-confirm = Leg ihn, wenn du so weit bist
words-your-vote = Stimm ab: Ist das ein Wort?
words-their-vote = Warten auf die Stimmen
words-is-it-a-word = Ist das ein Wort?
words-ended-passed = Alle haben gepasst
words-ended-full = Das Gitter ist voll
words-ended-left = { $name } hat die Partie verlassen

words-board = Spielbrett
words-tile = Reihe { $row }, Spalte { $col }
words-tile-letter = Reihe { $row }, Spalte { $col }: { $letter }
words-across = waagerecht
words-down = senkrecht

words-letters = Buchstaben
words-zoom-in = Vergrößern
words-zoom-out = Ganzes Gitter zeigen
words-word-direction = Wort { $direction }
words-no-run = noch keins
words-claim = { $word } { $direction } melden
words-claim-worth = { $direction }, +{ $points }
words-place = Legen
words-place-and-claim = Legen und melden
words-pass = Passen
words-no-tile = Wähle zuerst ein Feld im Gitter.
words-keys = Wähle auf dem Spielbrett mit den Pfeiltasten ein Feld, tippe einen Buchstaben und leg ihn mit Enter. Tab führt zu den Wörtern, die du melden kannst.

words-vote-on = Über { $word } { $direction } abstimmen
words-claimed-by = { $name }, { $direction }
words-accept = Gilt
words-accept-word = { $word } gilt
words-reject = Gilt nicht
words-reject-word = { $word } gilt nicht
words-vote-for = ist dafür
words-vote-against = ist dagegen
words-vote-due = hat noch nicht abgestimmt
words-worth = Für { $points } Punkte
words-accepted = Gilt, +{ $points }
words-rejected = Abgelehnt
words-expired = Zeit abgelaufen
words-undecided = Offen

words-passes = In Folge gepasst: { $passes } von { $players }.
words-passes-end = Wenn alle gepasst haben, endet die Partie.
words-next-pass-ends = Noch einmal, dann endet die Partie.
words-your-pass-ends = Passt du auch, endet die Partie.
