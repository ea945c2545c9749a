//! How mail describes a person, on their way into the lobby and into a room.

use std::net::IpAddr;

use parlor_shared::ids::{PlayerId, RoomCode};
use parlor_shared::look::Look;
use parlor_shared::name::Name;
use serde::{Deserialize, Serialize};

use crate::connection::ConnectionId;
use crate::owner::{BrowserId, SeatOwner};

/// Someone whose credentials have been checked. The lobby still checks that their name is free.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct VerifiedUser {
    pub name: Name,
    pub owner: SeatOwner,
    pub is_operator: bool,
    pub address: Option<IpAddr>,
}

/// Someone whom the lobby has let in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EnteredPlayer {
    pub player: PlayerId,
    pub name: Name,
    /// The room that holds their seat.
    pub room: Option<RoomCode>,
}

/// Someone who asks to join a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Newcomer {
    pub player: PlayerId,
    pub name: Name,
    pub owner: SeatOwner,
    pub browser: Option<BrowserId>,
    pub connection: ConnectionId,
    pub look: Option<Look>,
    pub only_watches: bool,
}
