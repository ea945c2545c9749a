//! How long each seat's player has been away, for a game that goes on without them.

use std::collections::{BTreeMap, VecDeque};

use parlor_engine::referee::Referee;
use parlor_shared::game::{Input, Presence, Seat};
use parlor_shared::limits::{GRACE, WAIT_BEFORE_SKIPPING};

use crate::time::millis;

const AWAY_MS: u64 = millis(WAIT_BEFORE_SKIPPING);
const LONG_AWAY_MS: u64 = millis(GRACE);

/// It has its own clock, which stops during outages and while the match waits for its host, since
/// phones fall asleep while the host talks.
#[derive(Default)]
pub struct Attendance {
    away_since: BTreeMap<Seat, u64>,
    /// Since when too few have been connected to play on.
    too_few_since: Option<u64>,
    /// Its own clock at the last update.
    time: u64,
    /// When its clock stopped, by the server's clock.
    stopped_at: Option<u64>,
    /// How far its clock is behind the server's.
    excluded_ms: u64,
    /// What the last update found, so that no move has to look through all who are away: the
    /// changes that the rules have yet to be told, and when there will be more, by its own clock.
    changes: VecDeque<Input>,
    next_change_at: Option<u64>,
}

impl Attendance {
    pub fn update(
        &mut self,
        away: impl Iterator<Item = Seat>,
        are_too_few: bool,
        referee: &Referee,
        now: u64,
    ) {
        self.time = self.stopped_at.unwrap_or(now).saturating_sub(self.excluded_ms);
        // When enough are back, the others' absences start again. Otherwise, after the whole room
        // has lost its network, the first ones back would go on without the rest.
        let starts_over = !are_too_few && self.lacks_players();
        let since = |seat| {
            let known = self.away_since.get(&seat).copied();
            known
                .filter(|since| !starts_over || self.was_already_long_away(*since))
                .unwrap_or(self.time)
        };
        self.away_since = away.map(|seat| (seat, since(seat))).collect();
        self.too_few_since = are_too_few.then(|| self.too_few_since.unwrap_or(self.time));
        self.changes = self.changes_from(referee.absent());
        self.next_change_at = self.next_threshold();
    }

    pub fn set_waiting_for_host(&mut self, is_waiting: bool, now: u64) {
        if is_waiting {
            self.stopped_at.get_or_insert(now);
        } else if let Some(since) = self.stopped_at.take() {
            self.excluded_ms += now.saturating_sub(since);
        }
    }

    pub fn allow_for_outage(&mut self, ms: u64) {
        if self.stopped_at.is_none() {
            self.excluded_ms += ms;
        }
    }

    /// Whether the match should pause until more players are back.
    pub fn lacks_players(&self) -> bool {
        self.too_few_since.is_some_and(|since| since + AWAY_MS <= self.time)
    }

    /// When an update will next find something new, by the server's clock.
    pub fn due_at(&self) -> Option<u64> {
        Some(self.next_change_at.filter(|_| self.stopped_at.is_none())? + self.excluded_ms)
    }

    /// The next change to tell the rules.
    pub fn next_change(&self) -> Option<&Input> {
        self.changes.front()
    }

    /// The rules have been given this input, which may be the next change.
    pub fn mark_told(&mut self, input: &Input) {
        self.changes.pop_front_if(|change| change == input);
    }

    fn next_threshold(&self) -> Option<u64> {
        let absences =
            self.away_since.values().flat_map(|since| [since + AWAY_MS, since + LONG_AWAY_MS]);
        let times = absences.chain(self.too_few_since.map(|since| since + AWAY_MS));
        times.filter(|time| *time > self.time).min()
    }

    /// `known` are the absences that the rules have been told.
    fn changes_from(&self, known: &BTreeMap<Seat, Presence>) -> VecDeque<Input> {
        let back = known.keys().filter(|seat| self.presence(**seat) == Presence::Here);
        let gone = self.away_since.keys().filter(|seat| {
            let presence = self.presence(**seat);
            presence != Presence::Here && known.get(seat) != Some(&presence)
        });
        // Returns come first, so that no turn ends without someone who is back.
        let seats = back.chain(gone);
        seats.map(|&seat| Input::Presence { seat, presence: self.presence(seat) }).collect()
    }

    /// While too few are connected, the match waits for those who are away, so they count as here.
    /// The exception is someone who was already long away when that began.
    fn presence(&self, seat: Seat) -> Presence {
        let since = self.away_since.get(&seat).copied();
        let since = since
            .filter(|since| self.too_few_since.is_none() || self.was_already_long_away(*since));
        match since.map_or(0, |since| self.time.saturating_sub(since)) {
            ..AWAY_MS => Presence::Here,
            AWAY_MS..LONG_AWAY_MS => Presence::Away,
            LONG_AWAY_MS.. => Presence::LongAway,
        }
    }

    fn was_already_long_away(&self, since: u64) -> bool {
        self.too_few_since.is_some_and(|too_few| since + LONG_AWAY_MS <= too_few)
    }
}
