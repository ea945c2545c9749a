use parlor_shared::game::Seat;
use serde::{Deserialize, Serialize};

use crate::{Claim, Direction, Grid, Tile};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Place(Placement),
    Pass,
    Vote { word: Direction, accept: bool },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placement {
    pub row: usize,
    pub col: usize,
    pub letter: String,
    /// The runs through the new letter that its player claims as words.
    #[serde(default)]
    pub claim: Vec<Direction>,
}

/// The whole match: this game has no secrets.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub grid: Grid,
    /// Whose turn it is. It stays theirs while the others vote.
    pub mover: Seat,
    pub phase: Phase,
    /// The newest letter. It stays, with its verdicts, until the next is placed.
    pub latest: Option<Placed>,
    /// Passes in a row. One from every player ends the match.
    pub passes: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Placing,
    Voting,
    AllPassed,
    GridFull,
    PlayerLeft(Seat),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placed {
    pub seat: Seat,
    pub tile: Tile,
    pub claims: Vec<Claim>,
}

/// All players see the same.
pub type SeatView = ();

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Detail {
    /// Whether one of the passes in a row is theirs.
    pub passed: bool,
    /// Whether their latest turn was a pass, even if a letter has been placed since.
    pub sat_out: bool,
}

/// Rows and columns count from 1 here, as on the page.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    TurnBegan { seat: Seat },
    Placed { seat: Seat, letter: char, row: usize, col: usize },
    Claimed { seat: Seat, word: String, direction: Direction },
    VotedFor { seat: Seat, word: String },
    VotedAgainst { seat: Seat, word: String },
    Scored { seat: Seat, word: String, points: usize, total: usize },
    Rejected { word: String },
    VoteExpired { word: String },
    Passed { seat: Seat, passes: usize, players: usize },
    TimedOut { seat: Seat },
    AllPassed,
    GridFull,
    Left { seat: Seat },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    NotYourTurn { seat: Seat },
    VoteFirst,
    OffTheGrid,
    TileTaken,
    NotALetter,
    RunTooShort { direction: Direction },
    NotClaimed,
    OwnWord,
    AlreadyVoted,
    AlreadyDecided,
}
