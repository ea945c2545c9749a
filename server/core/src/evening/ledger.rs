//! Everything that has given points, in order.

use parlor_shared::game::{GameId, Manifest, Options};
use parlor_shared::ids::{EntrantId, MatchNumber};
use parlor_shared::limits::{EVENING_LINES, EVENING_SCORES};
use parlor_shared::protocol::EveningError;
use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Ledger {
    lines: Vec<Line>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    pub scoring: Scoring,
    pub points: Points,
}

/// A game, and a way of scoring it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scoring {
    pub game: GameId,
    pub title: String,
    /// The values of the game's `scoring_options`.
    options: Vec<Value>,
    /// Otherwise a win is 1 and a draw a half.
    pub adds_up: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Points {
    Match { number: MatchNumber, scores: Vec<Score>, struck: bool },
    Bye(Score),
    Adjustment { entrant: EntrantId, points: f64, reason: String },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub entrant: EntrantId,
    pub points: f64,
    /// `None` for a latecomer, and while teams were off.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub team: Option<EntrantId>,
}

impl Scoring {
    /// Heats in which one player beats another count wins, whatever the game.
    pub(crate) fn of(game: &Manifest, options: &Options, is_head_to_head: bool) -> Self {
        let chosen = game.scoring_options.iter().filter_map(|key| options.get(key));
        Self {
            game: game.id.clone(),
            title: game.name.clone(),
            options: chosen.cloned().collect(),
            adds_up: game.scores_add_up && !is_head_to_head,
        }
    }

    /// The title does not matter, since an update can rename a game.
    pub(super) fn is_same(&self, other: &Self) -> bool {
        self.game == other.game && self.options == other.options && self.adds_up == other.adds_up
    }
}

impl Line {
    /// Empty for an adjustment.
    pub fn scores(&self) -> &[Score] {
        match &self.points {
            Points::Match { scores, .. } => scores,
            Points::Bye(score) => std::slice::from_ref(score),
            Points::Adjustment { .. } => &[],
        }
    }

    pub fn is_struck(&self) -> bool {
        matches!(self.points, Points::Match { struck: true, .. })
    }

    /// The players and the teams that it gives a score.
    pub(super) fn named(&self) -> impl Iterator<Item = EntrantId> {
        self.scores().iter().flat_map(|score| [score.entrant].into_iter().chain(score.team))
    }
}

impl Ledger {
    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    pub(crate) fn score_count(&self) -> usize {
        self.lines.iter().map(|line| line.scores().len()).sum()
    }

    pub(super) fn has_room_for(&self, new: &Line) -> bool {
        self.lines.len() < EVENING_LINES
            && self.score_count() + new.scores().len() <= EVENING_SCORES
    }

    pub(super) fn push(&mut self, line: Line) {
        self.lines.push(line);
    }

    pub(crate) fn insert_after(&mut self, index: usize, line: Line) -> Result<(), EveningError> {
        if !self.has_room_for(&line) {
            return Err(EveningError::Full);
        }
        self.lines.insert(index + 1, line);
        Ok(())
    }

    pub(crate) fn strike(&mut self, wanted: MatchNumber, is_on: bool) -> Result<(), EveningError> {
        let found = self.lines.iter_mut().find_map(|line| match &mut line.points {
            Points::Match { number, struck, .. } if *number == wanted => Some(struck),
            _ => None,
        });
        *found.ok_or(EveningError::NoSuchMatch)? = is_on;
        Ok(())
    }
}
