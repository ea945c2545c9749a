//! The quiz: every answer is a number, and the closest guess takes the point.
//!
//! [`Quiz`] holds the rules. The other types are what it exchanges with a page, which reads an
//! answer with [`read_typed`] before it sends it.

mod bot;
mod decimal;
mod grading;
mod messages;
mod rules;
mod spread;
mod total;
mod typed;

pub use decimal::{Decimal, DecimalError, DecimalMark, Distance};
pub use messages::{
    Command, Detail, Event, Move, Phase, Prompt, Question, Refusal, Reveal, SeatView, View,
};
pub use rules::{Options, Quiz};
pub use spread::{Spot, Spread};
pub use typed::read_typed;

pub const MANIFEST: &str = include_str!("../manifest.json");
