//! Makes text from an uploaded file fit to quote in an error.

use std::fmt::Display;

const EXCERPT_CHARS: usize = 400;

/// The start of `text`, on one line and with nothing that a terminal would obey.
pub fn excerpt(text: impl Display) -> String {
    let text = text.to_string();
    let mut chars = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let mut start: String = chars.by_ref().take(EXCERPT_CHARS).collect();
    start.extend(chars.next().map(|_| '…'));
    start
}
