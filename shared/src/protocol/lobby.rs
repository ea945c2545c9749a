use serde::{Deserialize, Serialize};

use super::Page;
use crate::chat::Chat;
use crate::game::GameId;
use crate::ids::{PlayerId, RoomCode, RoomId};
use crate::look::Look;
use crate::name::Name;

/// The lobby, the same for everyone.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LobbyView {
    pub players: Page<PlayerId, PlayerRow>,
    /// Public rooms only.
    pub rooms: Page<RoomId, RoomRow>,
    pub chat: Chat,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerRow {
    pub name: Name,
    pub status: Status,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub look: Option<Look>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Idle,
    InRoom,
    Playing,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomRow {
    pub code: RoomCode,
    pub host: Name,
    pub game: GameId,
    /// The game's name, which the reader's page of the catalogue may lack.
    pub title: String,
    pub taken: u16,
    pub seats: u16,
    pub playing: bool,
    pub locked: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    pub room: RoomId,
    pub from: Name,
    pub game: GameId,
    /// The game's name, which the reader's page of the catalogue may lack.
    pub title: String,
    pub seats: u16,
    pub state: InvitationState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum InvitationState {
    Open,
    Full,
    Closed,
}
