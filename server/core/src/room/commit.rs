//! The write that a room is waiting for, and the answers that wait with it.

use parlor_shared::protocol::{Answer, Refusal};

use super::live_match::LiveMatch;
use crate::connection::Caller;
use crate::effects::Effects;

pub enum PendingWrite {
    /// The start of a match that nobody has been shown yet.
    Start(Box<LiveMatch>),
    /// New inputs of the running match.
    Inputs,
    /// What the host has changed of the evening or their sets. If it fails the change stays, and
    /// goes with the next write.
    Room,
}

struct HeldAnswer {
    caller: Caller,
    result: Result<Answer, Refusal>,
    /// Whether it is true only if the write succeeds.
    needs_write: bool,
}

#[derive(Default)]
pub struct Commit {
    pending: Option<PendingWrite>,
    answers: Vec<HeldAnswer>,
}

impl Commit {
    pub fn is_pending(&self) -> bool {
        self.pending.is_some()
    }

    pub fn is_starting(&self) -> bool {
        matches!(self.pending, Some(PendingWrite::Start(_)))
    }

    pub fn starting_match(&mut self) -> Option<&mut LiveMatch> {
        match &mut self.pending {
            Some(PendingWrite::Start(live)) => Some(live),
            _ => None,
        }
    }

    pub fn begin(&mut self, write: PendingWrite) {
        self.pending = Some(write);
    }

    pub fn finish(&mut self) -> Option<PendingWrite> {
        self.pending.take()
    }

    /// Holds an answer until the changes that go with it have been shown.
    pub fn answer(&mut self, caller: Caller, result: Result<Answer, Refusal>) {
        self.answers.push(HeldAnswer { caller, result, needs_write: false });
    }

    /// The same, for an answer that becomes a refusal if the write fails.
    pub fn answer_if_written(&mut self, caller: Caller, result: Result<Answer, Refusal>) {
        self.answers.push(HeldAnswer { caller, result, needs_write: true });
    }

    pub fn refuse_unwritten(&mut self, refusal: &Refusal) {
        for answer in self.answers.iter_mut().filter(|answer| answer.needs_write) {
            answer.result = Err(refusal.clone());
        }
    }

    pub fn send_answers(&mut self, out: &mut Effects) {
        for HeldAnswer { caller, result, .. } in self.answers.drain(..) {
            out.reply(caller, result);
        }
    }
}
