//! How fast one socket may send.

use parlor_shared::limits::{MESSAGE_BURST, MESSAGES_PER_SECOND};
use parlor_shared::protocol::Refusal;

/// A token bucket, counted in thousandths of a message so that it fills by the millisecond.
#[derive(Default)]
pub struct Rate {
    spent: u64,
    as_of: u64,
}

impl Rate {
    pub fn spend(&mut self, now: u64) -> Result<(), Refusal> {
        let earned = now.saturating_sub(self.as_of).saturating_mul(MESSAGES_PER_SECOND.into());
        *self = Self { spent: self.spent.saturating_sub(earned), as_of: now };
        if self.spent + 1000 > u64::from(MESSAGE_BURST) * 1000 {
            return Err(Refusal::TooFast { per_second: MESSAGES_PER_SECOND });
        }
        self.spent += 1000;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_of_100_is_followed_by_30_a_second() {
        let mut rate = Rate::default();
        let mut allowed = |now| (0..500).filter(|_| rate.spend(now).is_ok()).count();
        assert_eq!([allowed(0), allowed(1000), allowed(1100), allowed(900_000)], [100, 30, 3, 100]);
    }
}
