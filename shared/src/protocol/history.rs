use serde::{Deserialize, Serialize};

use super::{GameRef, MatchView, SeatPart};
use crate::game::{GameId, Phrase};
use crate::ids::MatchId;
use crate::name::Name;

/// About matches that are over.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HistoryRequest {
    /// One page of the asker's matches, newest first, and their wins.
    Mine {
        #[serde(default)]
        offset: usize,
    },
    /// The accounts with the most wins.
    Leaderboard { game: GameId },
    /// A match as it stood after `step` inputs. A private room's is for its players only.
    Replay {
        #[serde(rename = "match")]
        id: MatchId,
        step: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct History {
    /// How many of the asker's matches are kept.
    pub total: usize,
    pub matches: Vec<PastMatch>,
    pub tallies: Vec<(GameId, Tally)>,
    /// The name of each game among the tallies.
    pub titles: Vec<(GameId, String)>,
}

/// A match, and how the asker did in it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PastMatch {
    pub id: MatchId,
    pub game: GameRef,
    /// In milliseconds since 1970.
    pub ended_at: u64,
    pub players: u16,
    /// The first few of the other players.
    pub others: Vec<Name>,
    pub placing: Placing,
    /// The asker shares the first place, and nobody won.
    pub is_draw: bool,
    /// A match with a bot is left out of the tallies and the leaderboards.
    pub had_bot: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Placing {
    pub rank: u16,
    pub score: f64,
    pub won: bool,
    pub left: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub played: u32,
    pub won: u32,
}

/// One step of a replay. It shows no more than the asker could see at the time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReplayStep {
    /// From 0, the start, to `last`, the end.
    pub step: usize,
    pub last: usize,
    pub view: MatchView,
    /// `None` if the asker did not play, or had left by then.
    pub seat: Option<SeatPart>,
    pub events: Vec<Phrase>,
    /// For an uploaded game, whose page may draw from events: the latest of the steps before this
    /// one, oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub earlier_events: Vec<Phrase>,
}

/// A match that was running when the server stopped, or a room that was stored between matches.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct InterruptedMatch {
    pub id: MatchId,
    pub game: GameRef,
    /// Only they can resume or discard it.
    pub host: Name,
    pub players: usize,
    /// When it is forgotten, by the server's clock.
    pub expires_at: u64,
    /// No match was running. `game` is the next one's.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub between_matches: bool,
}
