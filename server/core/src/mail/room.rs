//! How mail describes a room.

use std::collections::BTreeSet;
use std::sync::Arc;

use parlor_shared::console::Hosting;
use parlor_shared::game::{GameId, Level};
use parlor_shared::ids::{MatchId, PlayerId, RoomCode, RoomId, ScreenKey};
use parlor_shared::name::Name;
use parlor_shared::protocol::{GameRef, Policy, RoomSettings};
use serde::{Deserialize, Serialize};

use crate::connection::Caller;
use crate::owner::SeatOwner;

/// What the lobby knows of a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Listing {
    pub host: PlayerId,
    pub host_name: Name,
    pub game: GameRef,
    /// The seats that people and bots have.
    pub taken: u16,
    pub seats: u16,
    pub public: bool,
    pub playing: bool,
    pub locked: bool,
    pub is_host_away: bool,
    /// Since when nobody but watchers has been connected.
    pub deserted_since: Option<u64>,
    /// The size of the host's own set.
    pub set_bytes: usize,
    /// The hashes of its pictures, which must not be pruned.
    pub set_pictures: Arc<BTreeSet<String>>,
    /// Only if the operator hosts it from the console.
    pub hosting: Option<Box<Hosting>>,
}

/// Who asks for a picture that their room is showing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum PictureViewer {
    Member(SeatOwner),
    Screen(ScreenKey),
}

/// All that a new room starts from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NewRoom {
    pub id: RoomId,
    pub code: RoomCode,
    pub game: GameId,
    pub settings: RoomSettings,
    /// The operator, if they host the room from the console.
    pub operator: Option<Name>,
    /// One for each bot that it opens with.
    pub bots: Vec<Level>,
    pub seed: u64,
    pub policy: Policy,
}

/// What it takes to reopen an interrupted room, apart from what is stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Resumption {
    /// Who is told if the match cannot be loaded.
    pub caller: Caller,
    /// The match that was running, or else the last.
    pub id: MatchId,
    pub room: RoomId,
    pub code: RoomCode,
    /// Those whom the lobby has put in the room.
    pub members: Vec<(SeatOwner, PlayerId)>,
    /// Nobody is coming back: the match is to be ended with its results so far.
    pub only_to_end: bool,
    pub seed: u64,
    pub policy: Policy,
}
