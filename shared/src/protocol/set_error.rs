use serde::{Deserialize, Serialize};

/// Why a question set or a match's results could not be had. Each is worded by `set-CODE`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SetError {
    /// The room's game takes no set of this kind.
    WrongGame,
    /// The sets that all rooms hold together have reached their limit.
    RoomsFull { max_mib: usize },
}
