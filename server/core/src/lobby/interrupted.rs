//! The rooms that a restart interrupted. Their hosts can resume them for an hour.

use parlor_engine::catalogue::Catalogue;
use parlor_shared::ids::{MatchId, RoomCode, RoomId};
use parlor_shared::limits::TIME_TO_RESUME;
use parlor_shared::name::Name;
use parlor_shared::protocol::{InterruptedMatch, Refusal};

use crate::interrupted::InterruptedRoom;
use crate::owner::SeatOwner;
use crate::time::millis;

/// Ending a match loads it, so those that expire together are ended this far apart.
const ENDING_INTERVAL_MS: u64 = 1000;

struct Offer {
    room: InterruptedRoom,
    /// `None` for a room that has neither a host nor a game.
    shown: Option<InterruptedMatch>,
    expires_at: u64,
}

impl Offer {
    fn new(room: InterruptedRoom, catalogue: &Catalogue, now: u64) -> Self {
        let expires_at = if room.is_offered { now + millis(TIME_TO_RESUME) } else { 0 };
        let next_game = catalogue.get(&room.game).or_else(|| catalogue.first());
        let game = room.running.clone().or(next_game.map(|game| game.entry.reference()));
        let host = room.operator.as_ref().or(room.host.as_ref().map(|host| &host.name));
        let shown = game.zip(host).map(|(game, host)| InterruptedMatch {
            id: room.id.clone(),
            game,
            host: host.clone(),
            players: room.players,
            expires_at,
            between_matches: room.running.is_none(),
        });
        Self { room, shown, expires_at }
    }

    fn includes(&self, owner: &SeatOwner) -> bool {
        self.room.people.iter().any(|(_, member)| member == owner)
    }

    fn is_operators(&self) -> bool {
        self.room.operator.is_some()
    }
}

#[derive(Default)]
pub struct InterruptedRooms {
    /// Soonest to expire first.
    offers: Vec<Offer>,
    /// None expires before this.
    next_ending_at: u64,
}

impl InterruptedRooms {
    /// The hour counts from now, since a stored time may have come from a wrong clock.
    pub fn add(&mut self, rooms: Vec<InterruptedRoom>, catalogue: &Catalogue, now: u64) {
        self.offers.extend(rooms.into_iter().map(|room| Offer::new(room, catalogue, now)));
        self.offers.sort_by_key(|offer| offer.expires_at);
    }

    /// The rooms that this person plays in or presents.
    pub fn offers_for(&self, owner: &SeatOwner) -> Vec<InterruptedMatch> {
        let theirs = self.offers.iter().filter(|it| it.includes(owner));
        theirs.filter_map(|it| it.shown.clone()).collect()
    }

    /// The rooms that were run from the console.
    pub fn offers_for_operator(&self) -> impl Iterator<Item = InterruptedMatch> {
        self.offers.iter().filter(|it| it.is_operators()).filter_map(|it| it.shown.clone())
    }

    /// Who must resume the room with this code.
    pub fn host_of(&self, code: &RoomCode) -> Option<&Name> {
        let offer = self.offers.iter().find(|it| it.room.is_offered && it.room.code == *code)?;
        Some(&offer.shown.as_ref()?.host)
    }

    /// Someone who is not in the room cannot tell that it exists.
    pub fn check_host(&self, id: &MatchId, owner: &SeatOwner) -> Result<(), Refusal> {
        let found = self.offers.iter().find(|it| it.room.id == *id && it.includes(owner));
        let found = found.ok_or(Refusal::NoSuchMatch)?;
        let is_host = found.room.host.as_ref().is_some_and(|host| host.owner == *owner);
        if is_host && !found.is_operators() { Ok(()) } else { Err(Refusal::NotHost) }
    }

    pub fn take(&mut self, id: &MatchId) -> Result<InterruptedRoom, Refusal> {
        self.take_first(|it| it.room.id == *id).ok_or(Refusal::NoSuchMatch)
    }

    pub fn take_operators(&mut self, id: &MatchId) -> Result<InterruptedRoom, Refusal> {
        self.take_first(|it| it.is_operators() && it.room.id == *id).ok_or(Refusal::NoSuchMatch)
    }

    pub fn take_room(&mut self, room: RoomId) -> Option<InterruptedRoom> {
        self.take_first(|it| it.room.room == room)
    }

    pub fn next_expiry(&self) -> Option<u64> {
        self.offers.first().map(|first| first.expires_at.max(self.next_ending_at))
    }

    pub fn take_expired(&mut self, now: u64) -> Option<InterruptedRoom> {
        self.next_expiry().is_some_and(|at| at <= now).then(|| self.offers.remove(0).room)
    }

    /// Called when an expired match is being loaded.
    pub fn delay_next_expiry(&mut self, now: u64) {
        self.next_ending_at = now + ENDING_INTERVAL_MS;
    }

    fn take_first(&mut self, is_wanted: impl Fn(&Offer) -> bool) -> Option<InterruptedRoom> {
        let index = self.offers.iter().position(is_wanted)?;
        Some(self.offers.remove(index).room)
    }
}
