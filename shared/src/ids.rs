//! The ids that messages use. None is ever reused.

use std::fmt;

use serde::{Deserialize, Serialize};

macro_rules! numeric_id {
    ($(#[$doc:meta])* $name:ident($int:ty)) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(transparent)]
        pub struct $name(pub $int);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}

numeric_id! {
    /// One session on the server, from entering to leaving. Later arrivals have higher ids.
    PlayerId(u64)
}
numeric_id! {
    /// Later rooms have higher ids.
    RoomId(u64)
}
numeric_id! {
    /// Counts a room's matches, from 1.
    MatchNumber(u32)
}
numeric_id! {
    /// A player, bot or team in one room's standings.
    EntrantId(u32)
}
numeric_id! {
    /// A game in one room's line-up.
    ItemId(u32)
}
numeric_id! {
    /// Chosen by the client, and repeated in the answer.
    RequestId(u32)
}

impl PlayerId {
    /// The host of a room that is run from the console. No player has this id.
    pub const OPERATOR: Self = Self(0);
}

/// The short code in a room's link. Knowing it is all that it takes to join.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct RoomCode(String);

impl RoomCode {
    pub const LENGTH: usize = 6;
    /// No vowels, so that no code is a word, and no digits, so that a phone needs one keyboard.
    pub const ALPHABET: &[u8] = b"BCDFGHJKLMNPQRSTVWXZ";

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Reads a code as people type it: in either case, with spaces or hyphens.
impl From<String> for RoomCode {
    fn from(mut typed: String) -> Self {
        typed.retain(|c| c.is_ascii_alphanumeric());
        typed.make_ascii_uppercase();
        Self(typed)
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Lets a big screen show a room, and do nothing else. It is the room's code followed by a secret
/// of the same length.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ScreenKey {
    letters: RoomCode,
}

impl ScreenKey {
    pub fn new(room: &RoomCode, secret: &RoomCode) -> Self {
        Self::from(format!("{room}{secret}"))
    }

    pub fn room(&self) -> RoomCode {
        RoomCode(self.letters.as_str().chars().take(RoomCode::LENGTH).collect())
    }
}

impl From<String> for ScreenKey {
    fn from(typed: String) -> Self {
        Self { letters: typed.into() }
    }
}

/// With a hyphen, for whoever has to type it.
impl fmt::Display for ScreenKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters = self.letters.as_str();
        let (room, secret) = letters.split_at_checked(RoomCode::LENGTH).unwrap_or((letters, ""));
        write!(f, "{room}-{secret}")
    }
}

/// Names a match among all that the server has stored.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct MatchId(String);

impl MatchId {
    pub fn new(room: RoomId, number: MatchNumber) -> Self {
        Self(format!("{room}-{number}"))
    }
}

impl From<String> for MatchId {
    fn from(id: String) -> Self {
        Self(id)
    }
}

impl fmt::Display for MatchId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
