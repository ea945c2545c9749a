//! What each input does. [`flow`] leads from question to question, and [`commands`] is the host's.

mod commands;
mod flow;
mod marking;
mod player;
mod views;

use parlor_shared::game::{
    self, Game, HostLook, Outcome, Presence, Scoresheet, Seat, Setup, Sight, Standing,
};
use parlor_shared::question::{QuestionKind, SetQuestion};
use serde::Deserialize;
use serde_json::Value;

use self::player::Player;
use crate::counted::Counted;
use crate::grading::Graded;
use crate::reply::Reply;
use crate::{
    Adjusted, Command, Detail, Event, HostQuery, Move, Options, Phase, Prompt, Question, Refusal,
    Reveal, Scoring, ScoringOption, SeatView, View, bot, options,
};

type Step = game::Step<Event>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Host {
    /// As in a script.
    Nobody,
    Here,
    Away,
}

#[derive(Clone, Debug)]
pub struct Quiz {
    options: Options,
    scoring: Scoring,
    seed: u64,
    /// Never empty.
    questions: Vec<Question>,
    current: usize,
    prompt: Prompt,
    phase: Phase,
    reveal: Option<Reveal>,
    dropped: Option<usize>,
    players: Vec<Player>,
    /// Both are kept as running counts, so that the cost of an answer does not grow with the
    /// players.
    unanswered: usize,
    latecomers: usize,
    /// In the order in which they were asked.
    counted: Vec<Counted>,
    corrections: u32,
    adjustments: Vec<Adjusted>,
    host: Host,
    outcome: Option<Outcome>,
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
            let written = SetQuestion::deserialize(item).ok();
            let question = written.and_then(|written| Question::try_from(&written).ok());
            question.ok_or(Refusal::BrokenQuestion { number })
        });
        let questions: Vec<_> = questions.collect::<Result<_, _>>()?;
        if questions.is_empty() {
            return Err(Refusal::NoQuestions);
        }
        let scoring = match setup.options.scoring {
            ScoringOption::Chosen(scoring) => scoring,
            ScoringOption::Auto => options::suited_to(&written(&setup.content)),
        };
        let by_rank = setup.options.by_rank && scoring == Scoring::Closest;
        let players = Seat::all(setup.seats.into()).map(|seat| Player {
            bot: setup.bots.iter().find(|bot| bot.seat == seat).map(|bot| bot.level),
            ..Player::default()
        });
        let mut quiz = Self {
            options: Options { by_rank, ..setup.options },
            scoring,
            seed: setup.seed,
            prompt: flow::prompt(&questions, 0, scoring, setup.seed),
            questions,
            current: 0,
            phase: Phase::Open,
            reveal: None,
            dropped: None,
            players: players.collect(),
            unanswered: 0,
            latecomers: 0,
            counted: Vec::new(),
            corrections: 0,
            adjustments: Vec::new(),
            host: Host::Nobody,
            outcome: None,
        };
        let mut step = Step::new();
        quiz.ask(0, &mut step);
        Ok((quiz, step))
    }

    fn default_options(content: &[Value]) -> game::Options {
        options::default_options(&written(content))
    }

    fn play(&mut self, seat: Seat, action: Move) -> Result<Step, Refusal> {
        self.play_timed(seat, action, 0)
    }

    fn play_timed(&mut self, seat: Seat, action: Move, elapsed_ms: u64) -> Result<Step, Refusal> {
        if self.is_late(seat) {
            return Err(Refusal::JoinedLate);
        }
        if self.phase != Phase::Open {
            return Err(Refusal::AlreadyGraded);
        }
        let was_awaited = self.awaits(seat);
        let player = &mut self.players[seat.index()];
        if player.answer.is_some() {
            return Err(Refusal::AlreadyAnswered);
        }
        let reply = match action {
            Move::Draw => {
                let level = player.bot.ok_or(Refusal::OnlyForBots)?;
                let dice = bot::dice(self.seed, self.current, seat);
                bot::reply(&self.questions[self.current].key, &self.prompt, level, dice)
            }
            action => Reply::of(action, &self.prompt)?,
        };
        let guess = reply.in_words(&self.prompt).to_string();
        player.answer = Some(Graded::new(seat, reply, elapsed_ms));
        self.unanswered -= usize::from(was_awaited);
        let mut step = Step::new();
        step.whisper(seat, Event::YouAnswered { guess });
        if self.unanswered == 0 {
            self.grade(&mut step);
        }
        Ok(step)
    }

    fn has_private_moves(&self) -> bool {
        true
    }

    fn leave(&mut self, seat: Seat) -> Step {
        self.unanswered -= usize::from(self.awaits(seat));
        self.latecomers -= usize::from(self.is_late(seat));
        self.players[seat.index()].leave(self.current + usize::from(self.phase != Phase::Open));
        let mut step = Step::new();
        step.report(seat, Event::Left { seat });

        let first_two: Vec<_> = self.remaining_players().map(|(seat, _)| seat).take(2).collect();
        if let [seat] = first_two[..] {
            step.announce(Event::LastPlayer { seat });
            self.finish();
        } else if self.phase == Phase::Open && self.unanswered == 0 {
            self.grade(&mut step);
        }
        step
    }

    fn join(&mut self, seat: Seat) -> Step {
        self.players.push(Player { first_question: self.current + 1, ..Player::default() });
        self.latecomers += 1;
        let mut step = Step::new();
        step.report(seat, Event::Joined { seat });
        step
    }

    fn presence(&mut self, seat: Seat, presence: Presence) -> Step {
        let was_awaited = self.awaits(seat);
        self.players[seat.index()].presence = presence;
        self.unanswered += usize::from(self.awaits(seat));
        self.unanswered -= usize::from(was_awaited);
        let mut step = Step::new();
        if was_awaited && self.unanswered == 0 {
            self.grade(&mut step);
        }
        step
    }

    fn waits_for_host(&self) -> bool {
        self.questions.iter().any(|question| question.key.kind() == QuestionKind::Text)
    }

    fn host_presence(&mut self, is_here: bool) -> Step {
        let was_waiting = self.waits_for_marking();
        self.host = if is_here { Host::Here } else { Host::Away };
        let mut step = Step::new();
        self.follow_marking(was_waiting, &mut step);
        step
    }

    fn time_up(&mut self) -> Step {
        let mut step = Step::new();
        match self.phase {
            Phase::Open => self.grade(&mut step),
            Phase::Graded => self.advance(&mut step),
            Phase::Abandoned => {}
        }
        step
    }

    fn command(&mut self, name: &str) -> Result<Step, Refusal> {
        self.command_with(name, &Value::Null)
    }

    fn command_with(&mut self, name: &str, argument: &Value) -> Result<Step, Refusal> {
        let command = Command::ALL.into_iter().find(|command| command.name() == name);
        self.run_command(command.ok_or(Refusal::NoSuchCommand)?, argument)
    }

    /// A question and its reveal are a turn each.
    fn turn(&self) -> u32 {
        self.current as u32 * 2 + u32::from(self.phase != Phase::Open)
    }

    fn view(&self) -> View {
        self.public_view()
    }

    fn seat_view(&self, seat: Seat) -> SeatView {
        self.own_view(seat)
    }

    fn standing(&self, seat: Seat) -> Standing<Detail> {
        let score = self.players[seat.index()].total.shown();
        Standing { score, awaited: self.awaits(seat), detail: self.detail(seat) }
    }

    fn host_view(&self, look: &HostLook) -> Value {
        let query = HostQuery::deserialize(&look.query).unwrap_or_default();
        serde_json::to_value(self.hosts_view(query, look.is_presenter)).unwrap_or_default()
    }

    fn pictures(&self) -> Vec<String> {
        self.shown_pictures()
    }

    fn legal_moves(&self, seat: Seat) -> Vec<Move> {
        let choices = &self.prompt.choices;
        let typed = |texts: &[&str]| texts.iter().map(|&text| Move::Answer(text.into())).collect();
        match self.prompt.kind {
            _ if !self.awaits(seat) => Vec::new(),
            QuestionKind::Number => typed(&["-1.5", "0", "10", "250", "1990"]),
            QuestionKind::Text => typed(&["yes", "No", "no!"]),
            QuestionKind::Choice | QuestionKind::Poll => {
                choices.iter().map(|choice| Move::Pick(vec![choice.clone()])).collect()
            }
            QuestionKind::Order => {
                let reversed = choices.iter().rev().cloned().collect();
                vec![Move::Order(choices.clone()), Move::Order(reversed)]
            }
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome.clone()
    }

    fn bot(_: Sight<Self>) -> Option<Move> {
        Some(Move::Draw)
    }

    fn scoresheet(&self) -> Scoresheet {
        self.sheet()
    }
}

fn written(content: &[Value]) -> Vec<SetQuestion> {
    content.iter().filter_map(|item| SetQuestion::deserialize(item).ok()).collect()
}
