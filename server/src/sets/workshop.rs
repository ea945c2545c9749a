//! Bounds the work on files, so that it never takes the cores or the memory from playing.

use std::sync::Arc;

use dashmap::DashSet;
use parlor_shared::limits::{SET_JOBS, SET_UPLOADS, TIME_TO_UPLOAD_SET};
use parlor_shared::protocol::{Refusal, SetError};
use tokio::sync::Semaphore;

use crate::holder::Holder;
use crate::quota::{Quota, Slot};

const BUSY: Refusal = Refusal::Set(SetError::Busy);

pub struct Workshop {
    turns: Quota,
    askers: DashSet<Holder>,
    threads: Arc<Semaphore>,
}

/// Someone's one request that holds a file or a set in memory, for as long as this lives.
pub struct Turn<'a> {
    workshop: &'a Workshop,
    asker: Holder,
    _slot: Slot,
}

impl Default for Workshop {
    fn default() -> Self {
        let threads = Arc::new(Semaphore::new(SET_JOBS));
        Self { turns: Quota::default(), askers: DashSet::new(), threads }
    }
}

impl Workshop {
    pub fn turn(&self, asker: &Holder) -> Result<Turn<'_>, Refusal> {
        let slot = self.turns.take(SET_UPLOADS).ok_or(BUSY)?;
        let is_first = self.askers.insert(asker.clone());
        is_first.then(|| Turn { workshop: self, asker: asker.clone(), _slot: slot }).ok_or(BUSY)
    }
}

impl Turn<'_> {
    /// Does `work` on a thread of its own. A panic in it ends this request only.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let free = self.workshop.threads.clone().acquire_owned();
        let thread = tokio::time::timeout(TIME_TO_UPLOAD_SET, free).await.map_err(|_| BUSY)?;
        // The thread keeps its place even if the asker has hung up.
        let done = tokio::task::spawn_blocking(move || (work(), thread).0);
        done.await.map_err(|_| Refusal::ServerError)?
    }
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        self.workshop.askers.remove(&self.asker);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_asker_has_one_turn_and_all_together_a_few() {
        let workshop = Workshop::default();
        let turn = |number: usize| workshop.turn(&Holder::Guest(number.to_string()));
        let mut turns = vec![turn(0).unwrap()];
        assert!(turn(0).is_err());
        turns.extend((1..SET_UPLOADS).map(|number| turn(number).unwrap()));
        assert!(turn(SET_UPLOADS).is_err());
        turns.clear();
        assert!(turn(0).is_ok());
    }
}
