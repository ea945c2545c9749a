//! Delivers what the actors send each other by id. It is the one place that knows where they are.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use actix::{Actor, Addr, ArbiterHandle, Context};
use bytestring::ByteString;
use dashmap::DashMap;
use parlor_shared::ids::RoomId;
use parlor_shared::name::Name;
use parlor_shared::protocol::{Loggable, Refusal, ServerMessage};

use crate::activity::Activity;
use crate::catalogue::Catalogue;
use crate::effects::{Effect, Effects};
use crate::lobby::{IsOnline, Lobby, LobbyActor};
use crate::mail::{Charter, ConnectionId, RoomNews, ToLobby, ToRoom};
use crate::player::Line;
use crate::room::{Room, RoomActor};

#[derive(Clone)]
pub struct Switchboard(Arc<Directory>);

struct Directory {
    lobby: Addr<LobbyActor>,
    rooms: DashMap<RoomId, Addr<RoomActor>>,
    lines: DashMap<ConnectionId, Line>,
    connections: AtomicU64,
    /// The threads that rooms are spread over; never empty.
    arbiters: Vec<ArbiterHandle>,
    catalogue: Catalogue,
    log_messages: bool,
}

impl Switchboard {
    /// Starts the lobby on this thread, and `threads` more for the rooms.
    pub fn start(lobby: Lobby, catalogue: Catalogue, threads: usize, log_messages: bool) -> Self {
        let context = Context::new();
        let switchboard = Self(Arc::new(Directory {
            lobby: actix::AsyncContext::address(&context),
            rooms: DashMap::new(),
            lines: DashMap::new(),
            connections: AtomicU64::new(0),
            arbiters: (0..threads.max(1)).map(|_| actix::Arbiter::new().handle()).collect(),
            catalogue,
            log_messages,
        }));
        context.run(LobbyActor::new(lobby, switchboard.clone()));
        switchboard
    }

    pub fn next_connection(&self) -> ConnectionId {
        ConnectionId(self.0.connections.fetch_add(1, Ordering::Relaxed) + 1)
    }

    pub fn plug_in(&self, connection: ConnectionId, line: Line) {
        self.0.lines.insert(connection, line);
    }

    pub fn unplug(&self, connection: ConnectionId) {
        self.0.lines.remove(&connection);
        self.to_lobby(ToLobby::Disconnected { connection });
    }

    pub fn for_each_line(&self, mut visit: impl FnMut(ConnectionId, &Line)) {
        self.0.lines.iter().for_each(|entry| visit(*entry.key(), entry.value()));
    }

    pub fn to_lobby(&self, mail: ToLobby) {
        self.0.lobby.do_send(mail);
    }

    pub async fn is_online(&self, name: &Name) -> Result<bool, Refusal> {
        self.0.lobby.send(IsOnline(name.clone())).await.map_err(|_| Refusal::ServerError)
    }

    pub fn to_room(&self, room: RoomId, mail: ToRoom) {
        match (self.0.rooms.get(&room), mail) {
            (Some(address), mail) => address.do_send(mail),
            // A request gets its answer even so.
            (None, ToRoom::Request { caller, .. } | ToRoom::Confirm { caller }) => {
                let reply = ServerMessage::reply(caller.request, Err(Refusal::RoomClosed));
                self.send(None, &[caller.connection], &reply);
            }
            (None, _) => {}
        }
    }

    /// `from` is the room whose effects they are, if not the lobby's.
    pub fn carry_out(&self, from: Option<RoomId>, effects: Effects) {
        for effect in effects {
            match effect {
                Effect::Reply { caller, result } => {
                    let reply = ServerMessage::reply(caller.request, result);
                    self.send(None, &[caller.connection], &reply);
                }
                Effect::Send { to, message } => self.send(from, &to, &message),
                Effect::Player(connection, mail) => {
                    if let Some(line) = self.0.lines.get(&connection) {
                        line.tell(mail);
                    }
                }
                Effect::Lobby(mail) => self.to_lobby(mail),
                Effect::Room(room, mail) => self.to_room(room, mail),
                Effect::OpenRoom(charter) => self.open_room(charter),
                Effect::CloseRoom(room) => drop(self.0.rooms.remove(&room)),
                Effect::Log(activity) => activity.record(),
            }
        }
    }

    /// Encodes a message for its readers, and logs it if every message is logged.
    pub fn encode(&self, to: &[ConnectionId], message: &ServerMessage) -> ByteString {
        match to {
            [one] => self.trace(format_args!("To connection {}", one.0), message),
            many => self.trace(format_args!("To {} connections", many.len()), message),
        }
        message.encode().into()
    }

    pub fn trace(&self, heading: std::fmt::Arguments<'_>, message: &impl Loggable) {
        if self.0.log_messages {
            Activity::new(format!("{heading}: {}", message.for_server_log())).record();
        }
    }

    fn send(&self, from: Option<RoomId>, to: &[ConnectionId], message: &ServerMessage) {
        let text = self.encode(to, message);
        for connection in to {
            if let Some(line) = self.0.lines.get(connection) {
                line.send(from, text.clone());
            }
        }
    }

    fn open_room(&self, charter: Charter) {
        let id = charter.id;
        let Some(room) = Room::open(charter, self.0.catalogue.clone()) else {
            return self.to_lobby(ToLobby::FromRoom { room: id, news: RoomNews::Closed });
        };
        let arbiter = &self.0.arbiters[self.0.rooms.len() % self.0.arbiters.len()];
        let actor = RoomActor::new(room, self.clone());
        self.0.rooms.insert(id, RoomActor::start_in_arbiter(arbiter, |_| actor));
    }
}
