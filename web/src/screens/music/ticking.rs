//! A tick for each of a countdown's last seconds.

use gloo_timers::callback::Interval;
use parlor_shared::protocol::{Countdown, MatchView};

use crate::browser::music::{self, tunes};
use crate::client::Client;

const LAST_SECONDS: f64 = 5.0;
/// A shorter countdown that waits for nobody only paces a reveal, and is no reason to hurry.
const LONGEST_REVEAL_MS: u64 = 15_000;
const CHECK_MS: u32 = 100;
/// Timers are late by varying amounts, so a tick is given to the audio clock this long before.
const AHEAD_SECONDS: f64 = 0.4;

/// The countdown that the players are racing, if one is running.
pub fn countdown(current: &MatchView) -> Option<Countdown> {
    let is_long = |it: &Countdown| it.ends_at.saturating_sub(it.starts_at) > LONGEST_REVEAL_MS;
    let is_running = current.paused_at.is_none() && current.winners.is_none();
    current.countdown.filter(|it| is_running && (current.awaited > 0 || is_long(it)))
}

/// Ticks until the result is dropped.
pub fn start(countdown: Countdown, client: Client) -> Interval {
    let mut ticked = f64::INFINITY;
    // A tune fades when it is dropped, so each tick is kept.
    let mut ticks = Vec::new();
    Interval::new(CHECK_MS, move || {
        let left = (countdown.ends_at as f64 - client.server_now()) / 1000.0;
        let next = left.floor();
        let delay = left - next;
        if (1.0..=LAST_SECONDS).contains(&next) && next < ticked && delay < AHEAD_SECONDS {
            ticked = next;
            ticks.push(music::play(&tunes::TICK, delay));
        }
    })
}
