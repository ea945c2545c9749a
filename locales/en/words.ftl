game-name-words = Word grid
game-description-words = Add one letter at a time, claim the words that you complete, and let the table vote.

words-option-move-seconds = Time per turn or vote

## Events

words-event-turn-began = It is { $seat }’s turn.
words-event-placed = { $seat } placed { $letter } in row { $row }, column { $col }.
words-event-claimed =
    { $seat } claims { $word }, { $direction ->
        [down] down
       *[across] across
    }.
words-event-voted-for = { $seat } accepts { $word }.
words-event-voted-against = { $seat } rejects { $word }.
words-event-scored = { $word } stands, and { $seat } gets { $points } points. Total: { $total }.
words-event-rejected = { $word } is rejected and scores nothing.
words-event-vote-expired = The vote on { $word } ran out of time, so it scores nothing.
words-event-passed = { $seat } passed. Passes in a row: { $passes } of { $players }.
words-event-timed-out = { $seat } ran out of time.
words-event-all-passed = Everyone passed in a row, so the match ends.
words-event-grid-full = The grid is full, so the match ends.
words-event-left = { $seat } left, so the match ends.

## Refusals

words-refusal-not-your-turn = It is { $seat }’s turn, not yours.
words-refusal-vote-first = The vote has to finish first.
words-refusal-off-the-grid = That tile is not on the grid.
words-refusal-tile-taken = That tile already has a letter. Pick an empty one.
words-refusal-not-a-letter = Pick one letter from A to Z.
words-refusal-run-too-short =
    A word has at least 2 letters, and the run { $direction ->
        [down] down
       *[across] across
    } has only 1.
words-refusal-not-claimed = No such word has been claimed.
words-refusal-own-word = You cannot vote on your own word.
words-refusal-already-voted = You have already voted on that word.
words-refusal-already-decided = That word has already been decided.
