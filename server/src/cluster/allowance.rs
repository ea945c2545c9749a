//! Sees to it that an outage is not charged to anyone's countdown or grace time.

use super::BEAT;
use crate::clock::{self, millis};
use crate::mail::ToRoom;
use crate::switchboard::Switchboard;

/// About as long as it takes to notice an outage.
const UNNOTICED_MS: u64 = 1000;
/// Time is given ahead, so that no deadline passes in between.
const AHEAD_MS: u64 = 1500;

/// Runs for as long as the server does.
pub async fn allow_for_outages(switchboard: Switchboard) {
    let (mut ticks, mut given_until) = (tokio::time::interval(BEAT), 0);
    loop {
        ticks.tick().await;
        let now = clock::now();
        if switchboard.health().may_keep_players_waiting() && given_until < now + 2 * millis(BEAT) {
            let from = given_until.max(now - UNNOTICED_MS);
            given_until = now + AHEAD_MS;
            switchboard.to_all_own_rooms(&ToRoom::Outage { ms: given_until - from });
        }
    }
}
