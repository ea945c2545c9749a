use parlor_shared::game::Seat;
use serde::{Deserialize, Serialize};

use crate::{Refusal, Run};

/// A run that its player says is a word, and what the others make of that.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Claim {
    pub run: Run,
    /// In the order in which they were cast.
    pub votes: Vec<Vote>,
    pub verdict: Option<Verdict>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Vote {
    pub seat: Seat,
    pub accept: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Accepted,
    Rejected,
    /// Rejected, because a vote was still missing when time was up.
    Expired,
}

impl Claim {
    pub(crate) fn new(run: Run) -> Self {
        Self { run, votes: Vec::new(), verdict: None }
    }

    /// Whether this seat accepted the word, if it has voted.
    pub fn vote_of(&self, seat: Seat) -> Option<bool> {
        self.votes.iter().find(|vote| vote.seat == seat).map(|vote| vote.accept)
    }

    /// Whether the word still takes a vote from this seat.
    pub(crate) fn check(&self, seat: Seat) -> Result<(), Refusal> {
        match (self.vote_of(seat), self.verdict) {
            (Some(_), _) => Err(Refusal::AlreadyVoted),
            (None, Some(_)) => Err(Refusal::AlreadyDecided),
            (None, None) => Ok(()),
        }
    }

    /// One rejection decides the word. To stand, it needs all of the `voters`.
    pub(crate) fn cast(&mut self, vote: Vote, voters: usize) -> Result<(), Refusal> {
        self.check(vote.seat)?;
        self.votes.push(vote);
        if !vote.accept {
            self.verdict = Some(Verdict::Rejected);
        } else if self.votes.len() == voters {
            self.verdict = Some(Verdict::Accepted);
        }
        Ok(())
    }
}
