use std::time::Duration;

use parlor_shared::ids::PlayerId;
use parlor_shared::limits::{BATCH_INTERVAL, UNBATCHED_READERS};

use super::roster::Roster;
use crate::connection::ConnectionId;

/// Everyone who is sent what happens in a room: its members and its big screens.
#[derive(Clone, Copy)]
pub struct Readers<'a> {
    roster: &'a Roster,
    screens: &'a [ConnectionId],
}

impl<'a> Readers<'a> {
    pub fn new(roster: &'a Roster, screens: &'a [ConnectionId]) -> Self {
        Self { roster, screens }
    }

    pub fn all(self) -> impl Iterator<Item = ConnectionId> {
        self.those(|_| true)
    }

    /// The big screens, and the members who are `wanted`.
    pub fn those(self, wanted: impl Fn(PlayerId) -> bool) -> impl Iterator<Item = ConnectionId> {
        self.screens.iter().copied().chain(self.members(wanted))
    }

    pub fn members(self, wanted: impl Fn(PlayerId) -> bool) -> impl Iterator<Item = ConnectionId> {
        let members = self.roster.members().filter(move |member| wanted(member.id));
        members.map(|member| member.connection)
    }

    pub fn connection_of(self, player: PlayerId) -> Option<ConnectionId> {
        Some(self.roster.member(player)?.connection)
    }

    pub fn presenter(self) -> Option<PlayerId> {
        self.roster.presenter().map(|presenter| presenter.id)
    }

    /// A few readers get each change at once. For many, that would cost the square of their number.
    pub fn batch_interval(self) -> Duration {
        if self.roster.len() > UNBATCHED_READERS { BATCH_INTERVAL } else { Duration::ZERO }
    }
}
