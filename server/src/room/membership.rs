//! Coming into a room and going out of it.

use parlor_shared::ids::PlayerId;
use parlor_shared::name::Name;
use parlor_shared::protocol::{Notice, PackageHash, Refusal, ServerMessage};

use super::{Member, Room, Stage};
use crate::holder::Holder;
use crate::journal::Record;
use crate::mail::{ConnectionId, RoomNews, ToPlayer};

impl Room {
    pub(super) fn admit(
        &mut self,
        player: PlayerId,
        name: Name,
        holder: Holder,
        connection: ConnectionId,
    ) {
        if let Err(refusal) = self.check_vacancy() {
            return self.tell_lobby(RoomNews::TurnedAway { player, refusal });
        }
        self.add_member(player, name.clone(), holder, connection);
        self.just_filled = self.present() == self.settings.seats && self.table().is_none();
        match self.host {
            None => self.host = Some(player),
            Some(_) => self.announce(Notice::JoinedRoom { name }),
        }
        self.tell_lobby(RoomNews::Admitted { player });
        self.show_room_to(player, connection);
    }

    pub(super) fn add_member(
        &mut self,
        player: PlayerId,
        name: Name,
        holder: Holder,
        connection: ConnectionId,
    ) {
        self.arrivals += 1;
        let member = Member {
            name,
            holder,
            connection,
            arrival: self.arrivals,
            muted: false,
            package: None,
        };
        self.members.insert(player, member);
    }

    fn check_vacancy(&self) -> Result<(), Refusal> {
        match self.stage {
            Stage::Closed => Err(Refusal::RoomClosed),
            _ if self.present() >= self.settings.seats => Err(Refusal::RoomFull),
            _ => Ok(()),
        }
    }

    /// The player goes of their own accord, or because the wait for them is over.
    pub(super) fn depart(&mut self, player: PlayerId) {
        let Some(Member { name, .. }) = self.unseat(player) else { return };
        match self.members.first() {
            Some((heir, member)) if self.host == Some(player) => {
                let host = member.name.clone();
                self.host = Some(*heir);
                self.announce(Notice::HostLeft { name, host });
                self.batch.hurry();
            }
            _ => self.announce(Notice::LeftRoom { name }),
        }
        if let Stage::Playing(table) = &mut self.stage {
            table.vacate(player);
        }
    }

    pub(super) fn close_if_empty(&mut self) {
        if !self.members.is_empty() || self.is_closed() || self.operator.is_some() {
            return;
        }
        if let Some(table) = self.table() {
            self.note(Record::Abandoned { id: table.id().clone() });
        }
        (self.host, self.stage) = (None, Stage::Closed);
        self.tell_lobby(RoomNews::Closed);
    }

    pub(super) fn unseat(&mut self, player: PlayerId) -> Option<Member> {
        let member = self.members.shift_remove(&player)?;
        self.away.remove(&player);
        self.just_filled = false;
        self.tell_lobby(RoomNews::Departed { player });
        self.out.send([member.connection], ServerMessage::LeftRoom);
        self.out.tell(member.connection, ToPlayer::Unseated { room: self.id });
        Some(member)
    }

    pub(super) fn set_ready(&mut self, me: PlayerId, package: PackageHash) -> Result<(), Refusal> {
        if self.package() != Some(&package) {
            return Err(Refusal::WrongPackage);
        }
        self.members.get_mut(&me).ok_or(Refusal::NotInRoom)?.package = Some(package);
        self.batch.mark();
        Ok(())
    }

    /// Whether they hold the game of the next match. A game of the app needs nothing.
    pub(super) fn is_ready(&self, member: &Member) -> bool {
        self.package().is_none_or(|needed| member.package.as_ref() == Some(needed))
    }

    fn package(&self) -> Option<&PackageHash> {
        self.edition.entry.package.as_ref().map(|package| &package.hash)
    }
}
