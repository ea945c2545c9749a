game-name-quiz = Quiz
game-description-quiz = Elige, ordena, escribe o estima la respuesta, con tus preguntas o las nuestras.

game-name-duel = Duelo
game-description-duel = Carga, bloquea o ataca, a la vez y en secreto. Gana quien quede en pie.

game-name-words = Cruzaletras
game-description-words = Pon una letra cada vez, reclama las palabras que completes y deja que vote la mesa.

game-name-four-in-a-row = Cuatro en raya
game-description-four-in-a-row = Una ficha por turno. Gana quien primero alinee cuatro en horizontal, vertical o diagonal.
