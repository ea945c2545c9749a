//! The way to a socket from outside its actor.
//!
//! While a client does not read, actix does not run its actor, timers included, and the mailbox
//! would grow without bound. So unsent bytes are counted here, on the sender's side, and the socket
//! is closed from here.

use std::any::Any;
use std::net::Shutdown;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};

use actix::{Message, Recipient};
use actix_web::rt::net::TcpStream;
use bytestring::ByteString;
use parlor_shared::ids::RoomId;
use parlor_shared::limits::UNSENT_BYTES;
use socket2::{SockRef, Socket};

use crate::clock;
use crate::mail::ToPlayer;

pub enum Delivery {
    /// `from` is the room that sent it, which the player may have left since.
    Text {
        from: Option<RoomId>,
        text: ByteString,
    },
    Ping,
    Mail(ToPlayer),
}

impl Message for Delivery {
    type Result = ();
}

/// A second handle on a connection's socket, with which to close it.
#[derive(Clone)]
pub struct Plug(Arc<Socket>);

impl Plug {
    pub fn of(connection: &dyn Any) -> Option<Self> {
        let socket = SockRef::from(connection.downcast_ref::<TcpStream>()?);
        // Without it a move can wait 40 ms for the acknowledgement of the one before.
        socket.set_tcp_nodelay(true).ok()?;
        socket.try_clone().ok().map(|copy| Self(Arc::new(copy)))
    }
}

/// What the actor and the senders both keep track of.
#[derive(Default)]
pub struct Vitals {
    unsent: AtomicUsize,
    last_heard: AtomicU64,
    cut: AtomicBool,
}

impl Vitals {
    pub fn heard(&self) {
        self.last_heard.store(clock::now(), Relaxed);
    }

    pub fn sent(&self, bytes: usize) {
        self.unsent.fetch_sub(bytes, Relaxed);
    }
}

pub struct Line {
    player: Recipient<Delivery>,
    vitals: Arc<Vitals>,
    plug: Plug,
}

impl Line {
    pub fn new(player: Recipient<Delivery>, vitals: Arc<Vitals>, plug: Plug) -> Self {
        vitals.heard();
        Self { player, vitals, plug }
    }

    pub fn send(&self, from: Option<RoomId>, text: ByteString) {
        if self.vitals.unsent.load(Relaxed) > UNSENT_BYTES {
            return self.cut();
        }
        // After a gap nothing may follow, or the client would take it for the whole story.
        if !self.vitals.cut.load(Relaxed) {
            self.vitals.unsent.fetch_add(text.len(), Relaxed);
            self.player.do_send(Delivery::Text { from, text });
        }
    }

    pub fn ping(&self) {
        self.player.do_send(Delivery::Ping);
    }

    pub fn tell(&self, mail: ToPlayer) {
        self.player.do_send(Delivery::Mail(mail));
    }

    pub fn last_heard(&self) -> u64 {
        self.vitals.last_heard.load(Relaxed)
    }

    /// Closes the socket, which ends its actor.
    pub fn cut(&self) {
        if !self.vitals.cut.swap(true, Relaxed) {
            // It fails only if the socket is closed already.
            let _ = self.plug.0.shutdown(Shutdown::Both);
        }
    }
}
