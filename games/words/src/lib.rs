//! The word grid: players add one letter at a time, claim words, and vote on each other's claims.
//!
//! [`Words`] holds the rules. The other types are what it exchanges with a page.

// A browser has no use for the bot, and must not download its lists.
#[cfg(not(target_family = "wasm"))]
mod bot;
mod claim;
mod grid;
#[cfg(not(target_family = "wasm"))]
mod list;
mod messages;
mod rules;

pub use claim::{Claim, Verdict, Vote};
pub use grid::{Direction, Grid, Letter, Run, SIZE, Tile};
pub use messages::{Detail, Event, Move, Phase, Placed, Placement, Refusal, SeatView, View};
pub use rules::{Options, Words};

pub const MANIFEST: &str = include_str!("../manifest.json");
