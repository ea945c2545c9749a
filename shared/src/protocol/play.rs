use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{GameRef, Page};
use crate::game::{Level, Seat};
use crate::ids::MatchNumber;
use crate::look::Look;
use crate::name::Name;

/// A match as everyone in its room sees it. It stays, with its result, until it is closed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MatchView {
    pub number: MatchNumber,
    /// The version that this match runs.
    pub game: GameRef,
    /// A move must name it.
    pub turn: u32,
    pub countdown: Option<Countdown>,
    /// While the match is paused, its clock stands at this time.
    pub paused_at: Option<u64>,
    /// Every seat, or else the best: a page of them, or five for a hall's players or with `top_five`.
    pub table: Page<Seat, SeatRow>,
    /// Only the host may ask for the rows past the best five.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub top_five: bool,
    /// While `table` lacks some seats, this rises whenever a seat's name, score or result changes:
    /// the time to ask for a page again.
    #[serde(default)]
    pub table_revision: u32,
    /// How many seats the match is waiting for.
    pub awaited: usize,
    /// How many players have not left.
    pub remaining: usize,
    /// `Some` once the match is over: how many share the win.
    pub winners: Option<usize>,
    /// The match is over, and those who share first place have only drawn: nobody has a win.
    #[serde(default)]
    pub draw: bool,
    /// The game's own public view.
    pub view: Value,
}

/// By the server's clock, in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Countdown {
    pub starts_at: u64,
    pub ends_at: u64,
}

impl Countdown {
    /// Just as long, from `now`.
    pub fn restarted(self, now: u64) -> Self {
        Self { starts_at: now, ends_at: now + (self.ends_at - self.starts_at) }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeatRow<D = Value> {
    pub seat: Seat,
    pub name: Name,
    pub score: f64,
    /// From 1; equal scores share a rank. Winners come first, then those who are still in, those
    /// who are out by their place, and those who left.
    pub rank: usize,
    pub awaited: bool,
    /// Not for someone who left once they were out.
    pub left: bool,
    pub won: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bot: Option<Level>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub look: Option<Look>,
    /// What the game shows everyone about this seat.
    pub detail: D,
}

/// What one player of a match gets that the others do not. A watcher has none.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeatPart {
    pub seat: Seat,
    /// Their own row, if the table lacks it or may be behind. It counts before the table's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub row: Option<SeatRow>,
    /// The game's secret view for this seat.
    pub view: Value,
}
