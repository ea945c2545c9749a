//! The sending side of a feed: a document that readers get whole once, then as changes.

use std::time::Duration;

use parlor_shared::protocol::Update;
use serde::Serialize;
use serde_json::Value;

use crate::clock::millis;

/// Past this, a change is sent as a new snapshot.
const PATCH_PATHS_BYTES: usize = 128 * 1024;

/// The document as its readers last saw it.
pub struct Feed<T> {
    seq: u64,
    json: Value,
    state: T,
}

impl<T: Clone + PartialEq + Serialize> Feed<T> {
    pub fn new(state: T) -> Self {
        Self { seq: 1, json: to_json(&state), state }
    }

    pub fn seq(&self) -> u64 {
        self.seq
    }

    pub fn state(&self) -> &T {
        &self.state
    }

    pub fn snapshot(&self) -> Update<T> {
        Update::Snapshot { seq: self.seq, state: Box::new(self.state.clone()) }
    }

    /// The change that brings readers to `state`, unless they are there already.
    pub fn change_to(&mut self, state: T) -> Option<Update<T>> {
        (state != self.state).then(|| self.advance(state))
    }

    /// The next change, even if it is empty.
    pub fn advance(&mut self, state: T) -> Update<T> {
        let json = to_json(&state);
        let is_small = paths_size(&self.json, &json, 0) <= PATCH_PATHS_BYTES;
        let patch = is_small.then(|| json_patch::diff(&self.json, &json));
        *self = Self { seq: self.seq + 1, json, state };
        patch.map_or_else(|| self.snapshot(), |patch| Update::Change { seq: self.seq, patch })
    }
}

/// About what the patch between two documents would take, apart from its new values. Each of its
/// operations repeats a whole path, so it can be thousands of times their own size.
fn paths_size(old: &Value, new: &Value, path: usize) -> usize {
    const OPERATION: usize = 40;
    let within = |old, new, key: usize| match (old, new) {
        (Some(old), Some(new)) => paths_size(old, new, path + key),
        _ => OPERATION + path + key,
    };
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => {
            let keys = old.keys().chain(new.keys().filter(|key| !old.contains_key(*key)));
            keys.map(|key| within(old.get(key), new.get(key), key.len() + 1)).sum()
        }
        (Value::Array(old), Value::Array(new)) => {
            (0..old.len().max(new.len())).map(|at| within(old.get(at), new.get(at), 4)).sum()
        }
        _ if old == new => 0,
        _ => OPERATION + path,
    }
}

fn to_json(state: &impl Serialize) -> Value {
    serde_json::to_value(state).expect("the protocol's types have only JSON's kinds of key")
}

/// Spaces out a feed's changes. The first after a quiet spell goes at once; those that follow it
/// closely wait, and go together.
#[derive(Debug, Default)]
pub struct Batch {
    pending: bool,
    quiet_until: u64,
}

impl Batch {
    /// Something has changed.
    pub fn mark(&mut self) {
        self.pending = true;
    }

    /// Something has changed that must not wait.
    pub fn hurry(&mut self) {
        *self = Self { pending: true, quiet_until: 0 };
    }

    /// Whether to send now. If so, the next batch waits for `interval`.
    pub fn take(&mut self, now: u64, interval: Duration) -> bool {
        let due = self.due_at().is_some_and(|at| at <= now);
        if due {
            *self = Self { pending: false, quiet_until: now + millis(interval) };
        }
        due
    }

    pub fn due_at(&self) -> Option<u64> {
        self.pending.then_some(self.quiet_until)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_change_that_would_dwarf_its_document_is_sent_as_a_snapshot() {
        let under_a_long_key = |items: Vec<u8>| json!({"k".repeat(100_000): items});
        let mut feed = Feed::new(under_a_long_key(vec![0; 60_000]));
        for items in [vec![1; 60_000], vec![], vec![0; 60_000]] {
            assert!(matches!(feed.advance(under_a_long_key(items)), Update::Snapshot { .. }));
        }
        assert!(matches!(
            feed.advance(under_a_long_key(vec![0; 60_001])),
            Update::Change { seq: 5, .. }
        ));
    }
}
