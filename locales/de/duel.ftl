duel-option-move-seconds = Zeit pro Runde

duel-how-1 = Alle wählen geheim einen Zug. Lade zuerst auf: Jeder Angriff kostet eine Ladung.
duel-how-2 = Ein Angriff nimmt deinem Ziel eines seiner drei Herzen.
duel-how-3 = Ein Block wehrt einen Angriff ab. Deine Ladung behältst du.
duel-how-4 = Ohne Herzen bist du raus. Wer zuletzt steht, gewinnt.

duel-event-round-began = Runde { $round } beginnt.
duel-event-you-attack = Deine Wahl: { $target_seat } angreifen.
duel-event-you-block = Deine Wahl: blocken.
duel-event-you-charge = Deine Wahl: aufladen.
duel-event-pick-again = Dein Ziel, { $target_seat }, ist gegangen. Wähle neu.
duel-event-attacked = { $seat } greift { $target_seat } an.
duel-event-blocked = { $seat } blockt.
duel-event-charged = { $seat } lädt auf.
duel-event-timed-out = Für { $seat } ist die Zeit abgelaufen.
duel-event-unhurt = { $seat } wehrt den Angriff ab und bleibt unverletzt.
duel-event-hurt = { $seat } erleidet { $damage } Schaden und hat noch { $hits } Leben.
duel-event-knocked-out = { $seat } erleidet { $damage } Schaden und ist raus.
duel-event-left = { $seat } hat das Duell verlassen und ist raus.
duel-event-draw = Die Letzten sind gleichzeitig ausgeschieden: unentschieden.

duel-refusal-not-a-command = Tippe „a NAME“ zum Angreifen, „b“ zum Blocken oder „c“ zum Aufladen.
duel-refusal-you-are-out = Du bist raus und kannst nur noch zuschauen.
duel-refusal-already-moved = Du hast in dieser Runde schon gezogen.
duel-refusal-already-charged = Du hast schon aufgeladen. Greif an oder blocke.
duel-refusal-not-charged = Ein Angriff braucht eine Ladung. Lade zuerst auf.
duel-refusal-not-yourself = Du kannst dich nicht selbst angreifen.
duel-refusal-no-such-target = In diesem Duell heißt niemand so.
duel-refusal-target-is-out = { $target_seat } ist schon raus. Wähle ein anderes Ziel.

duel-round = Runde { $round }
duel-decided = Entschieden in Runde { $round }
duel-draw = Unentschieden in Runde { $round }
duel-fighters = Im Duell
duel-score-unit = Leben
duel-versus = vs.

duel-hits-left = Noch { $hits } Leben
duel-charged = Geladen
duel-not-charged = Nicht geladen
duel-last-attack = Angriff auf { $name }
duel-last-block =
    { $attacks ->
        [0] Geblockt
        [one] Angriff geblockt
       *[other] 1 von { $attacks } geblockt
    }
duel-last-charge = Aufgeladen
duel-state-choosing = Wählt …
duel-state-ready = Bereit
duel-state-out = Raus
duel-state-left = Gegangen
duel-state-won = Sieg
duel-state-drew = Remis

duel-charge = Aufladen
duel-block = Blocken
duel-attack = Angreifen
duel-attack-name = { $name } angreifen
duel-command = Befehl
duel-command-forms = a NAME, b oder c
duel-make-move = Zug ausführen

duel-hint-empty = Lade für einen Angriff auf oder blocke einen.
duel-hint-charged = Geladen! Greif an, oder blocke und spar die Ladung.
duel-picked-attack = Du greifst { $name } an.
duel-picked-block = Du blockst. Noch ist das geheim.
duel-picked-charge = Du lädst auf. Noch ist das geheim.
duel-you-are-out = Du bist raus. Bleib und schau, wer gewinnt.
