//! The messages that the Lobby and Room actors receive, and what a room starts from.

use actix::Message;
use parlor_core::connection::Caller;
use parlor_core::mail::{NewRoom, Resumption, ToLobby, ToRoom};
use parlor_core::snapshot::StoredRoom;
use parlor_shared::ids::RoomId;

use super::query::Query;

pub enum LobbyMessage {
    Mail(ToLobby),
    Query(Caller, Query),
    /// Stop at once and send nothing more, because of a shutdown or a failover.
    Halt,
}

pub enum RoomMessage {
    Mail(ToRoom),
    /// See [`LobbyMessage::Halt`].
    Halt,
}

impl Message for LobbyMessage {
    type Result = ();
}

impl Message for RoomMessage {
    type Result = ();
}

/// What a room's actor starts from.
pub enum RoomOrigin {
    New(NewRoom),
    /// A match that a restart interrupted.
    Resumed(Resumption),
    /// A room whose node has gone.
    Orphaned(Box<StoredRoom>),
}

impl RoomOrigin {
    pub fn room(&self) -> RoomId {
        match self {
            Self::New(new) => new.id,
            Self::Resumed(resumption) => resumption.room,
            Self::Orphaned(orphan) => orphan.room,
        }
    }
}
