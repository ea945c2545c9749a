game-name-quiz = Quiz
game-description-quiz = Wähle, sortiere, tippe oder schätze die Antwort, mit eigenen Fragen oder unseren.

game-name-duel = Duell
game-description-duel = Aufladen, blocken oder angreifen, alle gleichzeitig und geheim. Wer zuletzt steht, gewinnt.

game-name-words = Wortgitter
game-description-words = Leg Buchstabe für Buchstabe, melde deine Wörter und lass den Tisch abstimmen.

game-name-four-in-a-row = Vier in einer Reihe
game-description-four-in-a-row = Werft abwechselnd einen Stein ein. Wer zuerst vier in einer Reihe hat, waagerecht, senkrecht oder schräg, gewinnt.
