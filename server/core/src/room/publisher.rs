//! What a room has told its members, its big screens and the lobby, and what waits to be told.

use std::collections::HashMap;

use parlor_shared::ids::PlayerId;
use parlor_shared::limits::{ROOM_PAGE, SCREENS_PER_ROOM};
use parlor_shared::protocol::{Membership, Notice, RoomView, ServerMessage};

use super::readers::Readers;
use super::roster::{Member, Roster};
use crate::connection::ConnectionId;
use crate::effects::Effects;
use crate::feed::{Batch, Feed};
use crate::mail::Listing;

/// The room's feed waits one batch interval for each this many members.
const READERS_PER_BATCH_INTERVAL: usize = 500;

#[derive(Default)]
pub struct Publisher {
    /// The big screens, oldest first.
    screens: Vec<ConnectionId>,
    /// `None` until there is a host to show.
    feed: Option<Feed<RoomView>>,
    batch: Batch,
    /// They go with the next batch.
    notices: Vec<Notice>,
    /// What each member's page was last told of them.
    memberships: HashMap<PlayerId, Membership>,
    /// What the lobby was last told.
    listing: Option<Listing>,
}

impl Publisher {
    pub fn readers<'a>(&'a self, roster: &'a Roster) -> Readers<'a> {
        Readers::new(roster, &self.screens)
    }

    /// Returns the oldest screen, if it has had to make way.
    pub fn add_screen(&mut self, screen: ConnectionId) -> Option<ConnectionId> {
        self.screens.push(screen);
        (self.screens.len() > SCREENS_PER_ROOM).then(|| self.screens.remove(0))
    }

    pub fn remove_screen(&mut self, screen: ConnectionId) {
        self.screens.retain(|it| *it != screen);
    }

    pub fn take_screens(&mut self) -> Vec<ConnectionId> {
        std::mem::take(&mut self.screens)
    }

    /// Something has changed.
    pub fn mark(&mut self) {
        self.batch.mark();
    }

    /// Something has changed that must not wait for the next batch.
    pub fn hurry(&mut self) {
        self.batch.hurry();
    }

    pub fn queue(&mut self, notice: Notice) {
        self.notices.push(notice);
        self.batch.mark();
    }

    /// When the next batch goes, if anything has changed.
    pub fn due_at(&self) -> Option<u64> {
        self.batch.due_at()
    }

    /// Whether to send a batch now.
    pub fn take_batch(&mut self, roster: &Roster, now: u64) -> bool {
        // While a hall fills, each batch goes to all who are there, so batches get rarer.
        let steps = roster.len().div_ceil(READERS_PER_BATCH_INTERVAL) as u32;
        self.batch.take(now, self.readers(roster).batch_interval() * steps)
    }

    pub fn has_view(&self) -> bool {
        self.feed.is_some()
    }

    pub fn set_first_view(&mut self, view: RoomView) {
        self.feed = Some(Feed::new(view));
    }

    /// Sends a new reader the room as the others last saw it.
    pub fn send_snapshot(&self, to: ConnectionId, out: &mut Effects) {
        if let Some(feed) = &self.feed {
            out.send([to], ServerMessage::Room(feed.snapshot()));
        }
    }

    pub fn send_change(&mut self, view: RoomView, roster: &Roster, out: &mut Effects) {
        if let Some(change) = self.feed.as_mut().and_then(|feed| feed.change_to(view)) {
            out.send(self.readers(roster).all(), ServerMessage::Room(change));
        }
    }

    /// Sends it only if it has changed.
    pub fn send_membership(&mut self, to: &Member, membership: Membership, out: &mut Effects) {
        if self.memberships.get(&to.id) != Some(&membership) {
            self.memberships.insert(to.id, membership.clone());
            out.send([to.connection], ServerMessage::Membership(membership));
        }
    }

    /// For a member who has left, or is on a new page.
    pub fn forget_membership(&mut self, player: PlayerId) {
        self.memberships.remove(&player);
    }

    pub fn send_notices(&mut self, roster: &Roster, out: &mut Effects) {
        let notices = std::mem::take(&mut self.notices);
        let notices = if roster.len() > ROOM_PAGE { summed_up(notices) } else { notices };
        if !notices.is_empty() {
            out.send(self.readers(roster).all(), ServerMessage::Notices(notices));
        }
    }

    /// Returns whether it differs from what the lobby was last told.
    pub fn set_listing(&mut self, listing: Option<&Listing>) -> bool {
        let is_new = self.listing.as_ref() != listing;
        if is_new {
            self.listing = listing.cloned();
        }
        is_new
    }
}

/// A crowded room counts those who come and go, and does not name them.
fn summed_up(mut notices: Vec<Notice>) -> Vec<Notice> {
    let joined = notices.extract_if(.., |it| matches!(it, Notice::JoinedRoom { .. })).count();
    let left = notices.extract_if(.., |it| matches!(it, Notice::LeftRoom { .. })).count();
    notices.retain(|it| !matches!(it, Notice::Away { .. } | Notice::Back { .. }));
    if joined + left > 0 {
        notices.insert(0, Notice::RoomCrowd { joined, left });
    }
    notices
}
