//! All that a room is built from, whether it is new, resumed after a restart, or taken over from
//! another node. Only a cluster stores it.

use std::sync::Arc;

use parlor_engine::catalogue::{CardPositions, ContentSet, Deck};
use parlor_shared::chat::Chat;
use parlor_shared::game::{GameId, Level};
use parlor_shared::ids::{MatchId, MatchNumber, PlayerId, RoomCode, RoomId};
use parlor_shared::look::Look;
use parlor_shared::name::Name;
use parlor_shared::protocol::{PackageHash, Role, RoomSettings};
use serde::{Deserialize, Serialize};

use crate::access::AccessControl;
use crate::owner::{Alias, BrowserId, SeatOwner};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum RoomRecord {
    State(Box<RoomSnapshot>),
    /// The host's own, stored apart from the rest since they are large and seldom change.
    Sets(Vec<Arc<ContentSet>>),
    Closed,
}

/// Later releases read stored snapshots, so a new field needs a default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomSnapshot {
    pub(crate) code: RoomCode,
    pub(crate) game: GameId,
    pub(crate) settings: RoomSettings,
    pub(crate) members: Vec<MemberSnapshot>,
    /// Each with its wins.
    pub(crate) bots: Vec<(Name, Level, u32)>,
    #[serde(rename = "door")]
    pub(crate) access: AccessControl,
    pub(crate) arrivals: u64,
    pub(crate) host: Option<PlayerId>,
    pub(crate) operator: Option<Name>,
    pub(crate) chat: Chat,
    pub(crate) stage: StoredStage,
    pub(crate) matches: u32,
    pub(crate) results: u32,
    pub(crate) just_filled: bool,
    pub(crate) deck: Deck,
    #[serde(default, skip_serializing_if = "CardPositions::is_empty")]
    pub(crate) cards: CardPositions,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum StoredStage {
    Waiting,
    Playing,
    Finished,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct MemberSnapshot {
    pub(crate) player: PlayerId,
    pub(crate) role: Role,
    pub(crate) name: Name,
    pub(crate) alias: Option<Alias>,
    #[serde(rename = "holder")]
    pub(crate) owner: SeatOwner,
    pub(crate) browser: Option<BrowserId>,
    pub(crate) arrival: u64,
    pub(crate) muted: bool,
    pub(crate) package: Option<PackageHash>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) look: Option<Look>,
    pub(crate) wants_another: bool,
}

/// A room whose node is gone, as the store has it.
#[derive(Clone, Debug)]
pub struct OrphanedRoom {
    pub room: RoomId,
    pub snapshot: RoomSnapshot,
    pub sets: Vec<Arc<ContentSet>>,
}

impl OrphanedRoom {
    /// The match that was running, or whose result was on show.
    pub fn match_id(&self) -> Option<MatchId> {
        let RoomSnapshot { stage, matches, .. } = self.snapshot;
        (stage != StoredStage::Waiting).then(|| MatchId::new(self.room, MatchNumber(matches)))
    }
}

impl MemberSnapshot {
    /// Someone who has just come in. They watch until they are given another role.
    pub(crate) fn new(player: PlayerId, name: Name, owner: SeatOwner) -> Self {
        Self {
            player,
            role: Role::Watcher,
            name,
            alias: None,
            owner,
            browser: None,
            arrival: 0,
            muted: false,
            package: None,
            look: None,
            wants_another: false,
        }
    }
}
