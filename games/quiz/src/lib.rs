//! The quiz: every answer is a number, and the closest guess takes the point.
//!
//! [`Quiz`] holds the rules. The other types are what it exchanges with a page.

mod decimal;
mod messages;
mod rules;
mod total;

pub use decimal::{Decimal, DecimalError, DecimalMark, Distance};
pub use messages::{Detail, Event, Move, Phase, Prompt, Question, Refusal, Reveal, SeatView, View};
pub use rules::{Options, Quiz};

pub const MANIFEST: &str = include_str!("../manifest.json");

/// The host's command that ends the pause after a question.
pub const SKIP: &str = "skip";
