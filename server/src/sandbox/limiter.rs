use std::sync::LazyLock;

use parlor_shared::limits::{
    MIB, RULES_MEMORY_BYTES, RULES_OWN_MEMORY_BYTES, RULES_POOLED_MEMORY_BYTES, RULES_TABLE_ENTRIES,
};
use wasmi::ResourceLimiter;
use wasmi::errors::LimiterError;

use crate::quota::{Quota, Slot};

/// In MiB. Without it, enough greedy matches together could take all of the machine's memory.
static POOL: LazyLock<Quota> = LazyLock::new(Quota::default);

/// Stops a module that grows past a limit, and remembers which, since the trap does not say.
pub struct Limiter {
    pub breach: Option<String>,
    /// What all matches of this game have of the pool.
    share: Quota,
    borrowed: Vec<[Slot; 2]>,
}

impl Limiter {
    pub fn new(share: Quota) -> Self {
        Self { breach: None, share, borrowed: Vec::new() }
    }

    /// A game gets more only while it has less than is left, so that it cannot starve the others.
    fn borrow(&self) -> Option<[Slot; 2]> {
        let all = RULES_POOLED_MEMORY_BYTES / MIB;
        Some([self.share.take(all.saturating_sub(POOL.taken()))?, POOL.take(all)?])
    }

    /// A trap, not a failed `grow` that the rules could catch: the author should hear of it.
    fn deny(&mut self, limit: String) -> Result<bool, LimiterError> {
        self.breach = Some(format!("the rules asked for more than {limit}"));
        Err(LimiterError::ResourceLimiterDeniedAllocation)
    }
}

impl ResourceLimiter for Limiter {
    fn memory_growing(
        &mut self,
        _current: usize,
        bytes: usize,
        _maximum: Option<usize>,
    ) -> Result<bool, LimiterError> {
        if bytes > RULES_MEMORY_BYTES {
            return self.deny(format!("{} MiB of memory", RULES_MEMORY_BYTES >> 20));
        }
        while RULES_OWN_MEMORY_BYTES + self.borrowed.len() * MIB < bytes {
            match self.borrow() {
                Some(slots) => self.borrowed.push(slots),
                None => {
                    return self.deny("the memory that this server has left for this game".into());
                }
            }
        }
        Ok(true)
    }

    fn table_growing(
        &mut self,
        _current: usize,
        entries: usize,
        _maximum: Option<usize>,
    ) -> Result<bool, LimiterError> {
        if entries > RULES_TABLE_ENTRIES {
            return self.deny(format!("{RULES_TABLE_ENTRIES} entries in a table"));
        }
        Ok(true)
    }

    fn instances(&self) -> usize {
        1
    }

    fn tables(&self) -> usize {
        4
    }

    fn memories(&self) -> usize {
        1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_greedy_game_leaves_half_of_the_pool_and_a_small_match_never_needs_it() {
        let grown_to = |bytes, game: &Quota| {
            let mut limiter = Limiter::new(game.clone());
            limiter.memory_growing(0, bytes, None).ok().map(|_| limiter)
        };
        let matches_of = |game| -> Vec<_> {
            (0..40).filter_map(|_| grown_to(RULES_MEMORY_BYTES, game)).collect()
        };
        let games = [(); 3].map(|()| Quota::default());
        let mut greedy = games.each_ref().map(matches_of);
        assert_eq!(greedy.each_ref().map(Vec::len), [16, 8, 4]);
        assert!(grown_to(RULES_OWN_MEMORY_BYTES, &games[2]).is_some());
        greedy[2].pop();
        assert!(grown_to(RULES_MEMORY_BYTES, &games[2]).is_some());
    }
}
