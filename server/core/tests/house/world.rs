//! Stands in for the actors: it carries effects between the real lobby and rooms, in order.

use std::collections::{BTreeMap, VecDeque};

use parlor_core::connection::{Caller, ConnectionId, Hangup};
use parlor_core::effects::{Effect, Effects};
use parlor_core::lobby::Lobby;
use parlor_core::mail::{ToLobby, ToPlayer, ToRoom, VerifiedUser};
use parlor_core::owner::{BrowserId, SeatOwner};
use parlor_core::room::Room;
use parlor_engine::catalogue::{Catalogue, ContentSet};
use parlor_engine::registry::bundled;
use parlor_shared::ids::{PlayerId, RequestId, RoomId};
use parlor_shared::mirror::Mirror;
use parlor_shared::name::Name;
use parlor_shared::protocol::*;
use parlor_testing::disk::Disk;
use serde_json::json;

pub type Outcome = Result<Answer, Refusal>;
pub const DONE: Outcome = Ok(Answer::Done);
/// A client, by its connection.
pub type Who = ConnectionId;

/// The answers to the quiz's questions, in order.
pub const ANSWERS: [&str; 3] = ["8811", "8822", "8833"];

pub fn name(text: &str) -> Name {
    Name::parse(text).unwrap()
}

#[derive(Default)]
pub struct Client {
    pub id: Option<PlayerId>,
    pub user: Option<VerifiedUser>,
    pub room: Option<RoomId>,
    pub mirror: Mirror,
    pub notices: Vec<Notice>,
    /// Every message that it was sent, as JSON.
    pub frames: Vec<String>,
}

pub struct World {
    pub catalogue: Catalogue,
    pub disk: Disk,
    pub lobby: Lobby,
    pub rooms: BTreeMap<RoomId, Room>,
    clients: BTreeMap<Who, Client>,
    mail: VecDeque<Effect>,
    answers: BTreeMap<RequestId, Outcome>,
    requests: u32,
    pub log: Vec<String>,
    /// The browser of whoever enters next.
    pub browser: Option<BrowserId>,
    /// Whether rooms that open from now on store their snapshots.
    pub is_cluster: bool,
    pub now: u64,
}

impl World {
    pub fn new() -> Self {
        let questions = (1..).zip(ANSWERS);
        let questions =
            questions.map(|(n, answer)| json!({"text": format!("Q{n}?"), "answer": answer}));
        let questions = ContentSet::default_of("questions", questions);
        Self::with(Catalogue::with_default_sets(bundled().unwrap(), &[questions]))
    }

    pub fn with(catalogue: Catalogue) -> Self {
        Self {
            lobby: Lobby::new(catalogue.clone(), 1, [7; 32]),
            catalogue,
            disk: Disk::default(),
            rooms: BTreeMap::new(),
            clients: BTreeMap::new(),
            mail: VecDeque::new(),
            answers: BTreeMap::new(),
            requests: 0,
            log: Vec::new(),
            browser: None,
            is_cluster: false,
            now: 0,
        }
    }

    pub fn try_enter(
        &mut self,
        typed: &str,
        has_account: bool,
        take_over: bool,
    ) -> Result<Who, Refusal> {
        let name = name(typed);
        let owner = match has_account {
            true => SeatOwner::Account(name.key().as_str().bytes().map(i64::from).sum()),
            false => SeatOwner::Guest(format!("key {}", self.clients.len())),
        };
        self.enter(VerifiedUser { name, owner, is_operator: false, address: None }, take_over)
    }

    pub fn operator(&mut self, typed: &str) -> Who {
        let user = VerifiedUser {
            name: name(typed),
            owner: SeatOwner::Account(0),
            is_operator: true,
            address: None,
        };
        self.enter(user, false).unwrap()
    }

    /// Enters again on a new connection, as a page does by itself.
    pub fn come_back(&mut self, who: Who) -> Who {
        self.enter(self.client(who).user.clone().unwrap(), true).unwrap()
    }

    pub fn enter(&mut self, user: VerifiedUser, take_over: bool) -> Result<Who, Refusal> {
        let who = self.connect();
        self.client_mut(who).user = Some(user.clone());
        let caller = self.caller(who);
        self.tell_lobby(ToLobby::Enter { caller, user, browser: self.browser, take_over });
        self.answer(caller.request).map(|_| who)
    }

    /// A socket that has not entered.
    pub fn connect(&mut self) -> Who {
        let who = ConnectionId(self.clients.len() as u64 + 1);
        self.clients.insert(who, Client::default());
        who
    }

    pub fn guest(&mut self, typed: &str) -> Who {
        self.try_enter(typed, false, false).unwrap()
    }

    pub fn guests<const N: usize>(&mut self) -> [Who; N] {
        const NAMES: [&str; 5] = ["Ada", "Ben", "Cy", "Di", "Eve"];
        std::array::from_fn(|index| self.guest(NAMES[index]))
    }

    pub fn crowd(&mut self, size: usize) -> Vec<Who> {
        (0..size).map(|number| self.guest(&format!("P{number}"))).collect()
    }

    pub fn hang_up(&mut self, connection: Who, hangup: Hangup) {
        self.tell_lobby(ToLobby::Disconnected { connection, hangup });
    }

    /// Closes the page, and lets the wait for it run out.
    pub fn close_tab(&mut self, who: Who) {
        self.hang_up(who, Hangup::Broke);
        self.wait(120_000);
    }

    /// Loses everything but the disk, and starts again after `outage` milliseconds.
    pub fn restart(&mut self, outage: u64) {
        self.now += outage;
        self.rooms.clear();
        self.mail.clear();
        self.disk.failed.clear();
        self.lobby = Lobby::new(self.catalogue.clone(), self.now * 1000, [8; 32]);
        let found = self.disk.interrupted();
        self.tell_lobby(ToLobby::Interrupted(found));
    }

    /// Lets a stalled disk finish its writes, and work as usual from then on.
    pub fn unstall(&mut self) {
        self.mail.extend(self.disk.stalled.take().into_iter().flatten().map(Effect::Write));
        self.settle();
    }

    pub fn is_answered(&mut self, request: RequestId) -> bool {
        self.settle();
        self.answers.contains_key(&request)
    }

    pub fn tell_lobby(&mut self, mail: ToLobby) {
        self.mail.push_back(Effect::Lobby(mail));
        self.settle();
    }

    pub fn deliver(&mut self, effects: impl IntoIterator<Item = Effect>) {
        self.mail.extend(effects);
        self.settle();
    }

    /// Sends a request without delivering it yet, so that several can be on their way at once.
    pub fn post(&mut self, who: Who, request: impl Into<Request>) -> RequestId {
        let caller = self.caller(who);
        let Client { id, room, .. } = self.clients[&who];
        self.mail.push_back(match (request.into(), id.zip(room)) {
            (Request::Lobby(request), _) => Effect::Lobby(ToLobby::Request { caller, request }),
            (Request::PeekRoom { code }, _) => Effect::Lobby(ToLobby::Peek { caller, code }),
            (Request::SignOut, _) => Effect::Lobby(ToLobby::SignOut { caller }),
            (Request::Project { key }, _) => Effect::Lobby(ToLobby::AttachScreen { caller, key }),
            (Request::Room(request), Some((player, room))) => {
                Effect::Room(room, ToRoom::Request { caller, player, request })
            }
            (other, _) => panic!("{other:?} would not get past the socket"),
        });
        caller.request
    }

    pub fn answer(&mut self, request: RequestId) -> Outcome {
        self.settle();
        self.answers.get(&request).expect("a request got no answer").clone()
    }

    pub fn ask(&mut self, who: Who, request: impl Into<Request>) -> Outcome {
        let request = self.post(who, request);
        self.answer(request)
    }

    /// Lets time pass, waking the lobby and the rooms when they have asked to be.
    pub fn wait(&mut self, ms: u64) {
        let end = self.now + ms;
        loop {
            let rooms = self
                .rooms
                .iter()
                .map(|(id, room)| (room.wake_at(), Effect::Room(*id, ToRoom::Tick)));
            let all = rooms.chain([(self.lobby.wake_at(), Effect::Lobby(ToLobby::Tick))]);
            let due = all.filter_map(|(at, tick)| Some((at.filter(|at| *at <= end)?, tick)));
            let Some((at, tick)) = due.min_by_key(|(at, _)| *at) else { break };
            self.now = self.now.max(at);
            self.mail.push_back(tick);
            self.settle();
        }
        self.now = end;
    }

    /// Lets every batch go out.
    pub fn catch_up(&mut self) {
        self.wait(1000);
    }

    pub fn caller(&mut self, connection: Who) -> Caller {
        self.requests += 1;
        Caller { connection, request: RequestId(self.requests) }
    }

    fn settle(&mut self) {
        while let Some(effect) = self.mail.pop_front() {
            let effects = match effect {
                Effect::Lobby(mail) => self.lobby.handle(mail, self.now),
                Effect::Room(id, mail) => match self.rooms.get_mut(&id) {
                    Some(room) => room.handle(mail, self.now),
                    None => Effects::default(),
                },
                other => {
                    self.carry_out(other);
                    continue;
                }
            };
            self.mail.extend(effects);
        }
    }

    fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::Reply { caller, result } => self.reply(caller.request, result),
            Effect::Send { to, message } => {
                let frame = message.encode();
                assert_eq!(frame, serde_json::to_string(&message).unwrap());
                // The mirror gets what a client would decode.
                let message = serde_json::from_str(&frame).unwrap();
                to.iter().for_each(|who| self.client_mut(*who).receive(&message, &frame));
            }
            Effect::Player(who, ToPlayer::Entered { request, result }) => {
                self.client_mut(who).id = result.as_ref().ok().map(|entry| entry.player);
                self.reply(request, result.map(|_| Answer::Done));
            }
            Effect::Player(who, ToPlayer::Seated { room, .. }) => {
                self.client_mut(who).room = Some(room)
            }
            Effect::Player(who, ToPlayer::Unseated { .. } | ToPlayer::Evicted) => {
                self.client_mut(who).room = None;
            }
            Effect::Player(_, ToPlayer::ScreenRoom { .. }) => {}
            Effect::OpenRoom(new_room) => {
                let id = new_room.id;
                let room = Room::open(new_room, self.catalogue.clone());
                self.rooms
                    .entry(id)
                    .insert_entry(room.unwrap())
                    .get_mut()
                    .set_in_cluster(self.is_cluster);
            }
            Effect::ResumeRoom(resumption) => {
                let id = resumption.room;
                let (room, effects) = self.disk.resume(resumption, &self.catalogue, self.now);
                self.rooms.insert(id, room);
                self.mail.extend(effects);
            }
            Effect::Write(write) => self.mail.extend(self.disk.write(write)),
            Effect::CloseRoom(id) => drop(self.rooms.remove(&id)),
            Effect::Log(activity) => self.log.push(activity.to_string()),
            Effect::Lobby(_) | Effect::Room(..) => unreachable!(),
        }
    }

    fn reply(&mut self, request: RequestId, result: Outcome) {
        assert_eq!(self.answers.insert(request, result), None, "a request got two answers");
    }

    pub fn client(&self, who: Who) -> &Client {
        &self.clients[&who]
    }

    pub fn client_mut(&mut self, who: Who) -> &mut Client {
        self.clients.get_mut(&who).unwrap()
    }
}

impl Client {
    fn receive(&mut self, message: &ServerMessage, frame: &str) {
        self.mirror.apply(message).unwrap();
        self.frames.push(frame.to_owned());
        if let ServerMessage::Notices(notices) = message {
            self.notices.extend_from_slice(notices);
        }
    }
}
