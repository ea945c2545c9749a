//! The server's time, in milliseconds since 1970.

use std::sync::LazyLock;
use std::time::{Duration, Instant, SystemTime};

/// The wall clock is read once, so that setting it cannot stretch or cut a countdown.
static START: LazyLock<(u64, Instant)> = LazyLock::new(|| (wall(), Instant::now()));

/// Never goes back. For timers.
pub fn now() -> u64 {
    START.0 + millis(START.1.elapsed())
}

/// Follows the calendar, also through a laptop's sleep. For what is stored.
pub fn wall() -> u64 {
    millis(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default())
}

pub const fn millis(duration: Duration) -> u64 {
    duration.as_millis() as u64
}
