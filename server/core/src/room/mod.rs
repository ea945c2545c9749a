//! A room: its members, its host, its settings, and one match at a time. It knows no game by name.
//!
//! Its state is in parts, each of which keeps its own fields consistent. What takes several parts
//! is in [`handlers`].

mod backlog;
mod commit;
mod content;
mod handlers;
mod live_match;
mod opening;
mod own_sets;
mod publisher;
mod readers;
mod resuming;
mod roster;
mod series;
mod storage;

use std::sync::Arc;

use parlor_engine::catalogue::{Catalogue, GameVersion};
use parlor_shared::chat::Chat;
use parlor_shared::ids::{RoomCode, RoomId};
use parlor_shared::limits::ROOM_PAGE;
use parlor_shared::protocol::{Policy, RoomRequest, RoomSettings};
use rand::rngs::StdRng;

pub use self::backlog::Backlog;
use self::commit::Commit;
use self::content::Content;
use self::live_match::LiveMatch;
use self::publisher::Publisher;
pub use self::resuming::Played;
use self::roster::Roster;
use self::series::Series;
use self::storage::Storage;
use crate::access::AccessControl;
use crate::effects::Effects;
use crate::evening::{Evening, Standings};
use crate::mail::ToRoom;

pub struct Room {
    id: RoomId,
    code: RoomCode,
    catalogue: Catalogue,
    /// The game of the next match.
    game: Arc<GameVersion>,
    settings: RoomSettings,
    policy: Policy,
    /// The last seat has filled between matches, and nothing has changed since.
    just_filled: bool,
    /// The console has no socket, so an operator counts as there for a while after each order.
    operator_here_until: Option<u64>,

    roster: Roster,
    access: AccessControl,
    chat: Chat,
    content: Content,
    series: Series,
    evening: Evening,
    /// Worked out again whenever the evening's ledger or its teams change.
    standings: Standings,
    commit: Commit,
    storage: Storage,
    publisher: Publisher,

    backlog: Backlog,
    rng: StdRng,
    /// The effects of the input at hand.
    out: Effects,
}

impl Room {
    pub fn handle(&mut self, input: ToRoom, now: u64) -> Effects {
        match input {
            ToRoom::Written(result) => self.written(result, now),
            // Handled at once: in the backlog it would come after the deadline that it moves.
            ToRoom::Outage { ms } => self.allow_for_outage(ms),
            // In the backlog, a crowd's checks would keep their moves from being stored together.
            ToRoom::CheckPicture { caller, viewer, hash } => {
                self.check_picture(caller, &viewer, &hash)
            }
            mail => self.backlog.push(mail, &mut self.out),
        }
        while !self.commit.is_pending() {
            // Deadlines come first, so that a move cannot beat one just because the tick is late.
            if self.due_at().is_some_and(|at| at <= now) {
                self.expire_absences(now);
            } else if let Some(mail) = self.pop_for_shared_write() {
                self.dispatch_together(mail, now);
            } else if let Some(mail) = self.backlog.pop() {
                self.dispatch(mail, now);
            } else {
                break;
            }
            self.settle(now);
        }
        std::mem::take(&mut self.out).lobby_first()
    }

    /// When it wants a [`ToRoom::Tick`].
    pub fn wake_at(&self) -> Option<u64> {
        let match_batch = self.series.live().and_then(LiveMatch::batch_due_at);
        let times = [self.publisher.due_at(), match_batch, self.storage.due_at(), self.due_at()];
        times.into_iter().flatten().min().filter(|_| !self.commit.is_pending())
    }

    /// Whether the next input may run an uploaded game, and so take a while.
    pub fn runs_uploaded_rules(&self) -> bool {
        // Mail in the backlog could switch to any game, and start it.
        self.backlog.may_switch_game()
            || [self.current_game(), &self.game].iter().any(|game| game.entry.package.is_some())
    }

    /// The game of the running match, or else of the next.
    pub fn current_game(&self) -> &Arc<GameVersion> {
        self.series.live().map_or(&self.game, LiveMatch::game_version)
    }

    pub fn is_closed(&self) -> bool {
        self.series.is_closed()
    }

    /// What has waited together is stored together.
    fn dispatch_together(&mut self, first: ToRoom, now: u64) {
        let mut next = Some(first);
        let mut is_anyone_back = false;
        while let Some(mail) = next {
            // The rules hear of a return before a request, which could end the turn without them.
            if matches!(mail, ToRoom::Request { .. }) && std::mem::take(&mut is_anyone_back) {
                self.catch_up(now);
            }
            is_anyone_back |= matches!(mail, ToRoom::Returned { .. });
            self.dispatch(mail, now);
            next = self.pop_for_shared_write();
        }
    }

    /// The next mail, if it is a move, or someone who comes or goes during a crowded match. With a
    /// write for each, thousands of those would hold the match up for many seconds.
    fn pop_for_shared_write(&mut self) -> Option<ToRoom> {
        let is_crowded = self.roster.len() > ROOM_PAGE && self.series.is_playing();
        self.backlog.pop_if(|mail| match mail {
            ToRoom::Request { request: RoomRequest::Move { .. }, .. } => true,
            ToRoom::Request { request: RoomRequest::Leave | RoomRequest::Ready { .. }, .. }
            | ToRoom::Admit(_)
            | ToRoom::Confirm { .. }
            | ToRoom::Dropped { .. }
            | ToRoom::Returned { .. }
            | ToRoom::Depart { .. } => is_crowded,
            _ => false,
        })
    }

    /// When something next happens by itself.
    fn due_at(&self) -> Option<u64> {
        let expiry = self.roster.next_to_expire().map(|(at, _)| at);
        let live = self.series.live().and_then(LiveMatch::due_at);
        [expiry, live, self.operator_here_until].into_iter().flatten().min()
    }
}
