//! The queue of mail that a busy room has not handled yet.

use std::collections::VecDeque;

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
}

impl Backlog {
    pub fn push(&mut self, mail: ToRoom, out: &mut Effects) {
        if let ToRoom::Request { caller, player: sender, request } = &mail {
            let theirs = self.mail.iter().filter(
                |waiting| matches!(waiting, ToRoom::Request { player, .. } if player == sender),
            );
            let is_first_leave =
                *request == RoomRequest::Leave && !self.has_leave(caller.connection);
            if theirs.count() >= WAITING_REQUESTS && !is_first_leave {
                return out.reply(*caller, Err(Refusal::RoomBusy { max: WAITING_REQUESTS }));
            }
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
        self.mail.iter().any(|mail| {
            let ToRoom::Request { request, .. } = mail else { return false };
            matches!(
                request,
                RoomRequest::SwitchGame { .. }
                    | RoomRequest::Evening(EveningRequest::PlayItem { .. })
            )
        })
    }

    pub fn pop(&mut self) -> Option<ToRoom> {
        self.mail.pop_front()
    }

    /// The next mail, if it is a move.
    pub(crate) fn pop_move(&mut self) -> Option<ToRoom> {
        self.mail.pop_front_if(|mail| {
            matches!(mail, ToRoom::Request { request: RoomRequest::Move { .. }, .. })
        })
    }
}
