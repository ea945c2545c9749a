//! One player's socket. It reads no more of a message than it has to, so that the load's own work
//! stays small beside the server's.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use anyhow::{Context, anyhow, bail};
use futures_util::{SinkExt, StreamExt};
use parlor_engine::locales::ENGLISH;
use parlor_shared::game::{Options, StartRule};
use parlor_shared::ids::{RequestId, RoomCode};
use parlor_shared::protocol::{
    Answer, ClientMessage, Credentials, Grace, Identity, LobbyRequest, Reply, Request,
    RoomSettings, ServerMessage, Staging, Update, VERSION,
};
use tokio::net::TcpStream;
use tokio::sync::{mpsc, oneshot};
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Message, Utf8Bytes};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use super::target::{TIMEOUT, Target};

const READ_BUFFER_BYTES: usize = 4096;

/// The socket is closed when this is dropped.
pub struct Guest {
    outbox: mpsc::UnboundedSender<String>,
    asked: Cell<u32>,
    inbox: Rc<Inbox>,
    authorization: String,
}

type Listener = Box<dyn FnMut(&str)>;

#[derive(Default)]
struct Inbox {
    waiting: RefCell<HashMap<RequestId, oneshot::Sender<Reply>>>,
    on_match: RefCell<Option<Listener>>,
    room_snapshot: RefCell<String>,
    bytes: Cell<u64>,
}

impl Guest {
    pub async fn enter(target: &Target, name: String) -> anyhow::Result<Self> {
        let config = WebSocketConfig::default().read_buffer_size(READ_BUFFER_BYTES);
        let url = format!("ws://{}/ws", target.address);
        let opening = client_async_with_config(url, target.connect().await?, Some(config));
        let opened = timeout(TIMEOUT, opening).await.context("the server does not answer")?;
        let (socket, _) = opened.context("the server refused a socket")?;
        let (outbox, unsent) = mpsc::unbounded_channel();
        let inbox = Rc::<Inbox>::default();
        actix::spawn(run_socket(socket, unsent, inbox.clone()));
        let mut guest = Self { outbox, asked: Cell::new(0), inbox, authorization: String::new() };
        guest.ask(Request::Hello { protocol: VERSION }).await?;
        let credentials = Credentials::Guest { name, key: None };
        let entered = guest
            .ask(Request::Enter {
                credentials,
                take_over: false,
                server_password: None,
                browser: None,
            })
            .await?;
        let Answer::Entered(Identity { name, key: Some(key), .. }) = entered else {
            bail!("the server gave a guest no key");
        };
        guest.authorization = format!("Guest name={name}&key={}", key.reveal());
        Ok(guest)
    }

    /// For the header of a request by HTTP.
    pub fn authorization(&self) -> &str {
        &self.authorization
    }

    /// The request is sent at once, whether or not its answer is awaited.
    pub fn ask<R: Into<Request>>(
        &self,
        request: R,
    ) -> impl Future<Output = anyhow::Result<Answer>> + use<R> {
        let id = RequestId(self.asked.get());
        let (answer, answered) = oneshot::channel();
        self.asked.set(id.0 + 1);
        let text = serde_json::to_string(&ClientMessage { id, request: request.into() });
        if text.is_ok_and(|text| self.outbox.send(text).is_ok()) {
            self.inbox.waiting.borrow_mut().insert(id, answer);
        }
        async move {
            let reply = timeout(TIMEOUT, answered).await.context("the server does not answer")?;
            match reply.context("the server closed a socket")? {
                Reply::Ok(answer) => Ok(answer),
                Reply::Refused(refusal) => Err(anyhow!(ENGLISH.refusal(&refusal, &()))),
            }
        }
    }

    pub async fn open_room(&self, game: &str, settings: RoomSettings) -> anyhow::Result<RoomCode> {
        self.ask(LobbyRequest::CreateRoom { game: game.into(), settings: Some(settings) }).await?;
        match serde_json::from_str(&self.inbox.room_snapshot.borrow())? {
            ServerMessage::Room(Update::Snapshot { state, .. }) => Ok(state.code),
            _ => bail!("the server sent no room"),
        }
    }

    /// The listener gets the text of each `match` message.
    pub fn on_match(&self, listener: impl FnMut(&str) + 'static) {
        self.inbox.on_match.replace(Some(Box::new(listener)));
    }

    pub fn bytes_received(&self) -> u64 {
        self.inbox.bytes.get()
    }
}

impl Inbox {
    fn take(&self, text: &Utf8Bytes) {
        self.bytes.set(self.bytes.get() + text.len() as u64);
        if text.starts_with(r#"{"match":"#) {
            self.on_match.borrow_mut().iter_mut().for_each(|listener| listener(text));
        } else if text.starts_with(r#"{"room":{"snapshot":"#) {
            self.room_snapshot.replace(text.to_string());
        } else if text.starts_with(r#"{"reply":"#)
            && let Ok(ServerMessage::Reply { id: Some(id), result }) = serde_json::from_str(text)
            && let Some(asker) = self.waiting.borrow_mut().remove(&id)
        {
            let _ = asker.send(result);
        }
    }
}

async fn run_socket(
    mut socket: WebSocketStream<TcpStream>,
    mut unsent: mpsc::UnboundedReceiver<String>,
    inbox: Rc<Inbox>,
) {
    loop {
        tokio::select! {
            next = unsent.recv() => match next {
                Some(text) => drop(socket.send(Message::text(text)).await),
                None => break,
            },
            frame = socket.next() => match frame {
                Some(Ok(Message::Text(text))) => inbox.take(&text),
                Some(Ok(_)) => {}
                Some(Err(_)) | None => break,
            },
        }
    }
    unsent.close();
    inbox.waiting.borrow_mut().clear();
    let _ = socket.close(None).await;
}

/// Unlisted, so that a run does not crowd a real lobby's list of rooms.
pub fn private_room(seats: u16, start_rule: StartRule) -> RoomSettings {
    RoomSettings {
        turns: None,
        seats,
        public: false,
        start_rule,
        grace: Some(Grace::None),
        staging: Staging::default(),
        options: Options::new(),
    }
}
