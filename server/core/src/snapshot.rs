//! All that a room is built from, whether it is new, resumed after a restart, or taken over from
//! another node.

use std::sync::Arc;

use parlor_engine::catalogue::{CardPositions, ContentSet, Deck};
use parlor_shared::chat::Chat;
use parlor_shared::game::{GameId, Level};
use parlor_shared::ids::{ItemId, MatchId, MatchNumber, PlayerId, RoomCode, RoomId};
use parlor_shared::look::Look;
use parlor_shared::name::Name;
use parlor_shared::protocol::{PackageHash, Role, RoomSettings};
use rand::RngExt;
use rand::rngs::StdRng;
use serde::{Deserialize, Serialize};

use crate::access::AccessControl;
use crate::evening::Evening;
use crate::owner::{Alias, BrowserId, SeatOwner};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum RoomRecord {
    State(Box<RoomSnapshot>),
    /// One of the host's own, or with `None` its removal. Each is stored apart, since it is large.
    Set {
        slot: SetSlot,
        set: Option<Arc<ContentSet>>,
        /// Whose share of the store it counts against.
        host: Option<SeatOwner>,
    },
    Closed,
}

/// What a host's set is for.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum SetSlot {
    /// The games that take this kind of content.
    Kind(String),
    Item(ItemId),
}

impl SetSlot {
    pub(crate) fn for_kind_of(set: &ContentSet) -> Self {
        Self::Kind(set.kind.clone())
    }
}

/// Later releases read stored snapshots, so a new field needs a default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomSnapshot {
    pub(crate) code: RoomCode,
    pub(crate) game: GameId,
    pub(crate) settings: RoomSettings,
    pub(crate) members: Vec<MemberSnapshot>,
    /// The number is unused, but release 0.1.0 stored one.
    pub(crate) bots: Vec<(Name, Level, u32)>,
    #[serde(rename = "door")]
    pub(crate) access: AccessControl,
    pub(crate) arrivals: u64,
    pub(crate) host: Option<PlayerId>,
    pub(crate) operator: Option<Name>,
    pub(crate) chat: Chat,
    pub(crate) stage: StoredStage,
    pub(crate) matches: u32,
    pub(crate) just_filled: bool,
    pub(crate) deck: Deck,
    #[serde(default, skip_serializing_if = "CardPositions::is_empty")]
    pub(crate) cards: CardPositions,
    #[serde(default)]
    pub(crate) has_own_sets: bool,
    #[serde(default)]
    pub(crate) evening: Evening,
}

impl RoomSnapshot {
    pub(crate) fn empty(
        code: RoomCode,
        game: GameId,
        settings: RoomSettings,
        operator: Option<Name>,
        rng: &mut StdRng,
    ) -> Self {
        Self {
            code,
            game,
            settings,
            members: Vec::new(),
            bots: Vec::new(),
            access: AccessControl::new(rng),
            arrivals: 0,
            host: operator.is_some().then_some(PlayerId::OPERATOR),
            operator,
            chat: Chat::default(),
            stage: StoredStage::Waiting,
            matches: 0,
            just_filled: false,
            deck: Deck::new(rng.random()),
            cards: CardPositions::default(),
            has_own_sets: false,
            evening: Evening::default(),
        }
    }

    pub fn evening(&self) -> &Evening {
        &self.evening
    }

    /// `None` for a room that is run from the console.
    pub fn hosts_owner(&self) -> Option<&SeatOwner> {
        self.host().map(|host| &host.owner)
    }

    pub(crate) fn host(&self) -> Option<&MemberSnapshot> {
        self.members.iter().find(|member| Some(member.player) == self.host)
    }

    /// Whether it has standings, teams, a line-up or a set of the host's.
    pub(crate) fn has_evening(&self) -> bool {
        !self.evening.is_empty() || self.has_own_sets
    }

    /// A snapshot from during a match lacks its result, which the stored match may have.
    pub(crate) fn has_uncounted_match(&self) -> bool {
        self.stage == StoredStage::Playing
    }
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

/// A room as the store has it.
#[derive(Clone, Debug)]
pub struct StoredRoom {
    pub room: RoomId,
    pub snapshot: RoomSnapshot,
    pub sets: Vec<(SetSlot, Arc<ContentSet>)>,
}

impl StoredRoom {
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
