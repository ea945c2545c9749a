//! Stored matches: a player's own, the leaderboards, replays, and loading one to resume it.

mod replay;

use std::sync::Arc;
use std::time::Duration;

use parlor_shared::game::GameId;
use parlor_shared::ids::MatchId;
use parlor_shared::limits::TIME_TO_REPLAY;
use parlor_shared::protocol::{Answer, HistoryRequest, HostedMatch, Refusal, ReplayStep};
use tokio::sync::Semaphore;

use crate::activity::Activity;
use crate::catalogue::{Catalogue, Edition};
use crate::clock::{self, millis};
use crate::health::Health;
use crate::holder::Holder;
use crate::journal::{Heading, StoredMatch};
use crate::library::stored_edition;
use crate::settings::LiveSettings;
use crate::store::Store;

const PRUNE_INTERVAL: Duration = Duration::from_secs(3600);
/// Outside an outage. After so many it is the match that is at fault.
const LOAD_TRIES: u32 = 10;
const RETRY_INTERVAL: Duration = Duration::from_millis(500);
/// The rest of the store's connections stay free for the players who are coming back.
const LOADS_AT_ONCE: usize = 3;

#[derive(Clone)]
pub struct Archive {
    store: Store,
    catalogue: Catalogue,
    /// One replay at a time, so that looking back never takes more than a core from playing.
    replaying: Arc<Semaphore>,
    inheriting: Arc<Semaphore>,
}

impl Archive {
    pub fn new(store: Store, catalogue: Catalogue) -> Self {
        let [replaying, inheriting] = [1, LOADS_AT_ONCE].map(Semaphore::new).map(Arc::new);
        Self { store, catalogue, replaying, inheriting }
    }

    pub async fn serve(&self, asker: Holder, request: HistoryRequest) -> Result<Answer, Refusal> {
        Ok(match request {
            HistoryRequest::Mine { offset } => {
                Answer::History(self.store.history(&asker, offset).await?)
            }
            HistoryRequest::Leaderboard { game } => {
                Answer::Leaderboard(self.store.leaderboard(&game).await?)
            }
            HistoryRequest::Replay { id, step } => {
                Answer::Replay(Box::new(self.replay(asker, &id, step).await?))
            }
        })
    }

    pub async fn hosted(&self, host: &Holder, game: &GameId) -> Result<Vec<HostedMatch>, Refusal> {
        Ok(self.store.hosted(host, game).await?)
    }

    /// A match, and the very version of the game that it was played with.
    pub async fn load(&self, id: &MatchId) -> Result<(StoredMatch, Arc<Edition>), Refusal> {
        let stored = self.store.stored_match(id).await?.ok_or(Refusal::NoSuchMatch)?;
        let edition = self.edition_of(&stored.heading).await?;
        Ok((stored, edition))
    }

    /// For a room that is taken over, which must not lose its match to a store that is busy or down.
    pub async fn load_patiently(
        &self,
        id: &MatchId,
        health: &Health,
    ) -> Option<(StoredMatch, Arc<Edition>)> {
        let _turn = self.inheriting.acquire().await;
        patiently(async || self.load(id).await, health).await
    }

    /// Runs for as long as the server does.
    pub async fn keep_pruning(self, settings: LiveSettings) {
        let mut ticks = tokio::time::interval(PRUNE_INTERVAL);
        loop {
            ticks.tick().await;
            let keep = Duration::from_hours(24 * u64::from(settings.get().keep_matches_days));
            match self.store.prune(clock::wall().saturating_sub(millis(keep))).await {
                Ok(0) => {}
                Ok(removed) => Activity::new(format!("Old matches removed: {removed}.")).record(),
                Err(error) => tracing::error!("Old matches could not be removed: {error}"),
            }
        }
    }

    async fn edition_of(&self, heading: &Heading) -> Result<Arc<Edition>, Refusal> {
        let current = self.catalogue.get(&heading.game.id).filter(|edition| {
            edition.stored_as == heading.package
                && edition.manifest().version == heading.game.version
        });
        match (current, &heading.package) {
            (Some(edition), _) => Ok(edition),
            (None, None) => Err(Refusal::CannotReplay),
            (None, Some(id)) => {
                let package = self.store.package(id).await?.ok_or(Refusal::CannotReplay)?;
                Ok(Arc::new(stored_edition(&self.store, &package)))
            }
        }
    }

    async fn replay(
        &self,
        asker: Holder,
        id: &MatchId,
        step: usize,
    ) -> Result<ReplayStep, Refusal> {
        let turn = tokio::time::timeout(TIME_TO_REPLAY, self.replaying.acquire()).await;
        let _turn = turn.map_err(|_| Refusal::ReplayTooSlow)?;
        let (stored, edition) = self.load(id).await?;
        let work = move || replay::step_of(&stored, &edition, &asker, step);
        tokio::task::spawn_blocking(work).await.map_err(|_| Refusal::ServerError)?
    }
}

async fn patiently<T>(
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
            actix::System::new().block_on(patiently(load, &Health::default()))
        };
        let firsts = [Refusal::Unavailable, Refusal::ServerError, Refusal::NoSuchMatch];
        assert_eq!(firsts.map(outcome), [Some(7), Some(7), None]);
    }
}
