use std::collections::BTreeSet;

use parlor_shared::game::{self, Game, Outcome, Seat, Setup, Standing};
use serde::Deserialize;

use crate::total::Total;
use crate::{
    Decimal, Detail, Event, Move, Phase, Prompt, Question, Refusal, Reveal, SKIP, SeatView, View,
};

type Step = game::Step<Event>;

/// The room has already used `rounds` and `shuffle`, to deal the questions.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Options {
    pub move_seconds: u32,
    pub reveal_seconds: u32,
}

#[derive(Clone, Debug)]
pub struct Quiz {
    options: Options,
    /// Never empty.
    questions: Vec<Question>,
    current: usize,
    phase: Phase,
    reveal: Option<Reveal>,
    players: Vec<Player>,
    /// Counted as it goes, so that an answer costs the same in a hall as at a table.
    unanswered: usize,
    outcome: Option<Outcome>,
}

#[derive(Clone, Debug, Default)]
struct Player {
    left: bool,
    /// Secret until the question is graded.
    answer: Option<Decimal>,
    total: Total,
    graded: Detail,
}

impl Game for Quiz {
    type Options = Options;
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;
    type View = View;
    type SeatView = SeatView;
    type Detail = Detail;

    fn start(setup: Setup<Options>) -> Result<(Self, Step), Refusal> {
        let questions = (1..).zip(&setup.content).map(|(number, item)| {
            Question::deserialize(item).map_err(|_| Refusal::BrokenQuestion { number })
        });
        let questions: Vec<_> = questions.collect::<Result<_, _>>()?;
        if questions.is_empty() {
            return Err(Refusal::NoQuestions);
        }
        let mut quiz = Self {
            options: setup.options,
            questions,
            current: 0,
            phase: Phase::Open,
            reveal: None,
            players: vec![Player::default(); setup.seats.into()],
            unanswered: 0,
            outcome: None,
        };
        let mut step = Step::new();
        quiz.ask(0, &mut step);
        Ok((quiz, step))
    }

    fn play(&mut self, seat: Seat, Move::Answer(typed): Move) -> Result<Step, Refusal> {
        if self.phase != Phase::Open {
            return Err(Refusal::AlreadyGraded);
        }
        if !self.awaits(seat) {
            return Err(Refusal::AlreadyAnswered);
        }
        let guess = typed.parse()?;
        self.players[seat.index()].answer = Some(guess);
        self.unanswered -= 1;
        let mut step = Step::new();
        step.whisper(seat, Event::YouAnswered { guess });
        if self.unanswered == 0 {
            self.grade(&mut step);
        }
        Ok(step)
    }

    fn leave(&mut self, seat: Seat) -> Step {
        self.unanswered -= usize::from(self.awaits(seat));
        let player = &mut self.players[seat.index()];
        (player.left, player.answer, player.total) = (true, None, Total::default());
        let mut step = Step::new();
        step.report(seat, Event::Left { seat });

        let first_two: Vec<_> = self.remaining().map(|(seat, _)| seat).take(2).collect();
        if let [seat] = first_two[..] {
            if self.phase == Phase::Open {
                self.phase = Phase::Abandoned;
            }
            step.announce(Event::LastPlayer { seat });
            self.finish();
        } else if self.phase == Phase::Open && self.unanswered == 0 {
            self.grade(&mut step);
        }
        step
    }

    fn time_up(&mut self) -> Step {
        let mut step = Step::new();
        match self.phase {
            Phase::Open => self.grade(&mut step),
            Phase::Graded => self.ask(self.current + 1, &mut step),
            Phase::Abandoned => {}
        }
        step
    }

    fn command(&mut self, name: &str) -> Result<Step, Refusal> {
        match (name, self.phase) {
            (SKIP, Phase::Graded) => Ok(self.time_up()),
            _ => Err(Refusal::NothingToSkip),
        }
    }

    /// A question and its reveal are a turn each.
    fn turn(&self) -> u32 {
        self.current as u32 * 2 + u32::from(self.phase != Phase::Open)
    }

    fn view(&self) -> View {
        View {
            rounds: self.questions.len(),
            prompt: self.prompt(),
            phase: self.phase,
            reveal: self.reveal.clone(),
        }
    }

    fn seat_view(&self, seat: Seat) -> SeatView {
        SeatView { answer: self.players[seat.index()].answer }
    }

    fn standing(&self, seat: Seat) -> Standing<Detail> {
        let Player { total, graded, .. } = &self.players[seat.index()];
        Standing { score: total.shown(), awaited: self.awaits(seat), detail: graded.clone() }
    }

    fn legal_moves(&self, seat: Seat) -> Vec<Move> {
        let guesses = if self.awaits(seat) { &["-1.5", "0", "10", "250", "1990"][..] } else { &[] };
        guesses.iter().map(|&guess| Move::Answer(guess.into())).collect()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome.clone()
    }
}

impl Quiz {
    fn ask(&mut self, index: usize, step: &mut Step) {
        (self.current, self.phase) = (index, Phase::Open);
        self.unanswered = self.remaining().count();
        let Prompt { number, text, .. } = self.prompt();
        step.announce(Event::Asked { number, rounds: self.questions.len(), text });
        step.countdown(self.options.move_seconds);
    }

    /// Splits the point among the closest guesses, from above or below, and shows them all.
    fn grade(&mut self, step: &mut Step) {
        let answer = self.questions[self.current].answer;
        let guesses = || self.players.iter().filter_map(|player| player.answer);
        let least = guesses().map(|guess| guess.distance(answer)).min();
        let is_closest = |guess: &Decimal| Some(guess.distance(answer)) == least;
        let ways = guesses().filter(is_closest).count();
        self.phase = Phase::Graded;
        self.reveal = Some(Reveal {
            prompt: self.prompt(),
            answer,
            guesses: guesses().count(),
            winners: ways,
            closest: guesses().filter(is_closest).collect::<BTreeSet<_>>().into_iter().collect(),
        });
        step.announce(Event::Revealed { number: self.current + 1, answer });

        for (seat, player) in Seat::all(self.players.len()).zip(&mut self.players) {
            let guess = player.answer.take();
            player.graded = Detail { guess, closest: guess.as_ref().is_some_and(is_closest) };
            if player.graded.closest {
                player.total.add_share(ways);
            }
            if !player.left {
                step.report(seat, player.result(seat, ways));
            }
        }

        if self.current + 1 == self.questions.len() {
            self.finish();
        } else if self.options.reveal_seconds == 0 {
            self.ask(self.current + 1, step);
        } else {
            step.countdown(self.options.reveal_seconds);
        }
    }

    /// The highest total among the remaining players wins.
    fn finish(&mut self) {
        let totals = self.remaining().map(|(_, player)| &player.total);
        let best = totals.reduce(|best, total| if total > best { total } else { best });
        let winners = self.remaining().filter(|(_, player)| Some(&player.total) == best);
        let winners = winners.map(|(seat, _)| seat).collect();
        self.outcome = Some(Outcome { winners, content_used: self.current + 1 });
    }

    fn remaining(&self) -> impl Iterator<Item = (Seat, &Player)> {
        Seat::all(self.players.len()).zip(&self.players).filter(|(_, player)| !player.left)
    }

    fn awaits(&self, seat: Seat) -> bool {
        let player = &self.players[seat.index()];
        self.phase == Phase::Open && !player.left && player.answer.is_none()
    }

    fn prompt(&self) -> Prompt {
        let Question { text, unit, .. } = &self.questions[self.current];
        Prompt { number: self.current + 1, text: text.clone(), unit: unit.clone() }
    }
}

impl Player {
    fn result(&self, seat: Seat, ways: usize) -> Event {
        let total = self.total.shown();
        match self.graded.guess {
            None => Event::Silent { seat, total },
            Some(guess) if !self.graded.closest => Event::Missed { seat, guess, total },
            Some(guess) if ways == 1 => Event::Won { seat, guess, total },
            Some(guess) => Event::Tied { seat, guess, ways, total },
        }
    }
}
