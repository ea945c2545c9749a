//! The contract between a room and a game's rules.
//!
//! An author implements [`Game`] with their own types. A room holds it as [`Rules`] and [`Match`],
//! which speak JSON, and so knows no game by name.
//!
//! Rules have no clock, no I/O and no randomness but their seed: the same [`Setup`] and the same
//! [`Input`]s always give the same match.
//!
//! This module uses nothing else in the crate, because the author's kit carries a copy of it.

mod bot;
mod command;
mod dice;
mod hosted;
mod json_text;
mod manifest;
mod native;
mod options;
mod phrase;
mod picture;
mod scoresheet;
mod step;
mod typed;

pub use bot::{Bot, BotTurn, Level, Sight};
pub use command::CommandSpec;
pub use dice::Dice;
pub use hosted::{Crash, Failure, Input, Match, Progress, PublicView, Rules};
pub use json_text::JsonText;
pub use manifest::{ContentSpec, DeckColumn, DeckSpec, GameId, Manifest, StartRule, TEAMS_OPTION};
pub use native::Native;
pub use options::{Choice, OptionKind, OptionSpec, Options};
pub use phrase::Phrase;
pub use picture::Picture;
pub use scoresheet::{Adjustment, Mark, Round, Scoresheet};
pub use step::{Audience, Event, Step, Timer};
pub use typed::{Game, HostLook, Outcome, Presence, Seat, Setup, Standing};
