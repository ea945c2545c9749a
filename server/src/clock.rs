//! The server's time, in milliseconds since 1970.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicI64, Ordering::Relaxed};
use std::time::{Duration, Instant, SystemTime};

/// The wall clock is read once, so that setting it cannot stretch or cut a countdown.
static START: LazyLock<(u64, Instant)> = LazyLock::new(|| (system(), Instant::now()));
/// How far the cluster's time is ahead of this machine's.
static LEAD: AtomicI64 = AtomicI64::new(0);

/// Never goes back. For timers.
pub fn now() -> u64 {
    (START.0 + millis(START.1.elapsed())).saturating_add_signed(LEAD.load(Relaxed))
}

/// Follows the calendar, also through a laptop's sleep. For what is stored.
pub fn wall() -> u64 {
    system().saturating_add_signed(LEAD.load(Relaxed))
}

/// For a node that is starting, before any timer is set.
pub fn set(time: u64) {
    LEAD.store(time.cast_signed() - system().cast_signed(), Relaxed);
}

fn system() -> u64 {
    millis(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default())
}

pub const fn millis(duration: Duration) -> u64 {
    duration.as_millis() as u64
}
