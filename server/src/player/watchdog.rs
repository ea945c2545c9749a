//! Shows each client that the server is alive, and drops those that are not.
//!
//! Clients are judged by WebSocket pings, which a browser answers itself: a page's own timers may
//! run only once a minute in a background tab.

use bytestring::ByteString;
use parlor_shared::limits::{CLIENT_SILENCE, PULSE_INTERVAL};
use parlor_shared::protocol::ServerMessage;

use crate::clock::{self, millis};
use crate::switchboard::Switchboard;

/// Sockets take turns, so that thousands of pulses do not hold up the moves at one moment.
const TURNS: u32 = 20;

/// Runs for as long as the server does.
pub async fn watch_lines(switchboard: Switchboard) {
    let mut ticks = tokio::time::interval(PULSE_INTERVAL / TURNS);
    ticks.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
    for turn in (0..u64::from(TURNS)).cycle() {
        ticks.tick().await;
        let now = clock::now();
        let pulse = ByteString::from(ServerMessage::Pulse { now }.encode());
        switchboard.for_each_line(|connection, line| {
            if connection.0 % u64::from(TURNS) != turn {
                return;
            }
            if now.saturating_sub(line.last_heard()) > millis(CLIENT_SILENCE) {
                return line.cut();
            }
            line.send(None, pulse.clone());
            line.ping();
        });
    }
}
