use parlor_shared::game::Seat;
use serde::{Deserialize, Serialize};

use crate::{Decimal, DecimalError};

/// One item of a question set. It never leaves the server in one piece.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    pub text: String,
    pub answer: Decimal,
    /// Shown beside the answer field.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unit: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    /// A [`Decimal`], as it was typed.
    Answer(String),
}

/// What everyone sees. Nothing in it grows with the players, and an answer does not change it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub rounds: usize,
    pub prompt: Prompt,
    pub phase: Phase,
    /// The question that was graded last. It stays while the next is open, so that it can be
    /// seen in a match with no pauses.
    pub reveal: Option<Reveal>,
}

/// A question without its answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prompt {
    /// From 1.
    pub number: usize,
    pub text: String,
    pub unit: Option<String>,
}

/// How far the current question has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Open,
    Graded,
    /// The match ended while it was open.
    Abandoned,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reveal {
    pub prompt: Prompt,
    pub answer: Decimal,
    /// How many players answered.
    pub guesses: usize,
    /// How many of them share the point.
    pub winners: usize,
    /// What they guessed: one number, or one on each side of the answer.
    pub closest: Vec<Decimal>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatView {
    /// This player's answer to the open question.
    pub answer: Option<Decimal>,
}

/// How one player did on the question of [`View::reveal`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Detail {
    pub guess: Option<Decimal>,
    pub closest: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Asked { number: usize, rounds: usize, text: String },
    YouAnswered { guess: Decimal },
    Revealed { number: usize, answer: Decimal },
    Won { seat: Seat, guess: Decimal, total: f64 },
    Tied { seat: Seat, guess: Decimal, ways: usize, total: f64 },
    Missed { seat: Seat, guess: Decimal, total: f64 },
    Silent { seat: Seat, total: f64 },
    Left { seat: Seat },
    LastPlayer { seat: Seat },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    NoQuestions,
    BrokenQuestion { number: usize },
    NotANumber,
    TooManyDigits { max: usize },
    AmbiguousComma,
    AlreadyAnswered,
    AlreadyGraded,
    NothingToSkip,
}

impl From<DecimalError> for Refusal {
    fn from(error: DecimalError) -> Self {
        match error {
            DecimalError::NotANumber => Self::NotANumber,
            DecimalError::TooManyDigits => Self::TooManyDigits { max: Decimal::MAX_DIGITS },
            DecimalError::AmbiguousComma => Self::AmbiguousComma,
        }
    }
}
