//! The feed of a hall's players and watchers. Whatever it holds is sent thousands of times, so it
//! has only the best five rows, and what changes during a turn goes once a second.

use parlor_shared::limits::CROWDED_BATCH_INTERVAL;
use parlor_shared::protocol::{MatchView, Update};

use crate::feed::{Batch, Feed};
use crate::views::PublicPart;

pub struct HallFeed {
    feed: Feed<MatchView>,
    batch: Batch,
}

impl HallFeed {
    /// Its readers begin with its snapshot, which is numbered `seq`.
    pub fn new(seq: u64, public: &PublicPart) -> Self {
        Self { feed: Feed::numbered(seq, public.brief()), batch: Batch::default() }
    }

    pub fn seq(&self) -> u64 {
        self.feed.seq()
    }

    pub fn snapshot(&self) -> Update<MatchView> {
        self.feed.snapshot()
    }

    /// When [`Self::take_due`] next has something to send.
    pub fn due_at(&self) -> Option<u64> {
        self.batch.due_at()
    }

    /// The update that readers need now, if any. Events need one even if nothing has changed.
    pub fn advance(
        &mut self,
        public: &PublicPart,
        has_events: bool,
        now: u64,
    ) -> Option<Update<MatchView>> {
        let urgent = |it: &MatchView| (it.turn, it.countdown, it.paused_at, it.winners);
        if has_events || urgent(&public.frame) != urgent(self.feed.state()) {
            self.batch.hurry();
            self.batch.take(now, CROWDED_BATCH_INTERVAL);
            return Some(self.feed.advance(public.brief()));
        }
        self.batch.mark();
        self.take_due(public, now)
    }

    /// The changes that were held back, once they are due.
    pub fn take_due(&mut self, public: &PublicPart, now: u64) -> Option<Update<MatchView>> {
        let is_due = self.batch.take(now, CROWDED_BATCH_INTERVAL);
        is_due.then(|| self.feed.change_to(public.brief()))?
    }

    /// Sends no change, so every reader must get a snapshot next.
    pub fn replace(&mut self, public: &PublicPart) {
        self.feed.change_to(public.brief());
    }
}
