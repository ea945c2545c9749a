use std::time::Instant;

use parlor_shared::limits::TIME_TO_REPLAY;
use parlor_shared::protocol::{MatchView, Refusal, ReplayStep};

use crate::catalogue::Edition;
use crate::holder::Holder;
use crate::journal::StoredMatch;
use crate::room::sides::{self, PublicSide};

/// The match after `step` inputs, as `asker` saw it, or as a watcher did.
pub fn step_of(
    stored: &StoredMatch,
    edition: &Edition,
    asker: &Holder,
    step: usize,
) -> Result<ReplayStep, Refusal> {
    let StoredMatch { heading, transcript, is_over } = stored;
    let own = heading.seat_of(asker);
    let was_there = own.is_some() || heading.is_hosted_by(asker);
    let is_public = heading.room.settings.public && !heading.room.has_own_set;
    // The same answer as for a match that never was, so that ids cannot be probed.
    if !is_over || !(was_there || is_public) {
        return Err(Refusal::NoSuchMatch);
    }
    let last = transcript.entries().flatten().filter(|entry| !entry.refused).count();
    let (step, began, mut played) = (step.min(last), Instant::now(), 0);
    let replayed = transcript.replay(edition, 0, |entry| {
        let go_on = played < step && began.elapsed() < TIME_TO_REPLAY;
        played += usize::from(go_on && !entry.refused);
        go_on
    });
    let (mut referee, events) = replayed.map_err(|_| Refusal::CannotReplay)?;
    if played < step {
        return Err(Refusal::ReplayTooSlow);
    }

    let public = PublicSide::of(&mut referee, heading).map_err(|_| Refusal::CannotReplay)?;
    let scoreboard = &public.scoreboard;
    let parts = sides::own(&mut referee, scoreboard).map_err(|_| Refusal::CannotReplay)?;
    let seen = events.into_iter().filter(|event| {
        scoreboard.sole_reader(event.audience).is_none_or(|seat| Some(seat) == own)
    });
    Ok(ReplayStep {
        step,
        last,
        view: MatchView { countdown: None, ..public.whole() },
        seat: parts.into_iter().find(|part| Some(part.seat) == own),
        events: seen.map(|event| event.what).collect(),
    })
}
