//! The socket: opening it, noticing that it has died, and opening it again.

use std::pin::pin;

use futures::StreamExt;
use futures::channel::mpsc;
use futures::future::{Either, select};
use gloo_net::websocket::Message;
use gloo_net::websocket::futures::WebSocket;
use parlor_shared::limits::SERVER_SILENCE;
use parlor_shared::mirror::OutOfStep;
use parlor_shared::protocol::{Answer, Refusal, Reply, Request, ServerMessage, VERSION};
use serde_json::Value;

use super::Client;
use crate::browser::address;
use crate::state::{Action, Topic};
use crate::t;

const FIRST_RETRY_MS: u32 = 250;
const LONGEST_RETRY_MS: u32 = 2_000;

/// How a connection ended.
#[derive(PartialEq)]
enum Ending {
    /// The server never sent its welcome.
    Unanswered,
    Closed,
    /// The server went silent, or sent something that the page could not apply.
    Broken,
}

impl Client {
    pub(super) async fn stay_connected(self) {
        let mut retry_ms = FIRST_RETRY_MS;
        loop {
            let attempt = t!("log-connecting", server = address::server());
            self.dispatch(Action::Log(Topic::Connection, attempt));
            let ending = self.run_connection().await;
            if ending != Ending::Unanswered {
                retry_ms = FIRST_RETRY_MS;
            }
            // The server closes a socket that has not entered in time. The player is told only if
            // the next connection fails too.
            let was_in = self.state().mirror.me.is_some() || self.state().mirror.room().is_some();
            if ending != Ending::Closed || was_in {
                self.save_unanswered_moves();
                self.inner.navigation.cancel();
                self.dispatch(Action::Disconnected);
            }
            // The jitter keeps a whole class from coming back in the same instant.
            let jitter = 1.0 - js_sys::Math::random() / 4.0;
            self.sleep((f64::from(retry_ms) * jitter) as u32).await;
            retry_ms = (retry_ms * 2).min(LONGEST_RETRY_MS);
        }
    }

    /// One connection, from its opening to its end. Dropping the socket closes it with no code,
    /// which tells the server that the page is still open and means to come back.
    async fn run_connection(&self) -> Ending {
        let Ok(socket) = WebSocket::open(&address::socket()) else { return Ending::Unanswered };
        let (sink, mut frames) = socket.split();
        let (outbox, outgoing) = mpsc::unbounded();
        self.open_outbox(
            outbox,
            Request::Hello { protocol: VERSION },
            Box::new(Self::on_hello_answer),
        );

        let mut writing = pin!(outgoing.map(|text| Ok(Message::Text(text))).forward(sink));
        let mut on_close = Ending::Unanswered;
        loop {
            // The socket is polled before the timer, because a tab that wakes from sleep finds both
            // ready.
            let silence = pin!(self.sleep(SERVER_SILENCE.as_millis() as u32));
            let next = select(frames.next(), silence);
            match select(next, &mut writing).await {
                Either::Left((Either::Left((Some(Ok(Message::Text(text))), _)), _)) => {
                    let json = serde_json::from_str(&text).unwrap_or_default();
                    if self.is_outdated(&json) {
                        return Ending::Unanswered;
                    }
                    if self.receive(&json).is_err() {
                        return Ending::Broken;
                    }
                    if !self.state().disconnected {
                        on_close = Ending::Closed;
                    }
                }
                Either::Left((Either::Right(_silence), _)) => return Ending::Broken,
                _ => return on_close,
            }
        }
    }

    fn on_hello_answer(&self, result: Result<Answer, Refusal>) {
        match result {
            Ok(_) => self.resume(),
            // No alert: the player made no request, and the page reconnects by itself.
            Err(Refusal::Unavailable) => self.dispatch(Action::Disconnected),
            Err(refusal) => {
                self.dispatch(Action::Disconnected);
                self.refuse(refusal);
            }
        }
    }

    fn receive(&self, json: &Value) -> Result<(), OutOfStep> {
        let message = self.change(|state, now| state.receive(json, now))?;
        self.track_seat(&message);
        match message {
            ServerMessage::Pulse { now } => self.inner.clock.set(now),
            ServerMessage::SignedOut(_) => self.set_login(None),
            ServerMessage::LeftRoom if self.state().projector.is_some() => {
                self.dispatch(Action::NotProjected(Refusal::RoomClosed));
            }
            ServerMessage::Reply { id, result } => {
                if let Reply::Ok(Answer::Welcome(welcome)) = &result {
                    self.inner.clock.set(welcome.now);
                }
                self.answer(id, result.into());
            }
            _ => {}
        }
        Ok(())
    }
}
