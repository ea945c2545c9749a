//! The JSON that the rules answer with. The server reads it with these same types.

use serde::{Deserialize, Serialize};

use crate::{Event, Outcome, Timer};

/// The version of the byte interface; a manifest names it as `interface`.
pub const INTERFACE: u32 = 1;

/// The answer to a start or an input.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Verdict<E, R> {
    Accepted {
        turn: u32,
        #[serde(default = "Vec::new")]
        events: Vec<Event<E>>,
        #[serde(default)]
        timer: Timer,
        #[serde(skip_serializing_if = "Option::is_none")]
        outcome: Option<Outcome>,
    },
    Refused(R),
    /// Not one of this game's moves at all.
    Malformed,
}
