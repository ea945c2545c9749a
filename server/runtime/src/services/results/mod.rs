//! The results of a finished match: the report for its host, and each player's own answers.

mod cache;
mod evening_sheets;
mod headings;
mod report;
mod sheets;

use std::collections::HashSet;

use parlor_core::journal::MatchHeader;
use parlor_core::owner::SeatOwner;
use parlor_shared::game::Seat;
use parlor_shared::ids::MatchId;
use parlor_shared::protocol::{PlayerAnswers, Refusal, SetError};

pub use self::cache::ScoreCache;
pub use self::evening_sheets::evening_spreadsheet;
pub use self::report::Results;
use super::Services;

/// Also returned for an unknown match or someone else's, so that ids cannot be probed.
pub const NO_RESULTS: Refusal = Refusal::Set(SetError::NoResults);

impl Services {
    /// The results of a match that one of `hosts` hosted.
    pub(crate) async fn hosted_results(
        &self,
        id: &MatchId,
        hosts: &HashSet<SeatOwner>,
    ) -> Result<Results, Refusal> {
        self.results(id, |header| hosts.iter().any(|host| header.is_hosted_by(host))).await
    }

    pub(crate) async fn own_answers(
        &self,
        id: &MatchId,
        player: &SeatOwner,
    ) -> Result<PlayerAnswers, Refusal> {
        let mut seat = None::<Seat>;
        let has_seat = |header: &MatchHeader| {
            seat = header.seat_of(player);
            seat.is_some()
        };
        let results = self.results(id, has_seat).await?;
        seat.and_then(|seat| results.player_answers(seat)).ok_or(NO_RESULTS)
    }

    async fn results(
        &self,
        id: &MatchId,
        is_allowed: impl FnOnce(&MatchHeader) -> bool,
    ) -> Result<Results, Refusal> {
        let archive = &self.archive;
        let has_results =
            |header: &MatchHeader| archive.has_scoresheet(&header.game.id) && is_allowed(header);
        let finished = archive.finished(id, has_results).await?.ok_or(NO_RESULTS)?;
        // The names are not cached, since the host can still change them.
        let names = finished.header.names_for_host().cloned().collect();
        Ok(Results { scores: self.score_cache.get(archive, &finished).await?, names })
    }
}
