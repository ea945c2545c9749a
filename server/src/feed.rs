//! The sending side of a feed: a document that readers get whole once, then as changes.

use std::time::Duration;

use parlor_shared::protocol::Update;
use serde::Serialize;
use serde_json::Value;

use crate::clock::millis;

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
        let patch = json_patch::diff(&self.json, &json);
        *self = Self { seq: self.seq + 1, json, state };
        Update::Change { seq: self.seq, patch }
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
