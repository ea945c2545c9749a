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
use crate::browser::{self, address};
use crate::state::{Action, Topic};
use crate::t;

const FIRST_RETRY_MS: u32 = 250;
const LONGEST_RETRY_MS: u32 = 2_000;

/// How a connection ended.
#[derive(PartialEq)]
enum Ending {
    /// The server never said a word, or none of welcome.
    Unanswered,
    Closed,
    /// It went silent, or said what the page could not follow.
    Broken,
}

impl Client {
    pub(super) async fn stay_connected(self) {
        let mut retry_ms = FIRST_RETRY_MS;
        loop {
            let attempt = t!("log-connecting", server = address::server());
            self.dispatch(Action::Log(Topic::Connection, attempt));
            let ending = self.converse().await;
            if ending != Ending::Unanswered {
                retry_ms = FIRST_RETRY_MS;
            }
            // The server closes a socket that has not entered. That is no news to the player,
            // unless the next one fails too.
            let was_in = self.state().mirror.me.is_some() || self.state().mirror.room().is_some();
            if ending != Ending::Closed || was_in {
                self.put_moves_by();
                self.0.travelling.set(false);
                self.0.in_a_hurry.set(false);
                self.dispatch(Action::Disconnected);
            }
            // The jitter keeps a whole class from coming back in the same instant.
            let jitter = 1.0 - js_sys::Math::random() / 4.0;
            self.nap((f64::from(retry_ms) * jitter) as u32).await;
            retry_ms = (retry_ms * 2).min(LONGEST_RETRY_MS);
        }
    }

    /// One connection, from its opening to its end. Dropping the socket closes it with no code,
    /// which tells the server that the page is still open and means to come back.
    async fn converse(&self) -> Ending {
        let Ok(socket) = WebSocket::open(&address::socket()) else { return Ending::Unanswered };
        let (sink, mut frames) = socket.split();
        let (outbox, outgoing) = mpsc::unbounded();
        self.open_outbox(outbox, Request::Hello { protocol: VERSION }, Box::new(Self::greeted));

        let mut writing = pin!(outgoing.map(|text| Ok(Message::Text(text))).forward(sink));
        let mut on_close = Ending::Unanswered;
        loop {
            // The frame is asked first: a tab that wakes from sleep finds both ready.
            let silence = pin!(self.nap(SERVER_SILENCE.as_millis() as u32));
            let heard = select(frames.next(), silence);
            match select(heard, &mut writing).await {
                Either::Left((Either::Left((Some(Ok(Message::Text(text))), _)), _)) => {
                    // By way of a `Value`, as the mirror does, so that the app holds one decoder.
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

    fn greeted(&self, result: Result<Answer, Refusal>) {
        match result {
            Ok(_) => self.resume(),
            // The player has asked for nothing, and the page tries again by itself.
            Err(Refusal::Unavailable) => self.dispatch(Action::Disconnected),
            Err(refusal) => {
                self.dispatch(Action::Disconnected);
                self.refuse(refusal);
            }
        }
    }

    fn receive(&self, json: &Value) -> Result<(), OutOfStep> {
        let message = self.change(|state, now| state.hear(json, now))?;
        self.follow_seat(&message);
        match message {
            ServerMessage::Pulse { now } => self.set_clock(now),
            ServerMessage::SignedOut(_) => self.remember(None),
            ServerMessage::LeftRoom if self.state().projector.is_some() => {
                self.dispatch(Action::NotProjected(Refusal::RoomClosed));
            }
            ServerMessage::Reply { id, result } => {
                if let Reply::Ok(Answer::Welcome(welcome)) = &result {
                    self.set_clock(welcome.now);
                }
                self.answer(id, result.into());
            }
            _ => {}
        }
        self.follow_hurry();
        Ok(())
    }

    fn set_clock(&self, server_now: u64) {
        self.0.clock_lead.set(server_now as f64 - browser::now());
    }
}
