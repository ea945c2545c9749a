//! Coming into a room and leaving it.

use parlor_shared::ids::PlayerId;
use parlor_shared::limits::WATCHERS_PER_ROOM;
use parlor_shared::protocol::{Notice, PackageHash, Refusal, Role, ServerMessage};

use crate::activity::Activity;
use crate::journal::Record;
use crate::mail::{Newcomer, RoomNews, ToPlayer};
use crate::room::Room;
use crate::room::roster::Member;
use crate::snapshot::RoomRecord;

impl Room {
    pub(super) fn admit(&mut self, newcomer: Newcomer) {
        let Newcomer { player, only_watches, .. } = newcomer;
        if let Err(refusal) = self.check_admissible(&newcomer) {
            return self.tell_lobby(RoomNews::TurnedAway { player, refusal });
        }
        self.tell_lobby(RoomNews::Admitted { player });
        if only_watches {
            self.log(Activity::by(&newcomer.name, "came in to watch."));
        }
        self.roster.add(newcomer);
        if self.roster.host().is_none() {
            self.roster.set_host(Some(player));
            self.give_role(player, self.hosts_role());
        } else if !only_watches {
            self.seat(player);
        }
        self.show_room_to(player);
        if let Some((live, member)) = self.series.live().zip(self.roster.member(player))
            && live.has_left(player, &member.owner)
        {
            self.out.notify(member.connection, Notice::CannotRejoin);
        }
    }

    pub(super) fn take_seat(&mut self, me: PlayerId) -> Result<(), Refusal> {
        let watcher = self.roster.member(me).filter(|member| member.is_watcher());
        let watcher = watcher.ok_or(Refusal::NotWatching)?;
        self.access.check(&watcher.owner, watcher.browser)?;
        self.check_vacancy()?;
        self.seat(me);
        Ok(())
    }

    /// The member has downloaded the game of the next match.
    pub(super) fn set_ready(&mut self, me: PlayerId, package: PackageHash) -> Result<(), Refusal> {
        if self.game.download() != Some(&package) {
            return Err(Refusal::WrongPackage);
        }
        self.roster.set_package(me, package);
        self.seat_latecomer(me);
        self.publisher.mark();
        Ok(())
    }

    fn seat(&mut self, player: PlayerId) {
        self.give_role(player, Role::Player);
        if let Ok(name) = self.roster.name_of(player) {
            self.announce(Notice::JoinedRoom { name });
        }
        self.seat_latecomer(player);
    }

    /// Unlike a watcher, they are now named to everyone.
    fn give_role(&mut self, player: PlayerId, role: Role) {
        self.roster.appoint(player, role);
        self.note_if_filled();
        if self.access.moderation().approve_names {
            self.roster.hide_name(player);
        } else {
            self.roster.show_typed_name(player);
        }
        self.show_anew(player);
    }

    pub(super) fn note_if_filled(&mut self) {
        self.just_filled = self.roster.taken() == self.settings.seats && !self.series.is_playing();
    }

    /// Lets a player into the running match, if it takes latecomers and they have its game.
    fn seat_latecomer(&mut self, player: PlayerId) {
        if let Some((live, member)) = self.series.live_mut().zip(self.roster.member(player))
            && self.settings.staging.latecomers
            && member.is_player()
            && member.has_package(live.game_version().download())
            && live.seat_latecomer(player, member)
        {
            self.tell_lobby(RoomNews::Playing { players: vec![player] });
        }
    }

    fn check_admissible(&self, newcomer: &Newcomer) -> Result<(), Refusal> {
        if self.is_closed() {
            return Err(Refusal::RoomClosed);
        }
        self.access.check(&newcomer.owner, newcomer.browser)?;
        if !newcomer.only_watches {
            self.check_vacancy()
        } else if !self.settings.public || self.roster.host().is_none() {
            Err(Refusal::NoSuchRoom)
        } else if self.roster.watchers().count() >= WATCHERS_PER_ROOM {
            Err(Refusal::TooManyWatchers { max: WATCHERS_PER_ROOM })
        } else {
            Ok(())
        }
    }

    pub(super) fn check_vacancy(&self) -> Result<(), Refusal> {
        if self.roster.taken() < self.settings.seats { Ok(()) } else { Err(Refusal::RoomFull) }
    }

    pub(super) fn hosts_role(&self) -> Role {
        if self.settings.staging.presenter { Role::Presenter } else { Role::Player }
    }

    /// A private room has no watchers.
    pub(super) fn remove_watchers(&mut self) {
        let watchers = Vec::from_iter(self.roster.watchers().map(|it| (it.id, it.connection)));
        for (player, connection) in watchers {
            self.out.notify(connection, Notice::RoomMadePrivate);
            self.remove_member(player);
        }
    }

    /// The player leaves, or the wait for them is over.
    pub(super) fn depart(&mut self, player: PlayerId, now: u64) {
        let Some(member) = self.remove_member(player) else { return };
        let name = member.name().clone();
        let was_host = self.roster.is_host(player);
        match (member.role, self.roster.next_host()) {
            (Role::Watcher, _) => self.publisher.mark(),
            (Role::Presenter, _) => self.shut(Notice::PresenterLeft, now),
            (Role::Player, Some(next)) if was_host => {
                let host = next.name().clone();
                if let Some(live) = self.series.live_mut() {
                    live.set_host(next);
                }
                self.roster.set_host(Some(next.id));
                self.announce(Notice::HostLeft { name, host });
                self.drop_own_sets();
                self.publisher.hurry();
            }
            (Role::Player, _) => {
                self.announce(Notice::LeftRoom { name });
                if was_host && !self.roster.is_empty() {
                    self.remove_everyone(Notice::PlayersLeft);
                }
            }
        }
    }

    /// Stops the match, if there is one, and closes the room.
    pub(super) fn shut(&mut self, why: Notice, now: u64) {
        let _ = self.stop_match(now);
        self.remove_everyone(why);
    }

    /// After this the room closes, as any empty one does.
    fn remove_everyone(&mut self, why: Notice) {
        self.log_notice(&why);
        self.tell_all(ServerMessage::Notices(vec![why]));
        // From the end, where a removal costs least.
        for player in self.roster.ids().into_iter().rev() {
            self.remove_member(player);
        }
        self.roster.dismiss_operator();
    }

    pub(super) fn close_if_empty(&mut self) {
        if !self.roster.is_empty() || self.is_closed() || self.roster.operator().is_some() {
            return;
        }
        // A match that can end early is still running only if that end could not be stored. It
        // stays in the store, so that the next start of the server can offer it or end it.
        if let Some(live) = self.series.live().filter(|it| it.manifest().end_command.is_none()) {
            self.write_later(Record::Abandoned { id: live.id().clone() });
        }
        // A cluster's node deletes its rooms itself, also one that has failed.
        if self.storage.is_stored() && !self.storage.is_in_cluster() {
            self.write_later(Record::Room(self.id, RoomRecord::Closed));
        }
        self.roster.set_host(None);
        self.series.close();
        self.remove_screens();
        self.tell_lobby(RoomNews::Closed);
    }

    pub(super) fn remove_member(&mut self, player: PlayerId) -> Option<Member> {
        let member = self.roster.remove(player)?;
        self.publisher.forget_membership(player);
        if let Some(entrant) = self.entrant_of(&member) {
            self.evening.entrants.release(entrant);
        }
        self.just_filled &= member.is_watcher();
        if let Some(live) = self.series.live_mut() {
            live.vacate(player);
        }
        self.tell_lobby(RoomNews::Departed { player });
        self.out.send([member.connection], ServerMessage::LeftRoom);
        self.out.tell(member.connection, ToPlayer::Unseated { room: self.id });
        Some(member)
    }
}
