//! Who has which seat. Leaving, being away and joining late cannot be refused, so they are noted
//! here at once. After a failed write they are given to the rules again, until they are stored.

use parlor_shared::game::{Input, Seat};
use parlor_shared::ids::PlayerId;

use super::LiveMatch;
use crate::owner::{Alias, SeatOwner};
use crate::room::roster::Member;

impl LiveMatch {
    pub fn seat_of(&self, player: PlayerId) -> Option<Seat> {
        self.display.seat_of(player)
    }

    /// The people who have not left, in no order.
    pub fn players(&self) -> impl Iterator<Item = PlayerId> {
        self.display.players()
    }

    /// The player loses their seat for good. If they come back, they watch.
    pub fn vacate(&mut self, player: PlayerId) {
        self.vacated.extend(self.display.vacate(player));
    }

    /// Whether they have had a seat, and left it.
    pub fn has_left(&self, player: PlayerId, owner: &SeatOwner) -> bool {
        self.seat_of(player).is_none() && self.owners.contains(owner)
    }

    /// Returns whether they got a seat. Nobody gets a second one in the same match.
    pub fn seat_latecomer(&mut self, player: PlayerId, member: &Member) -> bool {
        let seat = Seat(self.header.seats.len() as u16);
        let is_heat = self.header.room.heat_of.is_some();
        if is_heat || !self.game.referee.can_seat(seat) || self.owners.contains(&member.owner) {
            return false;
        }
        self.owners.insert(member.owner.clone());
        self.header.seats.push(member.as_occupant());
        if let Some(look) = member.look {
            self.change_room().looks.insert(seat, look);
        }
        self.display.add_seat(Some(player));
        self.rename(player, member.alias().cloned());
        true
    }

    pub fn rename(&mut self, player: PlayerId, alias: Option<Alias>) {
        let Some(seat) = self.seat_of(player) else { return };
        if self.header.room.aliases.get(&seat) != alias.as_ref() {
            match alias {
                Some(alias) => self.change_room().aliases.insert(seat, alias),
                None => self.change_room().aliases.remove(&seat),
            };
            self.is_renamed = true;
            self.batch.mark();
        }
    }

    /// Notes who is away, if the game goes on without them.
    pub fn update_absences(&mut self, away: impl Iterator<Item = PlayerId>, now: u64) {
        let manifest = self.game.version.manifest();
        if !manifest.skips_away {
            return;
        }
        let away = Vec::from_iter(away.filter_map(|player| self.seat_of(player)));
        let people = self.display.players().len() - away.len();
        let connected = people + self.game.referee.bots().len();
        let is_below_minimum = people == 0 || connected < usize::from(manifest.fewest_seats());
        let are_too_few = is_below_minimum && !away.is_empty();
        self.attendance.update(away.into_iter(), are_too_few, &self.game.referee, now);
    }

    /// So that the match is resumed by, and reported to, whoever ran it last.
    pub fn set_host(&mut self, host: &Member) {
        let seat = self.seat_of(host.id);
        if let Some(seat) = seat {
            self.change_room().first_host = seat;
        }
        if self.header.room.heat_of.is_some() {
            self.change_room().presenter = seat.is_none().then(|| host.as_occupant());
        }
    }

    pub fn set_host_here(&mut self, is_here: bool) {
        self.is_host_here = is_here;
    }

    pub fn lacks_players(&self) -> bool {
        self.attendance.lacks_players()
    }

    /// Whether every person has left, the rules know it, and there is still no outcome.
    pub fn is_deserted(&self) -> bool {
        self.players().next().is_none() && self.vacated.is_empty() && self.outcome().is_none()
    }

    /// The next join, change of presence or leave that the rules have not been told.
    pub(super) fn next_seat_input(&self) -> Option<Input> {
        let referee = &self.game.referee;
        if self.outcome().is_some() {
            return None;
        }
        let latecomer = referee.next_seat().filter(|seat| seat.index() < self.header.seats.len());
        let leaver = self.vacated.iter().find(|seat| referee.is_playing(**seat));
        let host = referee.host_news(self.is_host_here);
        // Presence comes before a leave, which could end the turn without someone who is back.
        let presence = || self.attendance.next_change().cloned();
        let leave = leaver.map(|&seat| Input::Leave { seat });
        latecomer.map(|seat| Input::Join { seat }).or(host).or_else(presence).or(leave)
    }
}
