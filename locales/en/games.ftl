# The games that come with the app, as the lobby lists them.

game-name-quiz = Quiz
game-description-quiz = Pick, sort, type or guess the answer, with your own questions or ours.

game-name-duel = Duel
game-description-duel = Charge, block or attack, all at once and in secret. The last one standing wins.

game-name-words = Word grid
game-description-words = Add one letter at a time, claim the words that you complete, and let the table vote.

game-name-four-in-a-row = Four in a Row
game-description-four-in-a-row = Take turns to drop a disc. The first with four in a line, across, down or slanting, wins.
