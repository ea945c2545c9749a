# What a room keeps over its matches: standings, teams, a line-up and taking turns.

## Standings

standings-title = Standings
standings-matches =
    { $count ->
        [one] 1 match
       *[other] { $count } matches
    }
standings-by-scores = The scores of all matches add up.
standings-by-wins = A win is 1 point, and a draw ½.
standings-by-legs = Each game gives up to 100 points, by the share of the others that you beat in it.
standings-by-teams = A team scores the average of its players.
standings-leg-total = { $game }: { $total }
standings-adjusted = { $name }: { $points } in { $game } ({ $reason })
standings-struck-count =
    { $count ->
        [one] 1 match is struck, and does not count.
       *[other] { $count } matches are struck, and do not count.
    }
standings-your-team = your team
standings-none = No match counts yet.

## Correcting them

standings-correct = Correct the standings
standings-match-list = Matches
standings-match = Match { $number }: { $game }
standings-match-best = Best: { $names }
standings-strike = Strike
standings-restore = Restore
standings-adjust = Adjust
standings-adjust-leg = In the game
standings-adjust-points = Points
standings-adjust-reason = Reason, which everyone sees
standings-give = Give
standings-take = Take
standings-afresh = Start afresh
standings-afresh-loss = Everyone's points are cleared for good. The teams and the line-up stay.

## Teams

teams-title = Teams
teams-pick = Pick your team
teams-yours = You play for { $team }.
teams-change = Change team
teams-unpicked = Whoever has no team when a match starts joins the smallest.
teams-size =
    { $count ->
        [one] 1 player
       *[other] { $count } players
    }
teams-hint = With teams on, the standings are by team. Matches played before then do not count for them.
teams-numbered = Team { $number }
teams-name = Name of team { $number }
teams-add = Add a team
teams-on = Turn teams on
teams-save = Save the teams
teams-off = Turn teams off
teams-off-loss = The teams and their points go. The standings show each player's own points again.
teams-removed-loss = The points of { $names } go with the team.
teams-members = Who plays where
teams-deal = Deal evenly
teams-deal-loss = Everyone is put in a team at random, also those who have one.
teams-of = Team of { $name }
teams-none = No team yet

## The line-up

line-up-title = Line-up
line-up-hint = These follow the room's present game, each with its own options and questions or cards.
line-up-now = Now
line-up-add = Add a game
line-up-add-verb = Add
line-up-change-title = Change a game of the line-up
line-up-numbered = { $number }. { $game }
line-up-options = Options
line-up-questions = Questions
line-up-deck = Deck
line-up-set =
    { $count ->
        [one] “{ $title }”, 1 question
       *[other] “{ $title }”, { $count } questions
    }
line-up-cards =
    { $count ->
        [one] 1 card of your own
       *[other] { $count } cards of your own
    }
line-up-up = Move up
line-up-down = Move down
line-up-play = Play this next
line-up-remove-loss = Its options go, and the questions or cards that you gave it.
line-up-next = Next: { $game }
line-up-up-next = Up next
line-up-then = Then: { $games }

## Taking turns

evening-turns-everyone-once = Everyone plays once
evening-turns-round-robin = Round robin
evening-turns-knock-out = Knock-out
heats-title = Taking turns
heats-number = Heat { $number } of { $total }
heats-round = Round { $number }
heats-quarter-final = Quarter-final
heats-semi-final = Semi-final
heats-final = Final
heats-pair = { $one } against { $other }
heats-you-play = You play next.
heats-you-watch = You watch this one.
heats-watching = The room takes turns. You are watching this heat.
heats-over = All heats have been played.
heats-won = { $name } wins the knock-out!
heats-start = Start the next heat
heats-all = All heats
heats-bye = Bye
heats-open = To be decided

## The evening and its end

evening-title = The evening
evening-hint = Line up more games, or play in teams.
evening-done = Done
evening-action-on = { $action }: { $title }
evening-end = End the evening
evening-champion =
    { $count ->
        [one] Champion of the evening
       *[other] Champions of the evening
    }
evening-champion-others = and others
evening-points =
    { $count ->
        [one] 1 point
       *[other] { $count } points
    }
evening-you-won = The evening is yours!
evening-team-won = Your team has won the evening!
evening-team-place = Your team finished in place { $rank } of { $total }.
evening-export = Download the evening
evening-file = Evening { $code }

## Refusals

evening-refusal-team-count = A room has { $min } to { $max } teams.
evening-refusal-team-name-length = Each team needs a name, of at most { $max } characters.
evening-refusal-team-name-twice = Two teams are called “{ $name }”. Give each its own name.
evening-refusal-no-such-team = This room has no such team.
evening-refusal-no-such-match = That match is not in the standings.
evening-refusal-not-in-leg = They did not play in that game, so they have no total to adjust.
evening-refusal-points-out-of-range = Give or take more than 0 points, and at most { $max }.
evening-refusal-reason-length = Give a reason, of at most { $max } characters.
evening-refusal-full = The standings are full. Download them, and start afresh.
evening-refusal-line-up-full = A line-up has at most { $max } games.
evening-refusal-no-such-item = That game is no longer in the line-up.
evening-refusal-no-standings = No match counts yet, so there are no standings.
evening-refusal-only-for-two = A round robin or a knock-out takes a game for two, and { $game } is not one.
evening-refusal-too-many-for-round-robin = A round robin takes at most { $max } players. Play a knock-out instead.
