//! How the lobby and the rooms of a cluster come to agree again after one of them was replaced.
//!
//! Mail may have been lost with the node that failed, so nothing is pieced together from it. The
//! sockets say who is online, each room says whom it holds, and the lobby, as ever, decides.

use parlor_shared::ids::{PlayerId, RoomCode, RoomId};
use parlor_shared::name::Name;
use serde::{Deserialize, Serialize};

use crate::holder::{BrowserId, Holder};
use crate::mail::{ConnectionId, Entrant, Listing};

/// A socket that an earlier lobby let in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Presence {
    pub player: PlayerId,
    pub connection: ConnectionId,
    pub entrant: Entrant,
    pub browser: Option<BrowserId>,
    /// The room that its page shows.
    pub room: Option<RoomId>,
    pub entered_at: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Roll {
    pub code: RoomCode,
    pub listing: Option<Listing>,
    pub members: Vec<Enrolled>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Enrolled {
    pub player: PlayerId,
    /// As they typed it.
    pub name: Name,
    pub holder: Holder,
    pub is_connected: bool,
    pub is_playing: bool,
    pub is_muted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Whereabouts {
    Here {
        connection: ConnectionId,
        browser: Option<BrowserId>,
    },
    Away,
    /// They have left the room or the server, and the room has missed it.
    Gone,
}
