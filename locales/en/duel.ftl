game-name-duel = Duel
game-description-duel = Charge, block or attack, all at once and in secret. The last one standing wins.

duel-option-move-seconds = Time per round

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
