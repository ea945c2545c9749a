//! One socket: it decodes, checks size and rate, forwards, and encodes.

mod frames;
mod line;
mod session;
mod socket;
mod watchdog;

pub use line::{Line, Plug};
pub use socket::accept;
pub use watchdog::watch_lines;
