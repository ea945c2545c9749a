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
#[derive(Default)]
pub struct Limiter {
    pub breach: Option<String>,
    borrowed: Vec<Slot>,
}

impl Limiter {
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
            match POOL.take(RULES_POOLED_MEMORY_BYTES / MIB) {
                Some(slot) => self.borrowed.push(slot),
                None => return self.deny("the memory that this server has left for games".into()),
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
    fn greedy_matches_share_one_pool_which_a_small_match_never_needs() {
        let grown_to = |bytes| {
            let mut limiter = Limiter::default();
            limiter.memory_growing(0, bytes, None).ok().map(|_| limiter)
        };
        let mut greedy: Vec<_> = (0..40).filter_map(|_| grown_to(RULES_MEMORY_BYTES)).collect();
        assert_eq!(greedy.len(), 33);
        assert!(grown_to(RULES_OWN_MEMORY_BYTES).is_some());
        greedy.pop();
        assert!(grown_to(RULES_MEMORY_BYTES).is_some());
    }
}
