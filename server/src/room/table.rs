//! One running match: who sits where, what has happened, and what is still to be stored and shown.

use std::collections::HashMap;
use std::sync::Arc;

use parlor_shared::game::{Crash, Input, Outcome, Seat, Setup};
use parlor_shared::ids::{MatchId, MatchNumber, PlayerId, RoomCode};
use parlor_shared::limits::LOGGED_EVENTS;
use parlor_shared::protocol::{MatchView, Placing, Refusal};

use super::game_in_play::GameInPlay;
use super::view::batch_interval;
use super::{Display, Members, Scoreboard, sides};
use crate::catalogue::Edition;
use crate::effects::Effects;
use crate::feed::Batch;
use crate::holder::Holder;
use crate::journal::{Heading, Record, Transcript};
use crate::printable::excerpt;
use crate::referee::{Events, Rejection};

/// A match, and a round or turn of it.
pub type Moment = (MatchNumber, u32);

pub struct Table {
    id: MatchId,
    number: MatchNumber,
    game: GameInPlay,
    holders: Vec<Holder>,
    /// The players who have not left.
    seats: HashMap<PlayerId, Seat>,
    /// Seats whose players have left, until that is stored.
    vacated: Vec<Seat>,
    /// After a failed write, when to try storing those again.
    retry_at: u64,
    display: Display,
    batch: Batch,
    /// Events that wait for the next batch, and how many of them come from stored inputs.
    events: Events,
    saved_events: usize,
}

impl Table {
    /// `roster` has the player of each seat.
    pub fn start(
        heading: &Heading,
        roster: &[Option<PlayerId>],
        edition: Arc<Edition>,
        setup: Setup,
        now: u64,
    ) -> Result<Self, Rejection> {
        let (game, events) = GameInPlay::start(edition, setup, now)?;
        Ok(Self { saved_events: events.len(), events, ..Self::new(heading, roster, game) })
    }

    /// A seat with no player in `roster` is taken to have left.
    pub fn resume(
        heading: &Heading,
        roster: &[Option<PlayerId>],
        edition: Arc<Edition>,
        transcript: Transcript,
        now: u64,
    ) -> Result<Self, Crash> {
        Ok(Self::new(heading, roster, GameInPlay::resume(edition, transcript, now)?))
    }

    fn new(heading: &Heading, roster: &[Option<PlayerId>], game: GameInPlay) -> Self {
        let places = Seat::all(roster.len()).zip(roster.iter().copied());
        let empty = places.clone().filter(|(_, player)| player.is_none()).map(|(seat, _)| seat);
        let names = heading.seats.iter().map(|occupant| occupant.name.clone());
        let mut batch = Batch::default();
        batch.hurry();
        Self {
            id: heading.id(),
            number: heading.room.number,
            holders: heading.seats.iter().map(|occupant| occupant.holder.clone()).collect(),
            vacated: empty.filter(|seat| game.referee.is_playing(*seat)).collect(),
            seats: places.filter_map(|(seat, player)| Some((player?, seat))).collect(),
            game,
            retry_at: 0,
            display: Display::new(roster.iter().copied().zip(names)),
            batch,
            events: Vec::new(),
            saved_events: 0,
        }
    }

    pub fn id(&self) -> &MatchId {
        &self.id
    }

    pub fn edition(&self) -> &Arc<Edition> {
        &self.game.edition
    }

    pub fn display(&self) -> &Display {
        &self.display
    }

    pub fn take_display(&mut self) -> Display {
        std::mem::take(&mut self.display)
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        self.game.referee.outcome()
    }

    /// Whether the rules know that everyone has left, and still give no outcome.
    pub fn is_deserted(&self) -> bool {
        self.seats.is_empty() && self.vacated.is_empty() && self.outcome().is_none()
    }

    pub fn check_at(&self, moment: Moment) -> Result<(), Refusal> {
        if moment == (self.number, self.game.referee.turn()) {
            Ok(())
        } else {
            Err(Refusal::TooLate)
        }
    }

    pub fn has_counted(&self, number: MatchNumber, seat: Seat, key: u64) -> bool {
        number == self.number && self.game.has_counted(seat, key)
    }

    pub fn seat_of(&self, player: PlayerId) -> Option<Seat> {
        self.seats.get(&player).copied()
    }

    /// Parts the player from their seat for good: if they come back, they watch.
    pub fn vacate(&mut self, player: PlayerId) {
        if let Some(seat) = self.seats.remove(&player) {
            self.vacated.push(seat);
            self.display.vacate(seat);
        }
    }

    /// When [`catch_up`](Self::catch_up) has something to do.
    pub fn due_at(&self) -> Option<u64> {
        let deadline = self.game.referee.countdown().map(|countdown| countdown.ends_at);
        deadline.into_iter().chain(self.next_leaver().map(|_| self.retry_at)).min()
    }

    pub fn batch_due_at(&self) -> Option<u64> {
        self.batch.due_at()
    }

    /// Tells the rules who has left, and whether time is up.
    pub fn catch_up(&mut self, now: u64) -> Result<(), Rejection> {
        while let Some(seat) = self.next_leaver() {
            self.apply(Input::Leave { seat }, None, now)?;
        }
        if self.game.referee.countdown().is_some_and(|countdown| countdown.ends_at <= now) {
            self.apply(Input::TimeUp, None, now)?;
        }
        Ok(())
    }

    pub fn apply(&mut self, input: Input, key: Option<u64>, now: u64) -> Result<(), Rejection> {
        let turn = self.game.referee.turn();
        self.events.extend(self.game.apply(input, key, now)?);
        if self.game.referee.turn() != turn || self.outcome().is_some() {
            self.batch.hurry();
        } else {
            self.batch.mark();
        }
        Ok(())
    }

    /// What stores the start of the match.
    pub fn opening(&mut self, heading: Heading) -> Result<Vec<Record>, Crash> {
        let opened = Record::Opened(Box::new(heading), self.game.setup().clone());
        Ok([opened].into_iter().chain(self.ending()?).collect())
    }

    /// What must be stored before the match is shown again.
    pub fn unsaved(&mut self) -> Result<Vec<Record>, Crash> {
        let Some(played) = self.game.unsaved(&self.id) else { return Ok(Vec::new()) };
        Ok([played].into_iter().chain(self.ending()?).collect())
    }

    pub fn mark_saved(&mut self) {
        self.game.mark_saved();
        self.saved_events = self.events.len();
        self.vacated.retain(|seat| self.game.referee.is_playing(*seat));
    }

    pub fn roll_back(&mut self, now: u64, retry_at: u64) -> Result<(), Crash> {
        self.events.truncate(self.saved_events);
        self.retry_at = retry_at;
        self.game.roll_back(now)
    }

    pub fn publish(
        &mut self,
        members: &Members,
        code: &RoomCode,
        now: u64,
        out: &mut Effects,
    ) -> Result<(), Crash> {
        if !self.batch.take(now, batch_interval(members)) {
            return Ok(());
        }
        // Whatever can crash comes before anything is sent.
        let public = self.public_side()?;
        let parts = sides::own(&mut self.game.referee, &public.1)?;

        let events = std::mem::take(&mut self.events);
        self.saved_events = 0;
        let told =
            events.iter().filter_map(|event| self.display.activity(&public.0.game.id, event));
        // A stranger's game must not crowd every other room out of the log.
        let is_uploaded = public.0.game.package.is_some();
        for mut activity in told.take(if is_uploaded { LOGGED_EVENTS } else { usize::MAX }) {
            if is_uploaded {
                activity.sentence = excerpt(&activity.sentence);
            }
            out.log(activity.in_room(code));
        }
        self.display.show(public, parts, events, members, out);
        Ok(())
    }

    fn next_leaver(&self) -> Option<Seat> {
        let mut vacated = self.vacated.iter().copied();
        vacated.find(|seat| self.outcome().is_none() && self.game.referee.is_playing(*seat))
    }

    fn public_side(&mut self) -> Result<(MatchView, Scoreboard), Crash> {
        let game = self.game.edition.entry.reference();
        sides::public(&mut self.game.referee, self.number, game, self.display.names())
    }

    fn ending(&mut self) -> Result<Option<Record>, Crash> {
        if self.outcome().is_none() {
            return Ok(None);
        }
        let (view, scoreboard) = self.public_side()?;
        let mut rows: Vec<_> = scoreboard.rows().iter().collect();
        rows.sort_by_key(|row| row.seat);
        let placings = rows.into_iter().map(|row| Placing {
            rank: row.rank as u16,
            score: row.score,
            won: row.won,
            left: row.left,
        });
        let placings = self.holders.iter().cloned().zip(placings).collect();
        Ok(Some(Record::Ended { id: self.id.clone(), game: view.game.id, placings }))
    }
}
