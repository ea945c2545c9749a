//! The queue of mail that a busy room has not handled yet.

use std::collections::{HashMap, VecDeque};

use parlor_shared::ids::PlayerId;
use parlor_shared::limits::WAITING_REQUESTS;
use parlor_shared::protocol::{EveningRequest, Refusal, RoomRequest};

use crate::connection::ConnectionId;
use crate::effects::Effects;
use crate::mail::ToRoom;

/// Each player may have only so many requests in it, so one who floods the room neither fills the
/// memory nor blocks the others. One request to leave is always accepted.
#[derive(Default)]
pub struct Backlog {
    mail: VecDeque<ToRoom>,
    /// How many requests in it are each player's, and how many could switch the game.
    requests: HashMap<PlayerId, usize>,
    switches: usize,
}

impl Backlog {
    pub fn push(&mut self, mail: ToRoom, out: &mut Effects) {
        if let ToRoom::Request { caller, player: sender, request } = &mail {
            let is_full = self.requests.get(sender).is_some_and(|count| *count >= WAITING_REQUESTS);
            if is_full && (*request != RoomRequest::Leave || self.has_leave(caller.connection)) {
                return out.reply(*caller, Err(Refusal::RoomBusy { max: WAITING_REQUESTS }));
            }
            *self.requests.entry(*sender).or_default() += 1;
            self.switches += usize::from(switches_game(request));
        }
        self.mail.push_back(mail);
    }

    fn has_leave(&self, from: ConnectionId) -> bool {
        self.mail.iter().any(|mail| match mail {
            ToRoom::Request { caller, request: RoomRequest::Leave, .. } => {
                caller.connection == from
            }
            _ => false,
        })
    }

    pub(crate) fn may_switch_game(&self) -> bool {
        self.switches > 0
    }

    pub fn pop(&mut self) -> Option<ToRoom> {
        self.pop_if(|_| true)
    }

    pub(crate) fn pop_if(&mut self, is_wanted: impl FnOnce(&ToRoom) -> bool) -> Option<ToRoom> {
        let mail = self.mail.pop_front_if(|mail| is_wanted(mail))?;
        if let ToRoom::Request { player, request, .. } = &mail {
            self.switches -= usize::from(switches_game(request));
            if let Some(count @ 2..) = self.requests.remove(player) {
                self.requests.insert(*player, count - 1);
            }
        }
        Some(mail)
    }
}

fn switches_game(request: &RoomRequest) -> bool {
    matches!(
        request,
        RoomRequest::SwitchGame { .. } | RoomRequest::Evening(EveningRequest::PlayItem { .. })
    )
}
