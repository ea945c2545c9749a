//! The colour and emblem that a player has picked.

use serde::{Deserialize, Serialize};

/// Each is an index into one of the app's lists, which it takes modulo the list's length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Look {
    pub colour: u8,
    /// 0 is the name's initial.
    pub emblem: u8,
}
