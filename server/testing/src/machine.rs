//! The server without its runtime: the real state machines, and queues in place of the actors.
//!
//! Each actor has an inbox, and an outbox of effects that it carries out one at a time. The caller
//! chooses who goes next, so anything can come between two effects, as it can between threads.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::rc::Rc;

use parlor_core::connection::{Caller, ConnectionId, Hangup};
use parlor_core::effects::Effect;
use parlor_core::journal::Write;
use parlor_core::lobby::Lobby;
use parlor_core::mail::{Resumption, ToLobby, ToPlayer, ToRoom, VerifiedUser};
use parlor_core::owner::SeatOwner;
use parlor_core::room::Room;
use parlor_engine::catalogue::{Catalogue, ContentSet};
use parlor_engine::registry::bundled;
use parlor_runtime::actors::player::{Action, Session, decode};
use parlor_runtime::services::accounts::Admission;
use parlor_shared::ids::RoomId;
use parlor_shared::name::Name;
use parlor_shared::password::Secret;
use parlor_shared::protocol::{Answer, Credentials, Refusal, ServerMessage};
use serde_json::json;

use crate::disk::Disk;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Actor {
    Lobby,
    Room(RoomId),
    Socket(ConnectionId),
    Journal,
}

#[derive(Debug)]
pub enum Mail {
    Lobby(ToLobby),
    Room(ToRoom),
    Load(Resumption),
    Write(Write),
    Frame(String),
    Identify { caller: Caller, credentials: Credentials, take_over: bool },
    Text { from: Actor, message: Rc<ServerMessage> },
    Player(ToPlayer),
    HangUp(Hangup),
}

/// What a step shows to the caller.
pub enum Observed {
    Received(ConnectionId, Rc<ServerMessage>),
    Made(Vec<Effect>),
    Stored(Write),
    Nothing,
}

#[derive(Default)]
struct Queues {
    inbox: VecDeque<Mail>,
    outbox: VecDeque<Effect>,
}

pub struct Machine {
    pub catalogue: Catalogue,
    pub disk: Disk,
    pub lobby: Lobby,
    pub rooms: BTreeMap<RoomId, Room>,
    /// The rooms that mail can reach. A closed one still empties its inbox.
    directory: BTreeSet<RoomId>,
    sessions: BTreeMap<ConnectionId, Session>,
    connections: u64,
    /// Only the actors that have something to do.
    queues: BTreeMap<Actor, Queues>,
    pub now: u64,
    pub is_traced: bool,
}

pub fn answer_to(question: &str) -> String {
    format!("7700{}", question.trim_matches(['Q', '?']))
}

/// Stands in for the account service. It checks no password.
pub fn identify(credentials: &Credentials) -> Result<Admission, Refusal> {
    let (typed, key) = match credentials {
        Credentials::Guest { name, key } => (name, Some(key.clone().unwrap_or(Secret::new("")))),
        Credentials::Register { name, .. } | Credentials::SignIn { name, .. } => (name, None),
        Credentials::Token { .. } => return Err(Refusal::NotEntered),
    };
    let name = Name::parse(typed)?;
    let digits = |id: i64, byte| id.wrapping_mul(257).wrapping_add(i64::from(byte));
    let owner = match &key {
        Some(key) => SeatOwner::guest(&name, key),
        None => SeatOwner::Account(name.key().as_str().bytes().fold(0, digits)),
    };
    let user = VerifiedUser { name, owner, is_operator: false, address: None };
    Ok(Admission { user, secret: key.unwrap_or(Secret::new("")), is_new: false })
}

impl Default for Machine {
    fn default() -> Self {
        Self::new()
    }
}

impl Machine {
    pub fn new() -> Self {
        let questions = (1..=9).map(|number| format!("Q{number}?"));
        let questions = questions.map(|text| json!({"answer": answer_to(&text), "text": text}));
        let questions = ContentSet::default_of("questions", questions);
        let catalogue = Catalogue::with_default_sets(bundled().unwrap(), &[questions]);
        Self {
            lobby: Lobby::new(catalogue.clone(), 1, [0; 32]),
            catalogue,
            disk: Disk::default(),
            rooms: BTreeMap::new(),
            directory: BTreeSet::new(),
            sessions: BTreeMap::new(),
            connections: 0,
            queues: BTreeMap::new(),
            now: 0,
            is_traced: false,
        }
    }

    /// Loses everything but the disk, and starts again after `outage` milliseconds.
    pub fn crash(&mut self, outage: u64) {
        self.now += outage;
        self.rooms.clear();
        self.directory.clear();
        self.sessions.clear();
        self.queues.clear();
        self.disk.failed.clear();
        self.lobby = Lobby::new(self.catalogue.clone(), self.now * 1000, [self.now as u8; 32]);
        let found = self.disk.interrupted();
        self.post(Actor::Lobby, Mail::Lobby(ToLobby::Interrupted(found)));
    }

    pub fn connect(&mut self) -> ConnectionId {
        self.connections += 1;
        let connection = ConnectionId(self.connections);
        self.sessions.insert(connection, Session::new(connection, self.now));
        connection
    }

    pub fn post(&mut self, to: Actor, mail: Mail) {
        self.queues.entry(to).or_default().inbox.push_back(mail);
    }

    pub fn busy(&self) -> impl Iterator<Item = Actor> {
        self.queues.keys().copied()
    }

    /// When each actor that has a timer wants to be woken.
    pub fn timers(&self) -> impl Iterator<Item = (u64, Actor)> {
        let rooms = self.rooms.iter().map(|(id, room)| (room.wake_at(), Actor::Room(*id)));
        let all = rooms.chain([(self.lobby.wake_at(), Actor::Lobby)]);
        all.filter_map(|(at, actor)| Some((at?, actor)))
    }

    pub fn wait(&mut self, ms: u64) {
        self.now += ms;
        for (_, actor) in Vec::from_iter(self.timers().filter(|(at, _)| *at <= self.now)) {
            match actor {
                Actor::Lobby => self.post(actor, Mail::Lobby(ToLobby::Tick)),
                _ => self.post(actor, Mail::Room(ToRoom::Tick)),
            }
        }
    }

    /// Has a busy actor carry out its next effect, or else take its next mail.
    pub fn step(&mut self, actor: Actor) -> Observed {
        let queues = self.queues.get_mut(&actor).unwrap();
        let observed = if let Some(effect) = queues.outbox.pop_front() {
            self.carry_out(actor, effect);
            Observed::Nothing
        } else {
            let mail = queues.inbox.pop_front().unwrap();
            if self.is_traced {
                println!("{} {actor:?} takes {mail:?}", self.now);
            }
            self.take(actor, mail)
        };
        let queues = self.queues.get_mut(&actor).unwrap();
        if let Observed::Made(effects) = &observed {
            let posted = effects.iter().filter(|effect| !matches!(effect, Effect::Log(_)));
            queues.outbox.extend(posted.cloned());
        }
        if queues.inbox.is_empty() && queues.outbox.is_empty() {
            self.queues.remove(&actor);
        }
        self.rooms.retain(|id, _| {
            self.directory.contains(id) || self.queues.contains_key(&Actor::Room(*id))
        });
        observed
    }

    fn take(&mut self, actor: Actor, mail: Mail) -> Observed {
        let effects = match (actor, mail) {
            (Actor::Socket(connection), mail) => {
                let message = self.at_socket(connection, mail);
                return message.map_or(Observed::Nothing, |it| Observed::Received(connection, it));
            }
            (_, Mail::Write(write)) => {
                if let Some(answer) = self.disk.write(write.clone()) {
                    self.carry_out(actor, answer);
                }
                return if self.disk.is_full { Observed::Nothing } else { Observed::Stored(write) };
            }
            (_, Mail::Lobby(mail)) => self.lobby.handle(mail, self.now),
            (Actor::Room(id), Mail::Room(mail)) => {
                self.rooms.get_mut(&id).unwrap().handle(mail, self.now)
            }
            (Actor::Room(id), Mail::Load(resumption)) => {
                let (room, effects) = self.disk.resume(resumption, &self.catalogue, self.now);
                self.rooms.insert(id, room);
                effects
            }
            (_, mail) => unreachable!("{actor:?} got {mail:?}"),
        };
        Observed::Made(effects.into_iter().collect())
    }

    /// Returns what the client gets.
    fn at_socket(&mut self, connection: ConnectionId, mail: Mail) -> Option<Rc<ServerMessage>> {
        let session = self.sessions.get_mut(&connection)?;
        let action = match mail {
            Mail::Frame(text) => match decode(text.as_bytes()) {
                Ok(message) => session.request(message, self.now),
                Err((id, refusal)) => return Some(ServerMessage::reply(id, Err(refusal)).into()),
            },
            Mail::Identify { caller, credentials, take_over } => {
                session.identified(caller, take_over, identify(&credentials))
            }
            Mail::Player(mail) => session.mail(mail, self.now)?,
            Mail::Text { from: Actor::Room(id), .. } if session.room() != Some(id) => return None,
            Mail::Text { message, .. } => return Some(message),
            Mail::HangUp(hangup) => {
                self.sessions.remove(&connection);
                Action::Lobby(ToLobby::Disconnected { connection, hangup })
            }
            mail => unreachable!("a socket got {mail:?}"),
        };
        self.act(Actor::Socket(connection), action).map(Rc::new)
    }

    fn act(&mut self, socket: Actor, action: Action) -> Option<ServerMessage> {
        match action {
            Action::Reply(id, result) => return Some(ServerMessage::reply(id, result)),
            // These are answered by parts that are not simulated.
            Action::Welcome(id)
            | Action::Games { id, .. }
            | Action::Account { id, .. }
            | Action::History { id, .. } => {
                return Some(ServerMessage::reply(id, Ok(Answer::Done)));
            }
            Action::Revoke(_, then) => return self.act(socket, *then),
            Action::Identify { caller, credentials, take_over, .. } => {
                self.post(socket, Mail::Identify { caller, credentials, take_over });
            }
            Action::Lobby(mail) => self.carry_out(socket, Effect::Lobby(mail)),
            Action::Room(room, mail) => self.carry_out(socket, Effect::Room(room, mail)),
        }
        None
    }

    fn carry_out(&mut self, from: Actor, effect: Effect) {
        match effect {
            Effect::Reply { caller, result } => self.reply(caller, result),
            Effect::Send { to, message } => {
                let message = Rc::new(message);
                for reader in to {
                    self.post(Actor::Socket(reader), Mail::Text { from, message: message.clone() });
                }
            }
            Effect::Player(to, mail) => self.post(Actor::Socket(to), Mail::Player(mail)),
            Effect::Lobby(mail) => self.post(Actor::Lobby, Mail::Lobby(mail)),
            Effect::Room(id, mail) if self.directory.contains(&id) => {
                self.post(Actor::Room(id), Mail::Room(mail));
            }
            Effect::Room(
                _,
                ToRoom::Request { caller, .. }
                | ToRoom::Order { caller, .. }
                | ToRoom::Confirm { caller },
            ) => {
                self.reply(caller, Err(Refusal::RoomClosed));
            }
            Effect::OpenRoom(new_room) => {
                self.directory.insert(new_room.id);
                self.rooms
                    .insert(new_room.id, Room::open(new_room, self.catalogue.clone()).unwrap());
            }
            Effect::ResumeRoom(resumption) => {
                assert!(self.directory.insert(resumption.room), "a room was opened twice");
                self.post(Actor::Room(resumption.room), Mail::Load(resumption));
            }
            Effect::CloseRoom(id) => drop(self.directory.remove(&id)),
            Effect::Write(write) => self.post(Actor::Journal, Mail::Write(write)),
            Effect::Room(..) | Effect::Log(_) => {}
        }
    }

    /// A reply belongs to no room, so it reaches a player who has left.
    fn reply(&mut self, caller: Caller, result: Result<Answer, Refusal>) {
        let message = ServerMessage::reply(caller.request, result).into();
        self.post(Actor::Socket(caller.connection), Mail::Text { from: Actor::Lobby, message });
    }
}
