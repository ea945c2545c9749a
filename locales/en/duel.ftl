duel-option-move-seconds = Time per round

## How to play

duel-how-1 = Everyone picks a move in secret. Charge first: each attack spends a charge.
duel-how-2 = Attack to take one of a rival’s three hearts.
duel-how-3 = Block to stop one attack. You keep your charge.
duel-how-4 = With no hearts left you are out. The last one standing wins.

## Events

duel-event-round-began = Round { $round } begins.
duel-event-you-attack = You chose to attack { $target_seat }.
duel-event-you-block = You chose to block.
duel-event-you-charge = You chose to charge.
duel-event-pick-again = Your target, { $target_seat }, has left. Pick again.
duel-event-attacked = { $seat } attacked { $target_seat }.
duel-event-blocked = { $seat } blocked.
duel-event-charged = { $seat } charged.
duel-event-timed-out = { $seat } ran out of time.
duel-event-unhurt = { $seat } stopped the attack and is unhurt.
duel-event-hurt =
    { $seat } took { $damage } damage and has { $hits ->
        [one] 1 hit
       *[other] { $hits } hits
    } left.
duel-event-knocked-out = { $seat } took { $damage } damage and is out.
duel-event-left = { $seat } left the duel and is out.
duel-event-draw = The last fighters went out together: it is a draw.

## Refusals

duel-refusal-not-a-command = Type “a NAME” to attack, “b” to block or “c” to charge.
duel-refusal-you-are-out = You are out of this duel, and can only watch.
duel-refusal-already-moved = You have already moved in this round.
duel-refusal-already-charged = You are already charged. Attack or block.
duel-refusal-not-charged = An attack needs a charge. Charge first.
duel-refusal-not-yourself = You cannot attack yourself.
duel-refusal-no-such-target = There is no such player in this duel.
duel-refusal-target-is-out = { $target_seat } is already out. Pick another target.

## The screen

duel-round = Round { $round }
duel-decided = Decided in round { $round }
duel-draw = A draw in round { $round }
duel-fighters = Fighters
duel-score-unit = hits left
duel-versus = vs

duel-hits-left =
    { $hits ->
        [one] 1 hit left
       *[other] { $hits } hits left
    }
duel-charged = Charged
duel-not-charged = Not charged
duel-last-attack = Attacked { $name }
duel-last-block =
    { $attacks ->
        [0] Blocked
        [one] Blocked a hit
       *[other] Blocked 1 of { $attacks }
    }
duel-last-charge = Charged up
duel-state-choosing = Choosing…
duel-state-ready = Ready
duel-state-out = Out
duel-state-left = Left
duel-state-won = Winner
duel-state-drew = Draw

duel-charge = Charge
duel-block = Block
duel-attack = Attack
duel-attack-name = Attack { $name }
duel-command = Command
duel-command-forms = a NAME, b or c
duel-make-move = Make the move

duel-hint-empty = Charge up for an attack, or block one.
duel-hint-charged = Charged! Attack, or block and keep it.
duel-picked-attack = You will attack { $name }.
duel-picked-block = You will block. It is a secret for now.
duel-picked-charge = You will charge. It is a secret for now.
duel-you-are-out = You are out. Stay and see who wins.
