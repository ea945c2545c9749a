use parlor_shared::limits::{RULES_MEMORY_BYTES, RULES_TABLE_ENTRIES};
use wasmi::ResourceLimiter;
use wasmi::errors::LimiterError;

/// Stops a module that grows past a limit, and remembers which, since the trap does not say.
#[derive(Default)]
pub struct Limiter {
    pub breach: Option<String>,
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
