//! The word grid: players add one letter at a time, claim words, and vote on each other's claims.
//!
//! [`Words`] holds the rules. The other types are what it exchanges with a page.

mod claim;
mod grid;
mod messages;
mod rules;

pub use claim::{Claim, Verdict, Vote};
pub use grid::{Direction, Grid, Letter, Run, SIZE, Tile};
pub use messages::{Detail, Event, Move, Phase, Placed, Placement, Refusal, SeatView, View};
pub use rules::{Options, Words};

pub const MANIFEST: &str = include_str!("../manifest.json");
