//! Getting a seat back: by entering again, or by the room's link after the tab was closed.

use parlor_shared::ids::RoomCode;
use parlor_shared::protocol::{Credentials, Identity, Request, Role, ServerMessage, Update};

use super::Client;
use crate::browser::memory::{self, Note};
use crate::browser::seats;
use crate::state::{Action, SeatOffer};
use crate::t;

impl Client {
    /// Runs after the state has heard `message`.
    pub(super) fn follow_seat(&self, message: &ServerMessage) {
        match message {
            ServerMessage::Room(Update::Snapshot { state, .. }) => {
                self.note_room(Some(&state.code))
            }
            ServerMessage::Membership(own) => self.note_role(own.role),
            ServerMessage::LeftRoom => {
                self.note_room(None);
                memory::write(Note::Watching, None);
            }
            ServerMessage::Match { update: Update::Snapshot { .. }, .. } => self.settle_moves(),
            _ => {}
        }
    }

    pub(super) fn note_room(&self, room: Option<&RoomCode>) {
        if let Some(me) = &self.state().mirror.me {
            seats::note(me, room);
        }
    }

    /// A watcher has no seat to be held.
    fn note_role(&self, role: Role) {
        let state = self.state();
        let (code, is_watcher) = (state.mirror.room().map(|it| &it.code), role == Role::Watcher);
        memory::write(Note::Watching, code.filter(|_| is_watcher).map(RoomCode::as_str));
        self.note_room(code.filter(|_| !is_watcher));
    }

    /// Offers each guest of this device the seat that the room holds for them.
    pub(super) fn peek_at_seats(&self, room: &RoomCode) {
        for (name, key) in seats::guests_in(room) {
            let offer = SeatOffer { name: name.clone(), key: key.clone() };
            self.ask(Request::PeekSeat { name, key }, |client, result| {
                if result.is_ok() {
                    client.dispatch(Action::OfferSeat(offer));
                }
            });
        }
    }

    pub fn take_seat(&self, SeatOffer { name, key }: SeatOffer) {
        self.enter(Credentials::Guest { name, key: Some(key) });
    }

    /// Where a player goes once they have entered. `is_return` if they were here a moment ago.
    pub(super) fn find_place(&self, me: &Identity, is_return: bool) {
        // The state waits for a room that has held their seat.
        if me.room.is_some() {
            return;
        }
        let old_room = seats::note(me, None).filter(|_| is_return);
        if !self.state().mirror.interrupted.is_empty() {
            // The seat is theirs again when the match is resumed.
            seats::note(me, old_room.as_ref());
        } else if old_room.is_some() {
            self.dispatch(Action::Toast(t!("seat-not-kept")));
        }
        self.follow_link(old_room);
    }
}
