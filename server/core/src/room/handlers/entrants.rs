//! Which entrant of the evening each player and bot is.

use parlor_shared::ids::{EntrantId, PlayerId};

use crate::evening::{Entrants, Kind};
use crate::room::Room;
use crate::room::roster::{Member, RoomBot};

impl Room {
    /// `None` until they have needed to be one.
    pub(super) fn entrant_of(&self, member: &Member) -> Option<EntrantId> {
        self.evening.entrants.find(Kind::Person, member.typed_key().as_str())
    }

    pub(super) fn entrant_of_bot(&self, bot: &RoomBot) -> Option<EntrantId> {
        self.evening.entrants.find(Kind::Bot, bot.key.as_str())
    }

    pub(super) fn team_of(&self, member: &Member) -> Option<EntrantId> {
        self.evening.team_of(self.entrant_of(member).filter(|_| member.is_player())?)
    }

    /// The players and bots who are entrants already.
    pub(super) fn entrants_present(&self) -> impl Iterator<Item = EntrantId> {
        let bots = self.roster.bots().iter().filter_map(|bot| self.entrant_of_bot(bot));
        self.roster.players().filter_map(|member| self.entrant_of(member)).chain(bots)
    }

    /// `None` unless they hold a seat.
    pub(super) fn enter_player(&mut self, player: PlayerId) -> Option<EntrantId> {
        let member = self.roster.member(player).filter(|member| member.is_player())?;
        Some(enter(&mut self.evening.entrants, member))
    }

    /// The players in the order in which they came, and then the bots.
    pub(super) fn enter_everyone(&mut self) -> Vec<EntrantId> {
        let entrants = &mut self.evening.entrants;
        let mut all = Vec::from_iter(self.roster.players().map(|member| enter(entrants, member)));
        for bot in self.roster.bots() {
            all.push(entrants.enter(Kind::Bot, bot.key.as_str(), bot.name.as_str(), None));
        }
        all
    }

    /// Shows the member as they now are, in the match and in the standings.
    pub(super) fn show_anew(&mut self, player: PlayerId) {
        let Some(member) = self.roster.member(player) else { return };
        self.series.rename(member);
        // A watcher's name has not been approved.
        if let Some(id) = self.entrant_of(member).filter(|_| !member.is_watcher()) {
            self.evening.entrants.show_as(id, member.name().as_str(), member.look);
        }
    }
}

fn enter(entrants: &mut Entrants, member: &Member) -> EntrantId {
    entrants.enter(Kind::Person, member.typed_key().as_str(), member.name().as_str(), member.look)
}
