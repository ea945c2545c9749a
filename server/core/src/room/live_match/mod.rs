//! One running match: what has happened, and what is still to be stored and shown.

mod activity;
mod attendance;
mod bots;
mod display;
mod game;
mod hall_feed;
mod match_feed;
mod records;
mod seating;

use serde_json::Value;
use std::collections::HashSet;
use std::sync::Arc;

use parlor_engine::catalogue::GameVersion;
use parlor_engine::referee::{Events, Rejection};
use parlor_shared::game::{Crash, HostLook, Input, Manifest, Outcome, Seat, Setup};
use parlor_shared::ids::{MatchId, MatchNumber, PlayerId};
use parlor_shared::protocol::{Refusal, SeatPart};

use self::attendance::Attendance;
use self::bots::Bots;
pub use self::display::MatchDisplay;
use self::display::News;
use self::game::JournaledGame;
use super::readers::Readers;
use crate::effects::Effects;
use crate::feed::Batch;
use crate::journal::{MatchHeader, Transcript};
use crate::owner::SeatOwner;
use crate::views::{self, PublicPart};

/// A match, and a round or turn of it.
pub type Moment = (MatchNumber, u32);

/// Whom a paused match is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pause {
    /// The host has paused it.
    Host,
    /// The presenter is away.
    Presenter,
    /// Too few are connected.
    Players,
}

impl Pause {
    pub fn waits_for_host(self) -> bool {
        self != Self::Players
    }
}

pub struct LiveMatch {
    id: MatchId,
    /// A latecomer's seat is added here first, and given to the rules afterwards.
    header: MatchHeader,
    /// `header.room` has changed since it was stored.
    is_room_changed: bool,
    /// A seat's name has changed since the match was last shown.
    is_renamed: bool,
    game: JournaledGame,
    /// Of the seats in `header`.
    owners: HashSet<SeatOwner>,
    /// Seats whose players have left, until that is stored.
    vacated: Vec<Seat>,
    attendance: Attendance,
    is_host_here: bool,
    pause: Option<Pause>,
    /// After a failed write, when to try storing leaves and latecomers again.
    retry_at: u64,
    bots: Bots,
    display: MatchDisplay,
    batch: Batch,
    /// They go with the next batch.
    events: Events,
    /// How many of `events` come from stored inputs.
    saved_events: usize,
}

impl LiveMatch {
    /// `players` has the person in each seat. `bot_seed` is independent of the setup's seed.
    pub fn start(
        header: MatchHeader,
        players: &[Option<PlayerId>],
        game_version: Arc<GameVersion>,
        setup: Setup,
        bot_seed: u64,
        now: u64,
    ) -> Result<Self, Rejection> {
        let (game, events) = JournaledGame::start(game_version, setup, now)?;
        Ok(Self {
            saved_events: events.len(),
            events,
            ..Self::new(header, players, game, bot_seed)
        })
    }

    /// A person's seat with no player in `players` is taken to have left.
    pub fn resume(
        header: MatchHeader,
        players: &[Option<PlayerId>],
        game_version: Arc<GameVersion>,
        transcript: Transcript,
        bot_seed: u64,
        now: u64,
    ) -> Result<Self, Crash> {
        let game = JournaledGame::resume(game_version, transcript, now)?;
        Ok(Self::new(header, players, game, bot_seed))
    }

    fn new(
        header: MatchHeader,
        players: &[Option<PlayerId>],
        game: JournaledGame,
        bot_seed: u64,
    ) -> Self {
        let seats = Seat::all(players.len()).zip(players.iter().copied());
        let empty = seats.filter(|(_, player)| player.is_none()).map(|(seat, _)| seat);
        let needs_person =
            |seat: &Seat| game.referee.is_playing(*seat) && game.referee.level_of(*seat).is_none();
        let mut display = MatchDisplay::default();
        players.iter().for_each(|player| display.add_seat(*player));
        let mut batch = Batch::default();
        batch.hurry();
        Self {
            id: header.id(),
            owners: header.seats.iter().map(|occupant| occupant.owner.clone()).collect(),
            header,
            is_room_changed: false,
            is_renamed: false,
            vacated: empty.filter(needs_person).collect(),
            game,
            attendance: Attendance::default(),
            is_host_here: true,
            pause: None,
            retry_at: 0,
            bots: Bots::new(bot_seed),
            display,
            batch,
            events: Vec::new(),
            saved_events: 0,
        }
    }

    pub fn id(&self) -> &MatchId {
        &self.id
    }

    pub fn header(&self) -> &MatchHeader {
        &self.header
    }

    pub fn game_version(&self) -> &Arc<GameVersion> {
        &self.game.version
    }

    pub fn manifest(&self) -> &Manifest {
        self.game.version.manifest()
    }

    pub fn display(&self) -> &MatchDisplay {
        &self.display
    }

    pub fn take_display(&mut self) -> MatchDisplay {
        std::mem::take(&mut self.display).into_result(self.header.room.clone())
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        self.game.referee.outcome()
    }

    /// Refuses an input that was meant for an earlier match or turn.
    pub fn check_turn(&self, moment: Moment) -> Result<(), Refusal> {
        if moment == (self.header.room.number, self.game.referee.turn()) {
            Ok(())
        } else {
            Err(Refusal::TooLate)
        }
    }

    /// Whether the move has been made already, and is only being sent again.
    pub fn is_duplicate(&self, number: MatchNumber, seat: Seat, key: u64) -> bool {
        number == self.header.room.number && self.game.is_duplicate(seat, key)
    }

    /// When something next happens by itself.
    pub fn due_at(&self) -> Option<u64> {
        let seating = self.next_seat_input().map(|_| self.retry_at);
        [self.game.deadline(), seating, self.attendance.due_at(), self.bots.due_at()]
            .into_iter()
            .flatten()
            .min()
    }

    /// Whether its big screens have been shown all that has happened.
    pub fn is_shown(&self) -> bool {
        self.batch.due_at().is_none()
    }

    pub fn batch_due_at(&self) -> Option<u64> {
        self.batch.due_at().into_iter().chain(self.display.held_back_until()).min()
    }

    /// Tells the rules who has come, gone or come back, and whether time is up.
    pub fn catch_up(&mut self, now: u64) -> Result<(), Rejection> {
        while let Some(input) = self.next_seat_input() {
            self.attendance.mark_told(&input);
            self.apply(input, None, now)?;
        }
        if self.game.deadline().is_some_and(|at| at <= now) {
            self.apply(Input::TimeUp, None, now)?;
        }
        Ok(())
    }

    /// Ends the match with its results so far, if the game has a command for that.
    pub fn end_early(&mut self, now: u64) -> Result<(), Rejection> {
        self.game.ending().map_or(Ok(()), |ending| self.apply_one(ending, None, now))
    }

    pub fn timed(&self, seat: Seat, action: Value, now: u64) -> Input {
        self.game.referee.timed(seat, action, now)
    }

    pub fn take_new_exception(&mut self) -> Option<String> {
        self.game.take_new_exception()
    }

    pub fn host_view(&mut self, look: &HostLook) -> Result<Value, Crash> {
        self.game.referee.host_view(look)
    }

    pub fn apply(&mut self, input: Input, key: Option<u64>, now: u64) -> Result<(), Rejection> {
        self.apply_one(input, key, now)?;
        if self.game.is_full() && self.outcome().is_none() {
            // If the rules refuse to end, the next input stops the match with no result.
            if let Err(Rejection::Crashed(crash)) = self.end_early(now) {
                return Err(crash.into());
            }
        }
        Ok(())
    }

    fn apply_one(&mut self, input: Input, key: Option<u64>, now: u64) -> Result<(), Rejection> {
        let turn = self.game.referee.turn();
        self.events.extend(self.game.apply(input, key, now)?);
        if self.game.referee.turn() != turn || self.outcome().is_some() {
            self.batch.hurry();
        } else {
            self.batch.mark();
        }
        Ok(())
    }

    pub fn pause(&self) -> Option<Pause> {
        self.pause
    }

    pub fn is_paused(&self) -> bool {
        self.pause.is_some()
    }

    pub fn set_pause(&mut self, pause: Option<Pause>, now: u64) {
        self.pause = pause;
        if pause.is_some() {
            self.game.stop_clock(now);
            self.bots.cancel_moves();
        } else {
            self.game.start_clock(now);
        }
        self.batch.hurry();
    }

    pub fn add_time(&mut self, ms: u64) -> Result<(), Refusal> {
        self.game.add_time(ms)?;
        self.batch.hurry();
        Ok(())
    }

    pub fn allow_for_outage(&mut self, ms: u64) {
        self.attendance.allow_for_outage(ms);
        if self.game.deadline().is_some() {
            self.game.delay(ms);
        }
    }

    pub fn resend_countdown(&mut self) {
        if self.game.deadline().is_some() {
            self.batch.mark();
        }
    }

    pub fn publish(
        &mut self,
        readers: Readers<'_>,
        now: u64,
        out: &mut Effects,
    ) -> Result<(), Crash> {
        if !self.batch.take(now, readers.batch_interval()) {
            self.display.show_held_back(readers, now, out);
            return Ok(());
        }
        // Whatever can crash comes before anything is sent.
        let (mut public, parts) = self.changed_parts()?;
        let has_presenter = readers.presenter().is_some();
        let presenter_view = if has_presenter { self.game.referee.presenter_view()? } else { None };
        public.frame.paused_at = self.game.paused_at().filter(|_| public.frame.winners.is_none());
        let is_idle = public.frame.awaited == 0 && public.frame.countdown.is_none();
        self.attendance
            .set_waiting_for_host(is_idle || self.pause.is_some_and(Pause::waits_for_host), now);
        if !self.is_paused() {
            self.bots.schedule_moves(&public.scoreboard, now);
        }

        let events = std::mem::take(&mut self.events);
        self.saved_events = 0;
        activity::log_lines(&events, &self.header).for_each(|activity| out.log(activity));
        self.display.show(News { public, parts, presenter_view, events }, readers, now, out);
        Ok(())
    }

    /// The public part, and the seats' parts that may have changed since they were shown.
    fn changed_parts(&mut self) -> Result<(PublicPart, Vec<SeatPart>), Crash> {
        let referee = &mut self.game.referee;
        let is_renamed = std::mem::take(&mut self.is_renamed);
        let movers = referee.take_private_movers().filter(|_| !is_renamed);
        let public = match self.display.public_part().zip(movers.as_ref()) {
            Some((shown, movers)) => shown.after_private_moves(referee, movers)?,
            None => PublicPart::of(referee, &self.header)?,
        };
        let may_differ = |seat| movers.as_ref().is_none_or(|movers| movers.contains(&seat));
        let parts = views::some_seat_parts(referee, &public.scoreboard, may_differ)?;
        Ok((public, parts))
    }
}
