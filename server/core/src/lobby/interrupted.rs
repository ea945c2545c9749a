//! Matches that were running when the server stopped. Their hosts can resume them for an hour.

use parlor_shared::ids::{MatchId, RoomId};
use parlor_shared::limits::TIME_TO_RESUME;
use parlor_shared::protocol::{Grace, InterruptedMatch, Refusal};

use crate::journal::MatchHeader;
use crate::owner::SeatOwner;
use crate::time::millis;

/// Ending a match loads it, so those that expire together are ended this far apart.
const ENDING_INTERVAL_MS: u64 = 1000;

struct Interrupted {
    header: MatchHeader,
    expires_at: u64,
}

impl Interrupted {
    fn includes(&self, owner: &SeatOwner) -> bool {
        self.header.people().any(|occupant| occupant.owner == *owner)
    }

    fn is_operators(&self) -> bool {
        self.header.room.operator.is_some()
    }

    fn offer(&self) -> Option<InterruptedMatch> {
        let host = self.header.host().map(|host| &host.name);
        Some(InterruptedMatch {
            id: self.header.id(),
            game: self.header.game.clone(),
            host: self.header.room.operator.as_ref().or(host)?.clone(),
            players: self.header.remaining().count(),
            expires_at: self.expires_at,
            between_matches: false,
        })
    }
}

#[derive(Default)]
pub struct InterruptedMatches {
    /// Soonest to expire first.
    matches: Vec<Interrupted>,
    /// None expires before this.
    next_ending_at: u64,
}

impl InterruptedMatches {
    /// The hour counts from now, since a stored time may have come from a wrong clock.
    pub fn add(&mut self, headers: Vec<MatchHeader>, now: u64) {
        for header in headers {
            let holds_seats = header.room.settings.grace != Some(Grace::None);
            let expires_at = if holds_seats { now + millis(TIME_TO_RESUME) } else { 0 };
            self.matches.push(Interrupted { header, expires_at });
        }
        self.matches.sort_by_key(|interrupted| interrupted.expires_at);
    }

    /// The matches that this person plays in or presents.
    pub fn offers_for(&self, owner: &SeatOwner) -> Vec<InterruptedMatch> {
        self.matches.iter().filter(|it| it.includes(owner)).filter_map(Interrupted::offer).collect()
    }

    /// The matches of rooms that were run from the console.
    pub fn offers_for_operator(&self) -> impl Iterator<Item = InterruptedMatch> {
        self.matches.iter().filter(|it| it.is_operators()).filter_map(Interrupted::offer)
    }

    /// Someone who is not in the match cannot tell that it exists.
    pub fn check_host(&self, id: &MatchId, owner: &SeatOwner) -> Result<(), Refusal> {
        let found = self.matches.iter().find(|it| it.includes(owner) && it.header.id() == *id);
        let is_host = found.ok_or(Refusal::NoSuchMatch)?.header.is_hosted_by(owner);
        if is_host { Ok(()) } else { Err(Refusal::NotHost) }
    }

    pub fn take(&mut self, id: &MatchId) -> Result<MatchHeader, Refusal> {
        self.take_first(|it| it.header.id() == *id).ok_or(Refusal::NoSuchMatch)
    }

    pub fn take_operators(&mut self, id: &MatchId) -> Result<MatchHeader, Refusal> {
        self.take_first(|it| it.is_operators() && it.header.id() == *id).ok_or(Refusal::NoSuchMatch)
    }

    pub fn take_in_room(&mut self, room: RoomId) -> Option<MatchHeader> {
        self.take_first(|it| it.header.room.id == room)
    }

    pub fn next_expiry(&self) -> Option<u64> {
        self.matches.first().map(|first| first.expires_at.max(self.next_ending_at))
    }

    pub fn take_expired(&mut self, now: u64) -> Option<MatchHeader> {
        self.next_expiry().is_some_and(|at| at <= now).then(|| self.matches.remove(0).header)
    }

    /// Called when an expired match is being loaded.
    pub fn delay_next_expiry(&mut self, now: u64) {
        self.next_ending_at = now + ENDING_INTERVAL_MS;
    }

    fn take_first(&mut self, is_wanted: impl Fn(&Interrupted) -> bool) -> Option<MatchHeader> {
        let index = self.matches.iter().position(is_wanted)?;
        Some(self.matches.remove(index).header)
    }
}
