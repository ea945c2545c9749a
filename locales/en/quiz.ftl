quiz-option-rounds = Questions
quiz-option-move-seconds = Time to answer
quiz-option-reveal-seconds = Pause after each question
quiz-option-scoring = Scoring
quiz-option-scoring-auto = What suits the questions
quiz-option-scoring-closest = Closest number wins
quiz-option-scoring-right = Every right answer
quiz-option-scoring-speed = Right and quick
quiz-option-shuffle = Shuffle the questions
quiz-option-by-hand = The host starts each question
quiz-option-by-rank = Points by rank of closeness

## How to play

quiz-how-1 = Tap a choice, tick several, sort them, or type a word or a number. What you have entered is sent when time runs out.
quiz-how-2 = Nobody sees your answer until all are in. A right one scores, and if the quiz goes by speed, a quick one scores more.
quiz-how-3 = In a quiz of numbers the closest guess takes the point, from above or below. Players who tie share it.
quiz-how-4 = After the last question, the highest total wins.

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
quiz-event-joined = { $seat } joins the quiz with 0 points.
quiz-event-silent = { $seat } did not answer. Total: { $total }.
quiz-event-left = { $seat } left the quiz, and their total is now 0.
quiz-event-last-player = Only { $seat } is left, so the quiz ends.
quiz-event-dropped = The host skipped question { $number }, so nobody scores for it.
quiz-event-round-began = A new round: { $title }
quiz-event-poll-closed = Poll { $number } is closed.
quiz-event-right = { $seat } was right, for +{ $points }. Total: { $total }.
quiz-event-wrong = { $seat } was wrong. Total: { $total }.
quiz-event-accepted = The host accepted “{ $answer }” for question { $number }.
quiz-event-rejected = The host rejected an answer to question { $number }.
quiz-event-corrected = The host corrected question { $number }. The right answer is { $answer }.
quiz-event-adjusted = The host changed { $seat }’s points by { $points }: { $reason }. Total: { $total }.
quiz-event-ended-early = The host ended the quiz early.
quiz-event-by-hand = The host now starts each question.
quiz-event-automatic = Each question now follows by itself.

## Refusals

quiz-refusal-no-questions = There are no questions to ask.
quiz-refusal-broken-question = Question { $number } cannot be asked. It needs a text, and an answer or choices of its kind, in quotes.
quiz-refusal-not-a-number = Answer with a number, such as 42, -7 or 3.5.
quiz-refusal-too-many-digits = An answer has at most { $max } digits.
quiz-refusal-ambiguous-comma = That comma could mean thousands or decimals. Leave it out, or use a point for decimals.
quiz-refusal-already-answered = You have already answered this question.
quiz-refusal-already-graded = Too late: this question has been graded.
quiz-refusal-nothing-to-skip = Only the pause after a question can be skipped.
quiz-refusal-write-it-out = Write the whole number in digits, such as 2000000 for two million or -44 for 44 BC.
quiz-refusal-joined-late = You came in during this question, so you cannot answer it.
quiz-refusal-only-for-bots = Only a bot can have its guess drawn for it.
quiz-refusal-empty-answer = Give an answer first.
quiz-refusal-answer-too-long = An answer has at most { $max } characters.
quiz-refusal-no-such-choice = That is not one of the choices.
quiz-refusal-pick-one = Pick just one.
quiz-refusal-order-all = Put every choice in the order, once.
quiz-refusal-other-kind = This question takes another kind of answer.
quiz-refusal-bad-argument = That command lacks something that it needs.
quiz-refusal-not-graded = Question { $number } has not been graded, or was skipped.
quiz-refusal-no-such-answer = Nobody gave that answer.
quiz-refusal-bad-key = That cannot be this question’s answer.
quiz-refusal-no-such-player = That player is not in the quiz.
quiz-refusal-bad-points = Give or take up to { $max } points, with at most two decimals.
quiz-refusal-bad-reason = Give a reason, of at most { $max } characters.
quiz-refusal-no-such-command = The quiz has no such command.

## The question

quiz-progress = Question { $number } of { $rounds }
quiz-new-round = New round
quiz-no-points = No points
quiz-points-times = Points × { $times }
quiz-hint-all = Tick all that are right
quiz-hint-order = Put them in order
quiz-hint-text = Type your answer
quiz-hint-poll = A poll: no answer is wrong
quiz-hint-closest = The closest guess scores
quiz-enlarge = Enlarge the picture
quiz-shrink = Back to the question
quiz-move-up = Move { $choice } up
quiz-move-down = Move { $choice } down
quiz-moved = { $choice } is now in place { $place }.
quiz-your-answer = Your answer
quiz-flip-sign = Plus or minus
quiz-answer = Answer
# Under the answer field while the player types. $amount is the number, with its unit if it has one.
quiz-reads-as = Reads as { $amount }
quiz-reads-nothing = That does not read as a number
quiz-reads-too-long = That has more than { $max } digits
quiz-reads-words = Write the whole number in digits
quiz-paused = You can answer when the quiz goes on
quiz-locked = Locked in
quiz-late = You play from the next question.
quiz-too-late = This is the last question. You can play in the next match.
quiz-in-unit = Answer in { $unit }
quiz-answered-count = { $answered } of { $players } have answered
quiz-dropped = Question { $number } was skipped, and does not count.
quiz-abandoned = The match ended before this question was graded.
quiz-previous = Previous question
# The number follows.
quiz-previous-answer = Previous answer:

## The reveal

quiz-right-answer = The right answer
quiz-right-order = The right order
quiz-votes = The votes
quiz-vote-count =
    { $count ->
        [one] { $count } vote
       *[other] { $count } votes
    }
quiz-right-count = { $right } of { $answers } got it right.
quiz-tolerance = give or take { $amount }
quiz-picks = How many gave each answer
quiz-in-place = How many had each in its place
quiz-mark-right = right
quiz-mark-wrong = wrong
quiz-you-right = Right!
quiz-you-wrong = Wrong
quiz-you-missed = No answer
quiz-you-voted = Your vote is in
quiz-you-said = You answered:
quiz-gained =
    { $points ->
        [one] +{ $points } point
       *[other] +{ $points } points
    }
quiz-being-marked = The host is checking the answers, and may accept more.
# $points is such as “2 points”. The host's reason follows.
quiz-points-given = The host gave { $name } { $points }:
quiz-points-taken = The host took { $points } from { $name }:
quiz-a-player = a player
quiz-nobody-answered = Nobody answered, so nobody scores.
quiz-you-won = You were closest!
quiz-one-won = { $name } was closest with { $guess }.
quiz-someone-won = The closest guess was { $guess }.
quiz-two-tied = { $one } and { $other } tie for closest.
quiz-you-tied = You are one of { $count } who tie for closest!
quiz-many-tied = { $count } players tie for closest.
quiz-far-off = far off

# Three narrow columns on a phone.
quiz-your-guess = Your guess
quiz-your-points = Points
quiz-your-place = place { $place } of { $guesses }
quiz-your-rank = Your rank
quiz-rank-of = { $rank } of { $players }
quiz-total =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }

quiz-leaders = Top of the table
quiz-every-answer = Every answer
quiz-leaders-answers = The top five’s answers
quiz-guesses = Everyone’s guesses
quiz-gain = +{ $points }
quiz-share = +{ $points }/{ $ways }
quiz-exact = spot on
quiz-under = { $by } under
quiz-over = { $by } over
quiz-no-answer = no answer
