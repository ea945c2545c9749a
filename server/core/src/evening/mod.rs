//! What a room keeps over its matches. It is plain data, stored with the room. The [`Standings`]
//! are worked out from it, and never stored.

mod entrants;
mod heats;
mod ledger;
mod line_up;
mod standings;
mod teams;
mod view;

use parlor_shared::ids::EntrantId;
use serde::{Deserialize, Serialize};

pub use self::entrants::{Entrant, Entrants, Kind};
pub use self::heats::{Format, Heats};
pub use self::ledger::{Ledger, Line, Points, Score, Scoring};
pub use self::line_up::{Item, LineUp};
pub use self::standings::{Leg, Standings};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Evening {
    pub entrants: Entrants,
    pub ledger: Ledger,
    pub line_up: LineUp,
    /// Empty while teams are off.
    teams: Vec<EntrantId>,
    pub(crate) heats: Option<Heats>,
    /// The host has had only the best five named. That holds through games without such a setting.
    pub(crate) top_five: bool,
    pub(crate) is_played: bool,
    pub(crate) is_over: bool,
}

impl Evening {
    /// Whether there is nothing that its host would miss after a restart.
    pub fn is_empty(&self) -> bool {
        self.ledger.lines().is_empty()
            && self.line_up.items().is_empty()
            && self.teams.is_empty()
            && !self.heats.as_ref().is_some_and(Heats::has_begun)
    }

    /// By team, while teams are on.
    pub fn standings(&self) -> Standings {
        Standings::of(&self.ledger, &self.teams)
    }

    /// Returns whether the ledger had room for it.
    pub(crate) fn count(&mut self, line: Line) -> bool {
        let has_room = self.ledger.has_room_for(&line);
        if has_room {
            line.named().for_each(|id| self.entrants.keep(id));
            self.ledger.push(line);
        }
        has_room
    }

    /// Clears the standings and the heats, and forgets all but the teams and those `present`.
    pub(crate) fn start_afresh(&mut self, present: &[EntrantId]) {
        self.entrants.keep_only(present.iter().chain(&self.teams).copied().collect());
        self.ledger = Ledger::default();
        self.heats = None;
        self.is_played = false;
        self.is_over = false;
    }
}

/// The typed words with single spaces between them. `None` if there are none, or too many.
pub(crate) fn one_line(typed: &str, max_chars: usize) -> Option<String> {
    let words = typed.split(|c: char| c.is_whitespace() || c.is_control());
    let line = Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ");
    (1..=max_chars).contains(&line.chars().count()).then_some(line)
}
