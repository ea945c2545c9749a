//! One socket: it decodes, checks size and rate, forwards, and encodes.

mod frames;
mod intake;
mod line;
mod session;
mod socket;
mod watchdog;

pub use line::{Line, Plug};
pub use session::{Action, Session, decode};
pub use socket::accept;
pub use watchdog::watch_lines;
