//! The duel: everyone charges, blocks or attacks at once, and the last one standing wins.
//!
//! [`Duel`] holds the rules. The other types are what it exchanges with a page.

mod bot;
mod command;
mod messages;
mod rules;

pub use messages::{Detail, Event, Move, Played, Refusal, SeatView, View};
pub use rules::{Duel, Options};

pub const MANIFEST: &str = include_str!("../manifest.json");

/// The hits that everyone can take at the start.
pub const HITS: u8 = 3;
