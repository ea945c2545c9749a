game-name-quiz = Quiz
game-description-quiz = Every answer is a number, and the closest guess takes the point.

quiz-option-rounds = Questions
quiz-option-move-seconds = Time to answer
quiz-option-reveal-seconds = Pause after each question
quiz-option-shuffle = Shuffle the questions
quiz-option-by-hand = The host starts each question
quiz-option-by-rank = Points by rank of closeness

## Events

quiz-event-asked = Question { $number } of { $rounds }: { $text }
quiz-event-you-answered = You answered { $guess }.
quiz-event-revealed = The right answer to question { $number } is { $answer }.
quiz-event-won = { $seat } was closest with { $guess } and gets the point. Total: { $total }.
quiz-event-tied = { $seat } tied for closest with { $guess } and gets 1/{ $ways } of the point. Total: { $total }.
quiz-event-missed = { $seat } answered { $guess }. Total: { $total }.
quiz-event-placed =
    { $points ->
        [one] { $seat } came in place { $place } with { $guess } and gets { $points } point. Total: { $total }.
       *[other] { $seat } came in place { $place } with { $guess } and gets { $points } points. Total: { $total }.
    }
quiz-event-joined = { $seat } joins the quiz from the next question, with 0 points.
quiz-event-silent = { $seat } did not answer. Total: { $total }.
quiz-event-left = { $seat } left the quiz, and their total is now 0.
quiz-event-last-player = Only { $seat } is left, so the quiz ends.
quiz-event-dropped = The host threw out question { $number }, so nobody scores for it.
quiz-event-ended-early = The host ended the quiz early.
quiz-event-by-hand = The host now starts each question.
quiz-event-automatic = Each question now follows by itself.

## Refusals

quiz-refusal-no-questions = There are no questions to ask.
quiz-refusal-broken-question = Question { $number } needs a text and an answer that is a number in quotes.
quiz-refusal-not-a-number = Answer with a number, such as 42, -7 or 3.5.
quiz-refusal-too-many-digits = An answer has at most { $max } digits.
quiz-refusal-ambiguous-comma = That comma could mean thousands or decimals. Leave it out, or use a point for decimals.
quiz-refusal-already-answered = You have already answered this question.
quiz-refusal-already-graded = Too late: this question has been graded.
quiz-refusal-nothing-to-skip = Only the pause after a question can be skipped.
quiz-refusal-write-it-out = Write the whole number in digits, such as 2000000 for two million or -44 for 44 BC.
quiz-refusal-joined-late = You came in during this question. You play from the next one.
quiz-refusal-only-for-bots = Only a bot can have its guess drawn for it.
quiz-refusal-no-such-command = The quiz has no such command.

## The screen

quiz-progress = Question { $number } of { $rounds }
quiz-your-answer = Your answer
quiz-flip-sign = Plus or minus
quiz-answer = Answer
quiz-locked = Locked in
quiz-answered-count = { $answered } of { $players } have answered
quiz-abandoned = The match ended before this question was graded.
quiz-previous = Previous question
quiz-skip = Next question

quiz-right-answer = The right answer
quiz-nobody-answered = Nobody answered, so nobody scores.
quiz-you-won = You were closest!
quiz-one-won = { $name } was closest.
quiz-someone-won = The closest guess was { $guess }.
quiz-two-tied = { $one } and { $other } tie, and split the point.
quiz-you-tied = You tied for closest! { $count } players split the point.
quiz-many-tied = { $count } players tie, and split the point.

quiz-guesses = Everyone’s guesses
quiz-points =
    { $ways ->
        [1] +1
       *[other] +1/{ $ways }
    }
quiz-exact = spot on
quiz-under = { $by } under
quiz-over = { $by } over
quiz-no-answer = no answer
quiz-far-off = far off
