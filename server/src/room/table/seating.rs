//! Who sits where. Leaving and coming late cannot be refused, so they are noted here at once, and
//! given to the rules for as long as it takes to store them.

use parlor_shared::game::{Input, Seat};
use parlor_shared::ids::PlayerId;

use super::Table;
use crate::journal::Alias;
use crate::room::Member;

impl Table {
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

    /// Whether they got a seat. Whoever has had one gets no second.
    pub fn seat_latecomer(&mut self, player: PlayerId, member: &Member) -> bool {
        let seat = Seat(self.heading.seats.len() as u16);
        if !self.game.referee.can_seat(seat) || self.heading.seat_of(&member.holder).is_some() {
            return false;
        }
        self.heading.seats.push(member.as_occupant());
        self.seats.insert(player, seat);
        self.display.add_chair(Some(player));
        self.rename(player, member.alias().cloned());
        true
    }

    pub fn rename(&mut self, player: PlayerId, alias: Option<Alias>) {
        let Some(seat) = self.seat_of(player) else { return };
        if self.heading.room.aliases.get(&seat) != alias.as_ref() {
            match alias {
                Some(alias) => self.rearrange().aliases.insert(seat, alias),
                None => self.rearrange().aliases.remove(&seat),
            };
            self.batch.mark();
        }
    }

    /// Whether the rules know that no person is left in it, and still give no outcome.
    pub fn has_lost_its_people(&self) -> bool {
        self.seats.is_empty() && self.vacated.is_empty() && self.outcome().is_none()
    }

    /// What the rules have yet to be told.
    pub(super) fn next_seating(&self) -> Option<Input> {
        let referee = &self.game.referee;
        let latecomer = referee.next_seat().filter(|seat| seat.index() < self.heading.seats.len());
        let leaver = self.vacated.iter().find(|seat| referee.is_playing(**seat));
        let leave = leaver.filter(|_| self.outcome().is_none()).map(|&seat| Input::Leave { seat });
        latecomer.map(|seat| Input::Join { seat }).or(leave)
    }
}
