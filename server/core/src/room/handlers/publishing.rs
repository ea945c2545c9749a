//! Sends what has changed to the members, the big screens and the lobby.

use parlor_shared::game::Crash;
use parlor_shared::ids::PlayerId;

use crate::connection::ConnectionId;
use crate::mail::{RoomNews, ToPlayer};
use crate::room::Room;
use crate::room::live_match::{LiveMatch, MatchDisplay};
use crate::room::roster::Roster;

impl Room {
    pub(super) fn publish(&mut self, now: u64) {
        self.publish_match(now);
        self.publish_renames();
        self.publish_room(now);
        // The console follows its match through the listing, no more often than a big screen does.
        let is_match_sent = self.series.live().is_some_and(LiveMatch::is_shown);
        if self.roster.operator().is_some() && is_match_sent {
            self.publish_listing();
        }
    }

    pub(in crate::room) fn publish_match(&mut self, now: u64) {
        let Some(live) = self.series.live_mut() else { return };
        if let Err(crash) = live.publish(self.publisher.readers(&self.roster), now, &mut self.out) {
            self.match_crashed(&crash, now);
        } else if live.is_deserted() && !live.has_bots() && !self.roster.is_empty() {
            self.match_crashed(&Crash("the rules went on after every player had left".into()), now);
        } else {
            self.finish_if_over(now);
        }
    }

    /// Names that have changed in the result on show.
    fn publish_renames(&mut self) {
        let has_heats = self.evening.heats.is_some();
        let Some(result) = self.series.result_mut() else { return };
        let was_there =
            |result: &MatchDisplay, player| is_for(result, player, &self.roster, has_heats);
        result.send_renames(self.publisher.readers(&self.roster), was_there, &mut self.out);
        if let Some(record) = result.take_renames_record() {
            self.write_later(record);
        }
    }

    pub(super) fn publish_room(&mut self, now: u64) {
        // The listing is not batched, since the lobby answers the members' requests from it.
        if self.publisher.due_at().is_some() {
            self.publish_listing();
        }
        if !self.publisher.take_batch(&self.roster, now) {
            return;
        }
        if !self.series.is_playing() {
            self.update_heats();
        }
        self.storage.mark(self.series.is_playing());
        if let Some(view) = self.view() {
            self.publisher.send_change(view, &self.roster, &mut self.out);
        }
        for member in self.roster.members() {
            self.publisher.send_membership(member, self.membership(member), &mut self.out);
        }
        self.publisher.send_notices(&self.roster, &mut self.out);
    }

    fn publish_listing(&mut self) {
        if let Some(listing) = self.listing()
            && self.publisher.set_listing(Some(&listing))
        {
            self.tell_lobby(RoomNews::Listed(listing));
        }
    }

    /// Gives a member's new page what the others last saw. The next batch then updates them all.
    pub(super) fn show_room_to(&mut self, player: PlayerId) {
        let Some(connection) = self.roster.member(player).map(|it| it.connection) else { return };
        self.out.tell(connection, ToPlayer::Seated { player, room: self.id });
        self.send_snapshots(connection, Some(player));
        self.publisher.forget_membership(player);
        if let Some(member) = self.roster.member(player) {
            self.publisher.send_membership(member, self.membership(member), &mut self.out);
        }
        self.publisher.mark();
    }

    /// `reader` is `None` for a big screen.
    pub(super) fn send_snapshots(&mut self, connection: ConnectionId, reader: Option<PlayerId>) {
        if !self.publisher.has_view()
            && let Some(view) = self.view()
        {
            self.publisher.set_first_view(view);
        }
        self.publisher.send_snapshot(connection, &mut self.out);
        let Some(display) = self.series.display() else { return };
        let was_there =
            |player| is_for(display, player, &self.roster, self.evening.heats.is_some());
        if self.series.is_playing() || reader.is_none_or(was_there) {
            for message in display.snapshots_for(reader) {
                self.out.send([connection], message);
            }
        }
    }
}

/// A result is only for those who were there. Between heats that is everyone.
fn is_for(result: &MatchDisplay, player: PlayerId, roster: &Roster, has_heats: bool) -> bool {
    has_heats || result.has_seated(player) || roster.is_presenter(player)
}
