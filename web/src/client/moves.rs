//! A move counts once, even if the connection breaks under it.

use parlor_shared::ids::RoomId;
use parlor_shared::protocol::{Request, RoomRequest};

use super::Client;
use super::requests::Waiting;
use crate::state::Action;
use crate::t;

/// JavaScript's numbers are exact up to here.
const KEYS: f64 = (1_u64 << 53) as f64;

/// The moves that had no answer when the connection broke, and the room that they were made in.
pub(super) struct InDoubt(RoomId, Vec<Waiting>);

/// Gives a move the key by which the server knows it again, unless it has one.
pub(super) fn give_key(request: &mut Request) {
    if let Request::Room(RoomRequest::Move { key: key @ None, .. }) = request {
        *key = Some((js_sys::Math::random() * KEYS) as u64);
    }
}

pub(super) fn without_key(mut request: Request) -> Request {
    if let Request::Room(RoomRequest::Move { key, .. }) = &mut request {
        *key = None;
    }
    request
}

impl Client {
    /// Gives up on every unanswered request but the moves.
    pub(super) fn put_moves_by(&self) {
        let mut moves = self.take_unanswered();
        moves.retain(|(sent, _)| matches!(sent.request, Request::Room(RoomRequest::Move { .. })));
        if let Some(room) = self.state().mirror.room().filter(|_| !moves.is_empty()) {
            self.0.in_doubt.set(Some(InDoubt(room.id, moves)));
        }
    }

    /// For when a match is on screen again. The server knows only a seat's last key, and only while
    /// the match runs, so in any other case a second sending could count twice or be wrongly refused.
    pub(super) fn settle_moves(&self) {
        let Some(InDoubt(room, mut moves)) = self.0.in_doubt.take() else { return };
        let state = self.state();
        if state.mirror.room().is_none_or(|own| own.id != room) {
            return;
        }
        match moves.pop().filter(|_| moves.is_empty() && state.is_match_running()) {
            Some((sent, then)) => self.enqueue(sent.request, then),
            None => self.dispatch(Action::Alert(t!("move-in-doubt"))),
        }
    }
}
