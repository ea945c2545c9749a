//! Stored matches: a player's own, the leaderboards, replays, and loading one to resume it.

mod pictures;
mod replay;
mod replay_queues;
mod replayer;

use std::cmp::Reverse;
use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use parlor_core::evening::Evening;
use parlor_core::journal::{Entry, MatchHeader};
use parlor_core::owner::SeatOwner;
use parlor_core::room::Played;
use parlor_core::snapshot::StoredRoom;
use parlor_engine::catalogue::{Catalogue, ContentSet, GameVersion};
use parlor_shared::game::GameId;
use parlor_shared::ids::{MatchId, RoomId};
use parlor_shared::limits::HOSTED_MATCHES;
use parlor_shared::protocol::{
    Answer, EveningError, History, HistoryRequest, HostedMatch, Refusal, ReplayStep,
};
use parlor_store::Store;
use tokio::sync::Semaphore;

use self::pictures::ShownPictures;
use self::replay_queues::ReplayQueues;
pub use self::replayer::Finished;
use crate::ops::health::Health;
use crate::ops::quota::StoreQueue;
use crate::services::library::stored_game_version;

/// Tries made during an outage do not count. After this many others, the match is taken to be
/// broken.
const LOAD_TRIES: u32 = 10;
const RETRY_INTERVAL: Duration = Duration::from_millis(500);
/// Leaves the store's other connections free for players who are reconnecting.
const LOADS_AT_ONCE: usize = 3;

#[derive(Clone)]
pub struct Archive {
    store: Store,
    catalogue: Catalogue,
    queue: StoreQueue,
    replays: Arc<ReplayQueues>,
    shown_pictures: Arc<ShownPictures>,
    inheriting: Arc<Semaphore>,
}

impl Archive {
    pub fn new(store: Store, catalogue: Catalogue) -> Self {
        let inheriting = Arc::new(Semaphore::new(LOADS_AT_ONCE));
        Self {
            store,
            catalogue,
            queue: StoreQueue::default(),
            replays: Arc::default(),
            shown_pictures: Arc::default(),
            inheriting,
        }
    }

    /// The queue for all players' requests to the store, not only those for history.
    pub fn queue(&self) -> &StoreQueue {
        &self.queue
    }

    pub async fn serve(
        &self,
        asker: SeatOwner,
        request: HistoryRequest,
    ) -> Result<Answer, Refusal> {
        Ok(match request {
            HistoryRequest::Mine { offset } => Answer::History(self.history(&asker, offset).await?),
            HistoryRequest::Leaderboard { game } => {
                Answer::Leaderboard(self.queue.run(self.store.leaderboard(&game)).await?)
            }
            HistoryRequest::Replay { id, step } => {
                Answer::Replay(Box::new(self.replay(asker, &id, step).await?))
            }
        })
    }

    /// The latest finished matches with results that any of `hosts` hosted, newest first.
    pub async fn hosted(&self, hosts: &HashSet<SeatOwner>) -> Result<Vec<HostedMatch>, Refusal> {
        let mut matches = Vec::new();
        for game in self.catalogue.games_with_scoresheet() {
            for host in hosts {
                matches.extend(self.store.hosted(host, &game).await?);
            }
        }
        matches.sort_by_key(|hosted| Reverse(hosted.ended_at));
        matches.truncate(HOSTED_MATCHES);
        Ok(matches)
    }

    pub fn has_scoresheet(&self, game: &GameId) -> bool {
        self.catalogue.get(game).is_some_and(|game_version| game_version.manifest().scoresheet)
    }

    /// Loads a match, and the exact game version that it was played with.
    pub async fn load(&self, id: &MatchId) -> Result<Played, Refusal> {
        let stored = self.store.stored_match(id).await?.ok_or(Refusal::NoSuchMatch)?;
        let game_version = self.game_version_of(&stored.header).await?;
        Ok((stored, game_version))
    }

    /// Loads what is stored of a room and of its last match. A room can do without its match.
    pub async fn load_room(
        &self,
        room: RoomId,
        last: &MatchId,
    ) -> Result<(Option<StoredRoom>, Option<Played>), Refusal> {
        let stored = self.store.room(room).await?;
        match self.load(last).await {
            Err(Refusal::NoSuchMatch | Refusal::CannotReplay) if stored.is_some() => {
                Ok((stored, None))
            }
            played => Ok((stored, Some(played?))),
        }
    }

    /// A room's evening, for its host alone.
    pub async fn evening(
        &self,
        room: RoomId,
        hosts: &HashSet<SeatOwner>,
    ) -> Result<Evening, Refusal> {
        let snapshot = self.store.room_snapshot(room).await?;
        let theirs =
            snapshot.filter(|it| it.hosts_owner().is_some_and(|host| hosts.contains(host)));
        Ok(theirs.ok_or(EveningError::NoStandings)?.evening().clone())
    }

    /// Fails unless the store has room for a set that a host gives their room.
    pub async fn admit_room_set(&self, host: &SeatOwner, set: &ContentSet) -> Result<(), Refusal> {
        Ok(self.store.admit_room_set(host, set).await?)
    }

    /// Like [`Self::load`], but retries, so that a failover does not lose a match while the store
    /// is busy or down.
    pub async fn load_with_retries(&self, id: &MatchId, health: &Health) -> Option<Played> {
        let _permit = self.inheriting.acquire().await;
        with_retries(async || self.load(id).await, health).await
    }

    /// Returns `None` whether the match is unknown, unfinished or not allowed, so that ids cannot
    /// be probed. It reads only the header, not the content or the journal.
    pub async fn finished(
        &self,
        id: &MatchId,
        is_allowed: impl FnOnce(&MatchHeader) -> bool,
    ) -> Result<Option<Finished>, Refusal> {
        let found = async {
            let Some((header, true)) = self.store.header_of(id).await? else { return Ok(None) };
            if !is_allowed(&header) {
                return Ok(None);
            }
            let game_version = self.game_version_of(&header).await?;
            Ok(Some(Finished { header: Arc::new(header), game_version }))
        };
        self.queue.run(found).await
    }

    /// How many inputs the match accepted.
    pub async fn last_step(&self, finished: &Finished) -> Result<usize, Refusal> {
        let id = finished.header.id();
        // Only an uploaded game's journal has refused inputs too.
        if finished.header.package.is_none() {
            return Ok(self.queue.run(self.store.journal_length(&id)).await?);
        }
        let mut accepted = 0;
        let mut first = 0;
        while let Some(page) = self.queue.run(self.store.journal_page(&id, first)).await? {
            accepted += page.lines.lines().filter(|line| !Entry::is_refused(line)).count();
            first = page.next;
        }
        Ok(accepted)
    }

    async fn history(&self, asker: &SeatOwner, offset: usize) -> Result<History, Refusal> {
        let history = self.queue.run(self.store.history(asker, offset)).await?;
        let titles = history.tallies.iter().filter_map(|(game, _)| {
            Some((game.clone(), self.catalogue.get(game)?.manifest().name.clone()))
        });
        Ok(History { titles: titles.collect(), ..history })
    }

    async fn game_version_of(&self, header: &MatchHeader) -> Result<Arc<GameVersion>, Refusal> {
        let current = self.catalogue.get(&header.game.id).filter(|game_version| {
            game_version.stored_as == header.package
                && game_version.manifest().version == header.game.version
        });
        match (current, &header.package) {
            (Some(game_version), _) => Ok(game_version),
            (None, None) => Err(Refusal::CannotReplay),
            (None, Some(id)) => {
                let package = self.store.package(id).await?.ok_or(Refusal::CannotReplay)?;
                Ok(Arc::new(stored_game_version(&self.store, &package)))
            }
        }
    }

    async fn replay(
        &self,
        asker: SeatOwner,
        id: &MatchId,
        step: usize,
    ) -> Result<ReplayStep, Refusal> {
        let finished = self.finished(id, |header| replay::may_watch(header, &asker)).await?;
        let finished = finished.ok_or(Refusal::NoSuchMatch)?;
        let last = self.last_step(&finished).await?;
        let header = finished.header.clone();
        let shown = self.at_step(&finished, step.min(last), move |replayer| {
            replay::step_of(replayer, &header, &asker, last)
        });
        shown.await
    }
}

async fn with_retries<T>(
    mut load: impl AsyncFnMut() -> Result<T, Refusal>,
    health: &Health,
) -> Option<T> {
    let mut tries = 0;
    loop {
        match load().await {
            Err(Refusal::Unavailable | Refusal::ServerError) if tries < LOAD_TRIES => {
                tokio::time::sleep(RETRY_INTERVAL).await
            }
            loaded => return loaded.ok(),
        }
        tries += u32::from(health.outage().is_none());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_load_is_tried_again_after_any_failure_of_the_store_but_not_for_a_match_that_is_gone() {
        let outcome = |first: Refusal| {
            let mut answers = [Err(first), Ok(7)].into_iter();
            let load = async || answers.next().expect("it was tried once too often");
            actix::System::new().block_on(with_retries(load, &Health::default()))
        };
        let firsts = [Refusal::Unavailable, Refusal::ServerError, Refusal::NoSuchMatch];
        assert_eq!(firsts.map(outcome), [Some(7), Some(7), None]);
    }
}
