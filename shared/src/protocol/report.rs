//! The report on a finished match, which travels over HTTP. `docs/hosting.md` lists the routes.

use serde::{Deserialize, Serialize};

use crate::game::Seat;
use crate::name::Name;
use crate::question::Picture;

/// Holds `NAME=KEY`, form-encoded, for each guest whose results the asker's browser has a right to.
pub const GUESTS_HEADER: &str = "Parlor-Guests";

/// The answers themselves are asked for by question or by player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MatchReport {
    /// Best first.
    pub players: Vec<PlayerResult>,
    pub questions: Vec<QuestionResult>,
    /// The numbers of the few questions with the smallest share right, hardest first.
    pub hardest: Vec<usize>,
    pub adjustments: Vec<AdjustmentRow>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayerResult {
    pub seat: Seat,
    pub name: Name,
    pub rank: usize,
    pub total: f64,
    /// The total, or what it was before they lost it by leaving.
    pub earned: f64,
    /// The part of `earned` that the host gave or took.
    pub adjusted: f64,
    pub right: usize,
    /// How many questions they were asked, not counting polls.
    pub asked: usize,
    pub left: bool,
    pub is_bot: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AskedQuestion {
    /// As the screens gave it.
    pub number: usize,
    pub text: String,
    /// `None` for a poll.
    pub solution: Option<String>,
    /// The solution and the answers are plain decimals.
    pub is_numeric: bool,
    pub explanation: Option<String>,
    pub picture: Option<Picture>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct QuestionResult {
    pub question: AskedQuestion,
    /// How many players were asked it.
    pub asked: usize,
    pub answered: usize,
    pub right: usize,
    pub commonest_wrong: Option<AnswerCount>,
}

/// Answers that the game takes for the same.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AnswerCount {
    pub answer: String,
    pub count: usize,
    pub is_right: bool,
}

/// Points that the host gave or took.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AdjustmentRow {
    pub name: Name,
    pub points: f64,
    pub reason: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MarkedAnswer {
    /// `None` if they did not answer.
    pub answer: Option<String>,
    pub is_right: bool,
    pub points: f64,
}

/// Every answer to one question.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct QuestionAnswers {
    /// The few that were given most often.
    pub commonest: Vec<AnswerCount>,
    /// In the order of [`MatchReport::players`].
    pub answers: Vec<AnswerByPlayer>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AnswerByPlayer {
    pub name: Name,
    pub mark: MarkedAnswer,
}

/// Every answer of one player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayerAnswers {
    pub player: PlayerResult,
    pub answers: Vec<AnswerToQuestion>,
    pub adjustments: Vec<AdjustmentRow>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AnswerToQuestion {
    pub question: AskedQuestion,
    pub mark: MarkedAnswer,
}

impl QuestionResult {
    /// From 0 to 1, of all who were asked. `None` for a poll, or if nobody was asked.
    pub fn share_right(&self) -> Option<f64> {
        let has_share = self.question.solution.is_some() && self.asked > 0;
        has_share.then(|| self.right as f64 / self.asked as f64)
    }
}
