use parlor_shared::ids::PlayerId;
use parlor_shared::look::Look;
use parlor_shared::name::{Name, NameKey};
use parlor_shared::protocol::{PackageHash, Role};

use crate::connection::ConnectionId;
use crate::journal::Occupant;
use crate::owner::{Alias, BrowserId, SeatOwner};
use crate::snapshot::MemberSnapshot;

/// Someone in a room. Only the roster changes one.
pub struct Member {
    pub id: PlayerId,
    pub role: Role,
    /// The name that they typed.
    pub typed: Name,
    typed_key: NameKey,
    alias: Option<Alias>,
    /// Of the name that they go by.
    key: NameKey,
    pub owner: SeatOwner,
    pub browser: Option<BrowserId>,
    /// [`ConnectionId::NOBODY`] while they are away.
    pub connection: ConnectionId,
    /// Counts up each time that someone takes a role.
    pub arrival: u64,
    pub muted: bool,
    /// The download that they last said they have.
    pub package: Option<PackageHash>,
    pub look: Option<Look>,
    pub wants_another: bool,
}

impl Member {
    pub(super) fn restore(snapshot: MemberSnapshot) -> Self {
        let mut member = Self {
            id: snapshot.player,
            role: snapshot.role,
            key: snapshot.name.key(),
            typed_key: snapshot.name.key(),
            typed: snapshot.name,
            alias: None,
            owner: snapshot.owner,
            browser: snapshot.browser,
            connection: ConnectionId::NOBODY,
            arrival: snapshot.arrival,
            muted: snapshot.muted,
            package: snapshot.package,
            look: snapshot.look,
            wants_another: snapshot.wants_another,
        };
        if let Some(alias) = snapshot.alias {
            member.set_alias(alias);
        }
        member
    }

    pub fn snapshot(&self) -> MemberSnapshot {
        MemberSnapshot {
            player: self.id,
            role: self.role,
            name: self.typed.clone(),
            alias: self.alias.clone(),
            owner: self.owner.clone(),
            browser: self.browser,
            arrival: self.arrival,
            muted: self.muted,
            package: self.package.clone(),
            look: self.look,
            wants_another: self.wants_another,
        }
    }

    /// What the room calls them.
    pub fn name(&self) -> &Name {
        self.alias.as_ref().map_or(&self.typed, |alias| &alias.name)
    }

    pub fn key(&self) -> &NameKey {
        &self.key
    }

    pub fn typed_key(&self) -> &NameKey {
        &self.typed_key
    }

    pub fn alias(&self) -> Option<&Alias> {
        self.alias.as_ref()
    }

    pub(super) fn set_alias(&mut self, alias: Alias) {
        self.alias = Some(alias).filter(|alias| !alias.approved || alias.name != self.typed);
        self.key = self.name().key();
    }

    pub fn is_approved(&self) -> bool {
        self.alias.as_ref().is_none_or(|alias| alias.approved)
    }

    pub fn is_player(&self) -> bool {
        self.role == Role::Player
    }

    pub fn is_watcher(&self) -> bool {
        self.role == Role::Watcher
    }

    /// Whether they have downloaded the game. A bundled game needs no package.
    pub fn has_package(&self, needed: Option<&PackageHash>) -> bool {
        needed.is_none() || needed == self.package.as_ref()
    }

    pub fn as_occupant(&self) -> Occupant {
        Occupant { name: self.typed.clone(), owner: self.owner.clone(), left: false }
    }
}
