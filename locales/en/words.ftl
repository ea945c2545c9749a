words-option-move-seconds = Time per turn or vote

## How to play

words-how-1 = On your turn, put one letter on any empty tile.
words-how-2 = If it makes a word, across or down, claim it. A word is the whole run of letters.
words-how-3 = The others vote. If all accept, you get a point for each letter. Bots know English only.
words-how-4 = When everyone passes in a row, the highest score wins.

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

## The screen

words-their-turn = { $name }’s turn
words-pick-tile = Your turn: pick a tile
words-pick-tile-or-end = Pick a tile, or pass to end the match
words-pick-empty-tile = That tile is taken: pick another
words-pick-letter = Now pick a letter
words-pick-claims = Made a word? Tick it to claim it
words-confirm = Place it when you are ready
words-your-vote = Your vote: is it a word?
words-their-vote = Waiting for the votes
words-is-it-a-word = Is it a word?
words-ended-passed = Everyone passed in a row
words-ended-full = The grid is full
words-ended-left = { $name } left the match

words-board = Board
words-tile = Row { $row }, column { $col }
words-tile-letter = Row { $row }, column { $col }: { $letter }
words-across = across
words-down = down

words-letters = Letters
words-zoom-in = Zoom in
words-zoom-out = Show the whole grid
words-word-direction = Word { $direction }
words-no-run = none yet
words-claim = Claim { $word } { $direction }
words-claim-worth = Claim { $direction }, +{ $points }
words-place = Place letter
words-place-and-claim = Place and claim
words-pass = Pass
words-no-tile = Pick a tile on the grid first.
words-keys = On the board, the arrows pick a tile, typing picks a letter and Enter places it. Tab leads to the words to claim.

words-vote-on = Vote on { $word } { $direction }
words-claimed-by = { $name }, { $direction }
words-accept = Accept
words-accept-word = Accept { $word }
words-reject = Reject
words-reject-word = Reject { $word }
words-vote-for = accepts
words-vote-against = rejects
words-vote-due = has not voted yet
words-worth = For { $points } points
words-accepted = Accepted, +{ $points }
words-rejected = Rejected
words-expired = Out of time
words-undecided = Undecided

words-passes = Passes in a row: { $passes } of { $players }.
words-passes-end = When everyone has passed, the match ends.
words-next-pass-ends = One more ends the match.
words-your-pass-ends = If you pass too, the match ends.
