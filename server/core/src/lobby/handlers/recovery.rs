//! How the lobby and the rooms agree again after a node of a cluster has failed. The steps are
//! listed in `mail/recovery.rs`.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::ops::Range;

use parlor_shared::ids::{PlayerId, RoomId};
use parlor_shared::protocol::{Refusal, ServerMessage, SignOutReason};

use crate::connection::{ConnectionId, Hangup};
use crate::lobby::Lobby;
use crate::mail::{MemberLocation, MemberReport, OnlinePlayer, ReportedMember, ToRoom};

impl Lobby {
    pub(super) fn node_lost(&mut self, connections: &Range<ConnectionId>) {
        let all = self.players.connections().chain(self.screens.keys().copied());
        let mut lost: Vec<_> = all.filter(|connection| connections.contains(connection)).collect();
        lost.sort();
        for connection in lost {
            self.disconnected(connection, Hangup::NodeLost);
        }
    }

    /// Fills a lobby that replaces another.
    pub(super) fn rebuild(
        &mut self,
        mut online: Vec<OnlinePlayer>,
        mut reports: Vec<(RoomId, MemberReport)>,
    ) {
        // In a conflict the first wins: the newer socket, and the room that has not changed nodes.
        online.sort_by_key(|player| Reverse(player.entered_at));
        reports.sort_by_key(|(_, report)| !report.members.iter().any(|it| it.is_connected));
        online.retain(|player| self.restore_player(player));
        for (room, report) in reports {
            self.add_reported_room(room, &report);
            report.members.iter().for_each(|member| self.restore_member(member, room));
            self.answer_report(room, report);
        }
        let last_player = self.players.highest_id().map_or(0, |id| id.0);
        let last_room = self.rooms.highest_id().map_or(0, |id| id.0);
        self.last_id = self.last_id.max(last_player).max(last_room);

        let everyone = || online.iter().map(|player| player.connection);
        self.publisher.replace_view(self.view());
        self.out.send(everyone(), self.publisher.catalogue_snapshot());
        self.out.send(everyone(), self.publisher.snapshot());
        self.out.send(everyone(), ServerMessage::Invitations(Vec::new()));
        for OnlinePlayer { player, connection, room, .. } in online {
            if let Some(shown) = room
                && self.players.get(player).and_then(|it| it.place.room()).is_none()
            {
                self.tell_left_room(shown, connection);
            }
        }
    }

    /// Returns whether they stay. The last lobby may have failed before it could sign out the older
    /// of two sockets with one name.
    fn restore_player(&mut self, online: &OnlinePlayer) -> bool {
        let OnlinePlayer { player, connection, browser, ref user, .. } = *online;
        if self.is_online(&user.name) {
            self.tell_signed_out(connection, SignOutReason::ContinuedElsewhere);
            return false;
        }
        self.players.add(player, user.name.clone(), user.owner.clone());
        self.players.connect(player, connection, browser, user);
        true
    }

    fn restore_member(&mut self, member: &ReportedMember, room: RoomId) {
        if !self.is_online(&member.name) {
            self.players.add(member.player, member.name.clone(), member.owner.clone());
        }
        self.put_back_in_room(member.player, room);
    }

    /// Adds the room if the lobby does not know it. It is not announced, since players already do.
    pub(super) fn add_reported_room(&mut self, room: RoomId, report: &MemberReport) {
        if self.rooms.contains(room) {
            return;
        }
        // The last lobby may have resumed its match just before it failed.
        if let Some(interrupted) = self.interrupted.take_room(room) {
            self.send_remaining_offers(&interrupted);
        }
        self.rooms.add(room, &report.code);
        if let Some(listing) = &report.listing {
            self.rooms.set_listing(room, listing.clone());
        }
    }

    /// Tells the room what it may have missed, and releases the players that it does not have.
    pub(super) fn answer_report(&mut self, room: RoomId, report: MemberReport) {
        let MemberReport { listing, members, .. } = report;
        let locations = members.iter().map(|it| (it.player, self.location(it.player, room)));
        self.tell_room(room, ToRoom::MemberLocations(locations.collect()));
        self.tell_room(room, ToRoom::Policy(self.policy));
        self.report_invited(room, self.invitations.invited_to(room));

        let reported: HashSet<_> = members.iter().map(|member| member.player).collect();
        for player in self.rooms.get(room).map(|known| known.members.clone()).unwrap_or_default() {
            if reported.contains(&player) {
                self.finish_join(room, player);
                self.tell_room_of_mute(player);
            } else {
                self.release_and_tell(room, player, Refusal::Unavailable);
            }
        }
        let playing = members.iter().filter(|it| it.is_playing).map(|member| member.player);
        self.enter_match(room, playing);
        if let Some(listing) = listing {
            self.update_listing(room, listing);
        }
    }

    fn location(&self, id: PlayerId, room: RoomId) -> MemberLocation {
        match self.players.get(id).filter(|player| player.place.room() == Some(room)) {
            None => MemberLocation::Gone,
            Some(player) if player.is_away() => MemberLocation::Away,
            Some(it) => MemberLocation::Here { connection: it.connection, browser: it.browser },
        }
    }
}
