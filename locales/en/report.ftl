# The report on a finished quiz.

set-no-results = There are no results for you here. Only the host of a finished quiz has its report, and only its players their answers.
results-title = Download the results
results-hint = How each player and each question did, with every answer.
results-hosted = Quizzes you hosted
results-file = Quiz results { $of }
results-action-on = { $action }: { $title }
results-xlsx = Excel
results-csv = CSV

report-title = Report
report-open = Open the report
report-own = Your answers
report-players = Players
report-empty = No question counted.
report-right-of = { $right } of { $asked } right
report-earned = had earned { $points }
report-share = { $percent }% right ({ $right } of { $asked })
report-solution = Right answer: { $answer }
report-commonest-wrong = Commonest wrong answer: { $answer } (×{ $count })
report-every-answer = Every answer
report-no-answer = no answer

## Titles on the screen, and names of sheets: at most 31 characters, and none of [ ] : * ? / \

results-questions = Questions
results-commonest = Commonest answers
results-adjustments = Points given or taken

## The headings and remarks of the spreadsheet

results-rank = Rank
results-name = Name
results-total = Total
results-question = { $number }. { $question } ({ $answer })
results-points = { $number }. Points
results-remark = Remark
results-left = left
results-bot = bot
results-hardest = Hardest questions
results-is-right = right
results-is-wrong = wrong
results-poll = { $number }. { $question }
results-right = Right
results-asked = Out of
results-adjusted = Given or taken
results-earned = Earned
results-number = Number
results-text = Question
results-solution = Right answer
results-answered = Answered
results-share = Right (%)
results-commonest-wrong = Commonest wrong answer
results-given-by = Given by
results-answer = Answer
results-reason = Reason
results-players = Players
results-matches = Matches
results-match = Match
results-game = Game
results-team = Team
results-struck = Struck
results-bye = Bye
