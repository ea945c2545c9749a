//! The changes that rooms and the lobby ask to have stored.

use parlor_shared::game::{GameId, Seat, Setup};
use parlor_shared::ids::{MatchId, RoomId};
use parlor_shared::protocol::{CrashReport, Placing};
use serde::{Deserialize, Serialize};

use super::header::{MatchHeader, Occupant, RoomAtMatch};
use crate::owner::SeatOwner;
use crate::snapshot::RoomRecord;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Record {
    /// A match has started.
    Opened(Box<MatchHeader>, Setup),
    /// New inputs.
    Played {
        id: MatchId,
        /// How many entries came before these.
        first: usize,
        /// One [`Entry`](super::Entry) a line.
        lines: String,
        /// The seats that left in these entries.
        left: Vec<Seat>,
    },
    /// A latecomer. It is stored together with their join input.
    Seated {
        id: MatchId,
        seat: Seat,
        occupant: Occupant,
    },
    /// The room around the match has changed.
    RoomChanged {
        id: MatchId,
        room: Box<RoomAtMatch>,
    },
    /// The placings are in seat order.
    Ended {
        id: MatchId,
        game: GameId,
        placings: Vec<(SeatOwner, Placing)>,
    },
    Resumed {
        id: MatchId,
    },
    /// The match has no result, and is deleted.
    Abandoned {
        id: MatchId,
    },
    Crashed {
        game: GameId,
        report: CrashReport,
    },
    /// The room itself.
    Room(RoomId, RoomRecord),
}

impl Record {
    /// Whether it adds to the journal and changes nothing else.
    pub fn is_only_moves(&self) -> bool {
        matches!(self, Self::Played { left, .. } if left.is_empty())
    }
}
