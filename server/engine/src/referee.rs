//! Runs one match for a room, a script or a test, and enforces the game contract.
//!
//! It refuses inputs that the rules must never get (from a player who has left, or after the end),
//! checks what the rules return, turns a panic into a [`Crash`], and keeps the timer.

use std::collections::{BTreeMap, BTreeSet};
use std::panic::{AssertUnwindSafe, catch_unwind};

use parlor_shared::game::{
    Audience, Bot, BotTurn, CommandSpec, Crash, Event, Failure, GameId, HostLook, Input, JsonText,
    Level, Match, Outcome, Phrase, Presence, Progress, PublicView, Scoresheet, Seat, Setup, Timer,
};
use parlor_shared::limits::ROOM_PAGE;
use parlor_shared::protocol::{Countdown, Refusal};
use serde_json::Value;

use crate::catalogue::GameVersion;

/// No game needs a shorter timer, and one would keep the room's thread busy.
const SHORTEST_TIMER_MS: u64 = 100;
/// A day. It also keeps deadlines within the numbers that JavaScript can hold.
const LONGEST_TIMER_MS: u64 = 24 * 3600 * 1000;

/// Why an input had no effect.
#[derive(Clone, Debug, PartialEq)]
pub enum Rejection {
    Refused(Refusal),
    /// The match cannot go on.
    Crashed(Crash),
}

impl From<Refusal> for Rejection {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<Crash> for Rejection {
    fn from(crash: Crash) -> Self {
        Self::Crashed(crash)
    }
}

pub type Events = Vec<Event<Phrase>>;

pub struct Referee {
    game: GameId,
    commands: Vec<CommandSpec>,
    command_arguments: bool,
    timed_moves: bool,
    has_presenter_view: bool,
    needs_only_top_five: bool,
    /// What the rules know of the host, if they want to know.
    is_host_here: Option<bool>,
    rules: Box<dyn Match>,
    left: Vec<bool>,
    skips_away: bool,
    /// The seats that the rules know to be away.
    absent: BTreeMap<Seat, Presence>,
    /// The most seats that the match can have, counting latecomers.
    max_seats: u16,
    bots: Vec<Bot>,
    turn: u32,
    countdown: Option<Countdown>,
    outcome: Option<Outcome>,
    /// See [`Self::take_private_movers`].
    private_movers: Option<BTreeSet<Seat>>,
}

impl Referee {
    /// `now` is in milliseconds, on any clock, as long as later calls use the same one.
    pub fn start(
        game_version: &GameVersion,
        setup: &Setup,
        now: u64,
    ) -> Result<(Self, Events), Rejection> {
        Self::begin(game_version, setup, now, || game_version.rules.start(setup))
    }

    /// Starts a match that has been played before. Call [`end_replay`](Self::end_replay) to play on.
    pub fn start_replay(
        game_version: &GameVersion,
        setup: &Setup,
        now: u64,
    ) -> Result<(Self, Events), Rejection> {
        Self::begin(game_version, setup, now, || game_version.rules.start_replay(setup))
    }

    pub fn end_replay(&mut self) {
        self.rules.end_replay();
    }

    /// The latest exception that the match has survived, in words for the game's author.
    pub fn take_exception(&mut self) -> Option<String> {
        self.rules.take_exception()
    }

    fn begin(
        game_version: &GameVersion,
        setup: &Setup,
        now: u64,
        start: impl FnOnce() -> Result<(Box<dyn Match>, Progress), Failure>,
    ) -> Result<(Self, Events), Rejection> {
        let manifest = game_version.manifest();
        let game = manifest.id.clone();
        let started = catch_panic(start);
        let (rules, progress) = started.map_err(|failure| rejection(&game, failure))?;
        let mut referee = Self {
            game,
            commands: manifest.commands.clone(),
            command_arguments: manifest.command_arguments,
            timed_moves: manifest.timed_moves,
            has_presenter_view: manifest.presenter_view,
            needs_only_top_five: manifest.top_five,
            is_host_here: rules.waits_for_host().then_some(false),
            rules,
            left: vec![false; setup.seats.into()],
            skips_away: manifest.skips_away,
            absent: BTreeMap::new(),
            max_seats: if manifest.latecomers { manifest.max_players } else { setup.seats },
            bots: setup.bots.clone(),
            turn: 0,
            countdown: None,
            outcome: None,
            private_movers: None,
        };
        let events = referee.accept(progress, now)?;
        Ok((referee, events))
    }

    pub fn apply(&mut self, input: &Input, now: u64) -> Result<Events, Rejection> {
        self.admit(input)?;
        if *input == Input::TimeUp {
            self.countdown = None;
        }
        let applied = catch_panic(|| self.rules.apply(input));
        let progress = match (applied, input) {
            (Ok(progress), _) => progress,
            (
                Err(
                    Failure::Refused(_) | Failure::Malformed | Failure::NotAwaited | Failure::Threw,
                ),
                Input::Leave { .. }
                | Input::Join { .. }
                | Input::Presence { .. }
                | Input::Host { .. }
                | Input::TimeUp,
            ) => {
                return Err(Crash(
                    "the rules refused a leave, a latecomer, an absence or a timer".into(),
                )
                .into());
            }
            (Err(failure), _) => return Err(rejection(&self.game, failure)),
        };
        match input {
            Input::Leave { seat } => {
                self.left[seat.index()] = true;
                self.absent.remove(seat);
            }
            Input::Presence { seat, presence: Presence::Here } => drop(self.absent.remove(seat)),
            Input::Presence { seat, presence } => drop(self.absent.insert(*seat, *presence)),
            Input::Join { .. } => self.left.push(false),
            Input::Host { is_here } => self.is_host_here = Some(*is_here),
            _ => {}
        }
        match (self.private_mover(input, &progress), &mut self.private_movers) {
            (Some(seat), Some(movers)) => drop(movers.insert(seat)),
            (_, movers) => *movers = None,
        }
        Ok(self.accept(progress, now)?)
    }

    /// The seats that have moved since the last call, if nothing has changed but their own views
    /// and whether they are awaited. `None` if anything else may have.
    pub fn take_private_movers(&mut self) -> Option<BTreeSet<Seat>> {
        let from_now_on = self.rules.has_private_moves().then(BTreeSet::new);
        std::mem::replace(&mut self.private_movers, from_now_on)
    }

    fn private_mover(&self, input: &Input, progress: &Progress) -> Option<Seat> {
        let Input::Move { seat, .. } = *input else { return None };
        let is_private = progress.turn == self.turn
            && progress.outcome.is_none()
            && progress.step.events.iter().all(|event| event.audience == Audience::Only(seat));
        is_private.then_some(seat)
    }

    /// A move that is made now, with its time if the rules want that.
    pub fn timed(&self, seat: Seat, action: Value, now: u64) -> Input {
        let elapsed = self.countdown.map_or(0, |timer| now.saturating_sub(timer.starts_at));
        Input::Move { seat, action, elapsed_ms: self.timed_moves.then_some(elapsed) }
    }

    /// What tells the rules whether the host is there, unless they know it or do not want to.
    pub fn host_news(&self, is_here: bool) -> Option<Input> {
        (self.is_host_here == Some(!is_here)).then_some(Input::Host { is_here })
    }

    pub fn seats(&self) -> usize {
        self.left.len()
    }

    /// Whether the match has more seats than a page, and its game's screen can do with five rows.
    pub fn is_hall(&self) -> bool {
        self.needs_only_top_five && self.seats() > ROOM_PAGE
    }

    /// Whether this is a seat of the match whose player has not left.
    pub fn is_playing(&self, seat: Seat) -> bool {
        self.left.get(seat.index()) == Some(&false)
    }

    pub fn absent(&self) -> &BTreeMap<Seat, Presence> {
        &self.absent
    }

    /// The seat that a latecomer would take, if the match can have another.
    pub fn next_seat(&self) -> Option<Seat> {
        Some(Seat(self.seats() as u16)).filter(|seat| self.can_seat(*seat))
    }

    pub fn can_seat(&self, latecomer: Seat) -> bool {
        latecomer.0 < self.max_seats && self.outcome.is_none()
    }

    pub fn bots(&self) -> &[Bot] {
        &self.bots
    }

    pub fn level_of(&self, seat: Seat) -> Option<Level> {
        self.bots.iter().find(|bot| bot.seat == seat).map(|bot| bot.level)
    }

    pub fn turn(&self) -> u32 {
        self.turn
    }

    /// [`Input::TimeUp`] is due at its end. A match has only this one timer, so none can be stale.
    pub fn countdown(&self) -> Option<Countdown> {
        self.countdown
    }

    /// A move's time is stored with it, so this cannot change a replay.
    pub fn set_countdown(&mut self, countdown: Option<Countdown>) {
        self.countdown = countdown;
    }

    pub fn phase(&self) -> Option<&str> {
        self.rules.phase()
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    pub fn public_view(&mut self) -> Result<PublicView, Crash> {
        let public = catch_panic(|| self.rules.public_view())?;
        self.checked(public)
    }

    pub fn public_text(&mut self) -> Result<PublicView<JsonText>, Crash> {
        let public = catch_panic(|| self.rules.public_text())?;
        self.checked(public)
    }

    fn checked<V>(&self, public: PublicView<V>) -> Result<PublicView<V>, Crash> {
        let standings = public.standings.len();
        let seats = self.seats();
        if standings != seats {
            return Err(Crash(format!("the rules gave {standings} standings for {seats} seats")));
        }
        // JSON cannot hold NaN or infinity, and scores are multiplied when they are rounded.
        if !public.standings.iter().all(|standing| standing.score.abs() < 1e15) {
            return Err(Crash("a score is not a number between -1e15 and 1e15".into()));
        }
        Ok(public)
    }

    pub fn is_awaited(&mut self, seat: Seat) -> Result<bool, Crash> {
        catch_panic(|| self.rules.is_awaited(seat))
    }

    pub fn seat_view(&mut self, seat: Seat) -> Result<Value, Crash> {
        catch_panic(|| self.rules.seat_view(seat))
    }

    pub fn legal_moves(&mut self, seat: Seat) -> Result<Vec<Value>, Crash> {
        catch_panic(|| self.rules.legal_moves(seat))
    }

    /// The move of a bot whose seat is awaited. Having none is a crash, or the match would wait for ever.
    pub fn bot_move(&mut self, Bot { seat, level }: Bot, seed: u64) -> Result<Value, Crash> {
        let action = catch_panic(|| self.rules.bot_move(BotTurn { seat, level, seed }))?;
        action
            .ok_or_else(|| Crash(format!("the bot in seat {} is awaited, and has no move", seat.0)))
    }

    pub fn host_view(&mut self, look: &HostLook) -> Result<Value, Crash> {
        catch_panic(|| self.rules.host_view(look))
    }

    /// `None` if the manifest declares none.
    pub fn presenter_view(&mut self) -> Result<Option<Value>, Crash> {
        let look = HostLook { query: Value::Null, is_presenter: true };
        self.has_presenter_view.then(|| self.host_view(&look)).transpose()
    }

    pub fn pictures(&self) -> Result<Vec<String>, Crash> {
        catch_panic(|| Ok(self.rules.pictures()))
    }

    pub fn scoresheet(&self) -> Result<Scoresheet, Crash> {
        catch_panic(|| Ok(self.rules.scoresheet()))
    }

    fn admit(&self, input: &Input) -> Result<(), Refusal> {
        match input {
            _ if self.outcome.is_some() => Err(Refusal::NoMatch),
            Input::Move { seat, .. } | Input::Leave { seat } | Input::Presence { seat, .. }
                if !self.is_playing(*seat) =>
            {
                Err(Refusal::NotPlaying)
            }
            Input::Presence { .. } if !self.skips_away => Err(Refusal::NotAway),
            Input::Join { seat } if self.next_seat() != Some(*seat) => Err(Refusal::RoomFull),
            Input::TimeUp if self.countdown.is_none() => Err(Refusal::TooLate),
            Input::Host { .. } if self.is_host_here.is_none() => Err(Refusal::NotAway),
            Input::Command { name, argument, .. }
                if !self.takes_command(name, argument.is_some()) =>
            {
                Err(Refusal::UnknownCommand)
            }
            _ => Ok(()),
        }
    }

    fn takes_command(&self, name: &str, has_argument: bool) -> bool {
        let declared = self.commands.iter().find(|command| command.id == name);
        declared.is_some_and(|command| !has_argument || command.argument || self.command_arguments)
    }

    fn accept(&mut self, progress: Progress, now: u64) -> Result<Events, Crash> {
        let Progress { step, turn, mut outcome } = progress;
        let addressed = step.events.iter().filter_map(|event| match &event.audience {
            Audience::Everyone => None,
            Audience::About(seat) | Audience::Only(seat) => Some(seat),
        });
        let winners = outcome.iter().flat_map(|outcome| &outcome.winners);
        if let Some(seat) = addressed.chain(winners).find(|seat| seat.index() >= self.seats()) {
            return Err(Crash(format!("the rules named seat {}, which does not exist", seat.0)));
        }
        if let Some(outcome) = &mut outcome {
            outcome.winners.sort_unstable();
            outcome.winners.dedup();
            for (seat, _) in self.absent.iter().filter(|(_, it)| **it == Presence::LongAway) {
                self.left[seat.index()] = true;
                outcome.winners.retain(|winner| winner != seat);
            }
        }
        self.countdown = match step.timer {
            _ if outcome.is_some() => None,
            Timer::Keep => self.countdown,
            Timer::Clear => None,
            Timer::Set(ms) => Some(Countdown {
                starts_at: now,
                ends_at: now + ms.clamp(SHORTEST_TIMER_MS, LONGEST_TIMER_MS),
            }),
        };
        self.turn = turn;
        self.outcome = outcome;
        Ok(step.events)
    }
}

fn rejection(game: &GameId, failure: Failure) -> Rejection {
    match failure {
        Failure::Refused(reason) => Refusal::Game { game: game.clone(), reason }.into(),
        Failure::Malformed => Refusal::MalformedMove.into(),
        Failure::NotAwaited => Refusal::NotAwaited.into(),
        Failure::Threw => Refusal::RulesThrew.into(),
        Failure::Crashed(crash) => crash.into(),
    }
}

/// Unwind safety holds because a match that has crashed is never used again.
fn catch_panic<T, E: From<Crash>>(call: impl FnOnce() -> Result<T, E>) -> Result<T, E> {
    catch_unwind(AssertUnwindSafe(call)).unwrap_or_else(|panic| {
        let owned = panic.downcast_ref::<String>().map(String::as_str);
        let message = owned.or(panic.downcast_ref::<&str>().copied()).unwrap_or("no message");
        Err(Crash(format!("the rules panicked: {message}")).into())
    })
}
