//! Delivers what the actors send each other by id. It is the one place that knows where they are.

use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Duration;

use actix::{Actor, Addr, ArbiterHandle, Context};
use bytestring::ByteString;
use dashmap::DashMap;
use parlor_shared::console::{Overview, Paging};
use parlor_shared::ids::RoomId;
use parlor_shared::name::Name;
use parlor_shared::protocol::{Answer, Loggable, Refusal, Reply, ServerMessage};
use tokio::sync::mpsc::UnboundedSender;

use crate::activity::Activity;
use crate::catalogue::Catalogue;
use crate::console::Pending;
use crate::effects::{Effect, Effects};
use crate::history::Archive;
use crate::holder::Holder;
use crate::journal::Write;
use crate::lobby::{IsOnline, IsPresent, Lobby, LobbyActor, TakeCensus, TakeOverview};
use crate::mail::{
    Caller, Charter, ConnectionId, Hangup, Order, Resumption, RoomNews, ToLobby, ToRoom,
};
use crate::metrics::{Census, Metrics};
use crate::player::Line;
use crate::room::{Room, RoomActor};
use crate::settings::LiveSettings;

const HANG_UP_POLL: Duration = Duration::from_millis(20);

#[derive(Clone)]
pub struct Switchboard(Arc<Directory>);

struct Directory {
    lobby: Addr<LobbyActor>,
    rooms: DashMap<RoomId, Addr<RoomActor>>,
    lines: DashMap<ConnectionId, Line>,
    connections: AtomicU64,
    orders: Pending,
    /// The threads that rooms are spread over; never empty.
    arbiters: Vec<ArbiterHandle>,
    catalogue: Catalogue,
    archive: Archive,
    journal: UnboundedSender<Write>,
    settings: LiveSettings,
    metrics: Metrics,
    stopping: AtomicBool,
}

impl Switchboard {
    /// Starts the lobby on this thread. The rooms are spread over `arbiters`.
    pub fn start(
        lobby: Lobby,
        catalogue: Catalogue,
        archive: Archive,
        journal: UnboundedSender<Write>,
        arbiters: Vec<ArbiterHandle>,
        settings: LiveSettings,
    ) -> Self {
        let context = Context::new();
        let switchboard = Self(Arc::new(Directory {
            lobby: actix::AsyncContext::address(&context),
            rooms: DashMap::new(),
            lines: DashMap::new(),
            connections: AtomicU64::new(0),
            orders: Pending::default(),
            arbiters,
            catalogue,
            archive,
            journal,
            settings,
            metrics: Metrics::default(),
            stopping: AtomicBool::new(false),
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

    pub fn unplug(&self, connection: ConnectionId, hangup: Hangup) {
        self.0.lines.remove(&connection);
        // Players whom the server itself hangs up on have not left their rooms.
        if !self.0.stopping.load(Ordering::SeqCst) {
            self.to_lobby(ToLobby::Disconnected { connection, hangup });
        }
    }

    /// Tells every socket that the server is stopping, and waits until all have closed.
    pub async fn hang_up(&self) {
        self.0.stopping.store(true, Ordering::SeqCst);
        self.broadcast(&ServerMessage::ShuttingDown);
        self.for_each_line(|_, line| line.hang_up());
        loop {
            // First, since an actor ends a moment before its last frame is written.
            let all_closed = self.0.lines.is_empty();
            tokio::time::sleep(HANG_UP_POLL).await;
            if all_closed {
                return;
            }
        }
    }

    /// Sends to every socket, whether or not it has entered.
    pub fn broadcast(&self, message: &ServerMessage) {
        let everyone: Vec<_> = self.0.lines.iter().map(|entry| *entry.key()).collect();
        self.send(None, &everyone, message);
    }

    pub fn metrics(&self) -> &Metrics {
        &self.0.metrics
    }

    pub async fn census(&self) -> Result<Census, Refusal> {
        self.0.lobby.send(TakeCensus).await.map_err(|_| Refusal::ServerError)
    }

    pub async fn overview(&self, paging: Paging) -> Result<Overview, Refusal> {
        self.0.lobby.send(TakeOverview(paging)).await.map_err(|_| Refusal::ServerError)
    }

    /// Gives the lobby an order, and waits until it is carried out or refused.
    pub async fn order(&self, order: Order) -> Result<(), Refusal> {
        self.0.orders.ask(|caller| self.to_lobby(ToLobby::Order { caller, order })).await
    }

    pub fn address_of(&self, connection: ConnectionId) -> Option<IpAddr> {
        self.0.lines.get(&connection).map(|line| line.address)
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

    pub async fn is_present(&self, holder: Holder) -> Result<bool, Refusal> {
        self.0.lobby.send(IsPresent(holder)).await.map_err(|_| Refusal::ServerError)
    }

    pub fn to_room(&self, room: RoomId, mail: ToRoom) {
        match (self.0.rooms.get(&room), mail) {
            (Some(address), mail) => address.do_send(mail),
            // A request gets its answer even so.
            (
                None,
                ToRoom::Request { caller, .. }
                | ToRoom::Order { caller, .. }
                | ToRoom::Supply { caller, .. }
                | ToRoom::Confirm { caller },
            ) => {
                self.reply(caller, Err(Refusal::RoomClosed));
            }
            (None, _) => {}
        }
    }

    /// `from` is the room whose effects they are, if not the lobby's.
    pub fn carry_out(&self, from: Option<RoomId>, effects: Effects) {
        for effect in effects {
            match effect {
                Effect::Reply { caller, result } => self.reply(caller, result),
                Effect::Send { to, message } => self.send(from, &to, &message),
                Effect::Player(connection, mail) => {
                    if let Some(line) = self.0.lines.get(&connection) {
                        line.tell(mail);
                    }
                }
                Effect::Lobby(mail) => self.to_lobby(mail),
                Effect::Room(room, mail) => self.to_room(room, mail),
                Effect::OpenRoom(charter) => self.open_room(charter),
                Effect::ResumeRoom(resumption) => self.resume_room(resumption),
                // It fails only while the server stops, and then the room rightly shows nothing.
                Effect::Write(write) => drop(self.0.journal.send(write)),
                Effect::CloseRoom(room) => drop(self.0.rooms.remove(&room)),
                Effect::Log(activity) => activity.record(),
            }
        }
    }

    /// Encodes a message for its readers, counts it if it is a refusal, and logs it if every
    /// message is logged.
    pub fn encode(&self, to: &[ConnectionId], message: &ServerMessage) -> ByteString {
        if let ServerMessage::Reply { result: Reply::Refused(refusal), .. } = message {
            self.0.metrics.refused(refusal);
        }
        match to {
            [one] => self.trace(format_args!("To connection {}", one.0), message),
            many => self.trace(format_args!("To {} connections", many.len()), message),
        }
        message.encode().into()
    }

    pub fn trace(&self, heading: std::fmt::Arguments<'_>, message: &impl Loggable) {
        if self.0.settings.get().log_messages {
            Activity::new(format!("{heading}: {}", message.for_server_log())).record();
        }
    }

    fn reply(&self, caller: Caller, result: Result<Answer, Refusal>) {
        if caller.connection == ConnectionId::CONSOLE {
            return self.0.orders.answer(caller.request, result.map(drop));
        }
        let line = self.0.lines.get(&caller.connection);
        if let (Some(took), Ok(_)) = (line.and_then(|line| line.answered(caller.request)), &result)
        {
            self.0.metrics.moved(took);
        }
        self.send(None, &[caller.connection], &ServerMessage::reply(caller.request, result));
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
        let actor = RoomActor::new(room, self.clone());
        self.start_room(id, |_| actor);
    }

    fn resume_room(&self, resumption: Resumption) {
        let (archive, catalogue, switchboard) =
            (self.0.archive.clone(), self.0.catalogue.clone(), self.clone());
        self.start_room(resumption.room, |ctx| {
            RoomActor::resuming(resumption, archive, catalogue, switchboard, ctx)
        });
    }

    fn start_room(
        &self,
        id: RoomId,
        create: impl FnOnce(&mut Context<RoomActor>) -> RoomActor + Send + 'static,
    ) {
        let arbiter = &self.0.arbiters[self.0.rooms.len() % self.0.arbiters.len()];
        self.0.rooms.insert(id, RoomActor::start_in_arbiter(arbiter, create));
    }
}
