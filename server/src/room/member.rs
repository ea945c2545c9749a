//! Someone in a room, and all who are sent what happens in it.

use std::time::Duration;

use indexmap::IndexMap;
use parlor_shared::ids::PlayerId;
use parlor_shared::limits::{BATCH_INTERVAL, UNBATCHED_READERS};
use parlor_shared::name::{Name, NameKey};
use parlor_shared::protocol::{Membership, PackageHash, Role};

use crate::holder::{BrowserId, Holder};
use crate::journal::{Alias, Occupant};
use crate::mail::{ConnectionId, Newcomer};

/// Longest present first.
pub type Members = IndexMap<PlayerId, Member>;

pub struct Member {
    pub role: Role,
    pub typed: Name,
    alias: Option<Alias>,
    /// Of the name that they go by.
    key: NameKey,
    pub holder: Holder,
    pub browser: Option<BrowserId>,
    pub connection: ConnectionId,
    pub arrival: u64,
    pub muted: bool,
    /// The download that they last said they hold.
    pub package: Option<PackageHash>,
    pub wins: u32,
    pub wants_another: bool,
    /// What their page was last told.
    pub told: Option<Membership>,
}

impl Member {
    /// They watch until they are given another role.
    pub fn new(newcomer: Newcomer) -> Self {
        let Newcomer { name, holder, browser, connection, .. } = newcomer;
        Self {
            role: Role::Watcher,
            key: name.key(),
            typed: name,
            alias: None,
            holder,
            browser,
            connection,
            arrival: 0,
            muted: false,
            package: None,
            wins: 0,
            wants_another: false,
            told: None,
        }
    }

    /// What the room calls them.
    pub fn name(&self) -> &Name {
        self.alias.as_ref().map_or(&self.typed, |alias| &alias.name)
    }

    pub fn key(&self) -> &NameKey {
        &self.key
    }

    pub fn alias(&self) -> Option<&Alias> {
        self.alias.as_ref()
    }

    pub fn go_by(&mut self, alias: Option<Alias>) {
        self.alias = alias.filter(|alias| !alias.approved || alias.name != self.typed);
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

    pub fn as_occupant(&self) -> Occupant {
        Occupant { name: self.typed.clone(), holder: self.holder.clone(), left: false }
    }
}

#[derive(Clone, Copy)]
pub struct Readers<'a> {
    pub members: &'a Members,
    pub screens: &'a [ConnectionId],
}

impl Readers<'_> {
    pub fn all(self) -> impl Iterator<Item = ConnectionId> {
        self.screens.iter().copied().chain(self.members.values().map(|member| member.connection))
    }

    /// A few readers get each change at once. For many, that would cost the square of their number.
    pub fn batch_interval(self) -> Duration {
        if self.members.len() > UNBATCHED_READERS { BATCH_INTERVAL } else { Duration::ZERO }
    }
}
