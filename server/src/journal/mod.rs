//! A match is its game's version, its setup and its inputs. That is all that is stored, and it is
//! the one mechanism behind recovering from a failed write, resuming after a crash, and replays.

mod transcript;
mod writer;

use parlor_shared::game::{GameId, Seat, Setup};
use parlor_shared::ids::{MatchId, MatchNumber, RoomCode, RoomId};
use parlor_shared::name::Name;
use parlor_shared::protocol::{CrashReport, GameRef, Placing, RoomSettings};
use serde::{Deserialize, Serialize};

pub use transcript::{Entry, Transcript};
pub use writer::{Write, keep_journal};

use crate::catalogue::{Deck, PackageId};
use crate::holder::Holder;

/// One thing to store. Those of one [`Write`] are stored together or not at all.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Record {
    Opened(Box<Heading>, Setup),
    /// `lines` are entries, of which `first` came before; `left` are the seats that left in them.
    Played {
        id: MatchId,
        first: usize,
        lines: String,
        left: Vec<Seat>,
    },
    /// The placings are in seat order.
    Ended {
        id: MatchId,
        game: GameId,
        placings: Vec<(Holder, Placing)>,
    },
    Resumed {
        id: MatchId,
    },
    /// It will never end, so it is forgotten.
    Abandoned {
        id: MatchId,
    },
    Crashed {
        game: GameId,
        report: CrashReport,
    },
}

/// What there is to know of a match without playing it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Heading {
    pub game: GameRef,
    /// For an uploaded game.
    pub package: Option<PackageId>,
    pub room: Surroundings,
    /// In seat order.
    pub seats: Vec<Occupant>,
}

/// The room around a match, as it was at the start. Nothing in it can change before the end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Surroundings {
    pub id: RoomId,
    pub number: MatchNumber,
    pub code: RoomCode,
    pub settings: RoomSettings,
    pub first_host: Seat,
    /// The operator, if they were the host in its place.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub operator: Option<Name>,
    pub deck: Deck,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Occupant {
    pub name: Name,
    pub holder: Holder,
    pub left: bool,
}

impl Heading {
    pub fn id(&self) -> MatchId {
        MatchId::new(self.room.id, self.room.number)
    }

    /// Those who have not left.
    pub fn remaining(&self) -> impl Iterator<Item = (Seat, &Occupant)> + Clone {
        Seat::all(self.seats.len()).zip(&self.seats).filter(|(_, occupant)| !occupant.left)
    }

    /// The first host, or else the longest present, as in the room itself.
    pub fn host(&self) -> Option<(Seat, &Occupant)> {
        self.remaining().min_by_key(|(seat, _)| *seat != self.room.first_host)
    }
}

/// A match as it comes back from the store.
#[derive(Clone, Debug, PartialEq)]
pub struct StoredMatch {
    pub heading: Heading,
    pub transcript: Transcript,
    pub is_over: bool,
}
