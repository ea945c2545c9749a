//! What the lobby does with each kind of mail. A file is one feature, and works across the lobby's
//! parts.

mod inviting;
mod joining;
mod lists;
mod operator;
mod overview;
mod own_sets;
mod pictures;
mod presence;
mod quick_play;
mod reclaiming;
mod recovery;
mod requests;
mod resuming;
mod room_news;
mod screens;

use parlor_shared::ids::RoomId;
use parlor_shared::protocol::Answer;

use super::Lobby;
use crate::effects::Effect;
use crate::mail::{ToLobby, ToRoom};

impl Lobby {
    pub(super) fn dispatch(&mut self, mail: ToLobby, now: u64) {
        match mail {
            ToLobby::Peek { caller, code } => self.out.reply(caller, self.peek_room(&code)),
            ToLobby::PeekSeat { caller, name, owner } => {
                self.out.reply(caller, self.peek_seat(&name, &owner))
            }
            ToLobby::Enter { caller, user, browser, take_over } => {
                self.enter(caller, user, browser, take_over)
            }
            ToLobby::AttachScreen { caller, key } => self.attach_screen(caller, key),
            ToLobby::SignOut { caller } => {
                self.sign_out(caller.connection);
                self.out.reply(caller, Ok(Answer::Done));
            }
            ToLobby::Disconnected { connection, hangup } => self.disconnected(connection, hangup),
            ToLobby::Request { caller, request } => self.request(caller, request),
            ToLobby::Order { caller, order } => self.carry_out_order(caller, order),
            ToLobby::FromRoom { room, news } => self.room_news(room, news),
            ToLobby::Interrupted(rooms) => self.interrupted.add(rooms, &self.catalogue, now),
            ToLobby::NodeLost(connections) => self.node_lost(&connections),
            ToLobby::Rebuild { online, reports } => self.rebuild(online, reports),
            ToLobby::Muted(names) => {
                names.iter().for_each(|name| self.players.set_muted(name, true))
            }
            ToLobby::GameChanged { game } => {
                self.publisher.mark_catalogue();
                // All are told, since a room may have switched to the game since its last listing.
                self.tell_all_rooms(&ToRoom::GameChanged { game });
            }
            ToLobby::CatalogueChanged => self.publisher.mark_catalogue(),
            ToLobby::Policy(policy) => {
                self.policy = policy;
                self.tell_all_rooms(&ToRoom::Policy(policy));
            }
            ToLobby::Tick => {}
        }
    }

    fn tell_room(&mut self, room: RoomId, mail: ToRoom) {
        self.out.push(Effect::Room(room, mail));
    }

    fn tell_all_rooms(&mut self, mail: &ToRoom) {
        for known in self.rooms.all() {
            self.out.push(Effect::Room(known.id, mail.clone()));
        }
    }

    fn next_id(&mut self) -> u64 {
        self.last_id += 1;
        self.last_id
    }
}
