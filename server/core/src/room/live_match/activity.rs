//! What the activity log says of a match.

use parlor_engine::locales::ENGLISH;
use parlor_engine::printable::excerpt;
use parlor_shared::game::{Audience, Event, Phrase};
use parlor_shared::limits::LOGGED_EVENTS;

use crate::activity::Activity;
use crate::journal::MatchHeader;

/// A line for each event that is not private. An uploaded game gets only a few short ones, so that
/// it cannot push every other room out of the log.
pub fn log_lines(events: &[Event<Phrase>], header: &MatchHeader) -> impl Iterator<Item = Activity> {
    let is_uploaded = header.game.package.is_some();
    let lines = events.iter().filter_map(move |event| {
        let about = match event.audience {
            Audience::Everyone => None,
            Audience::About(seat) => header.seats.get(seat.index()),
            Audience::Only(_) => return None,
        };
        let sentence = ENGLISH.logged_event(&header.game.id, &event.what, header);
        let line = Activity::new(if is_uploaded { excerpt(&sentence) } else { sentence });
        let line = line.in_room(&header.room.code);
        Some(match about {
            Some(occupant) => line.about(&occupant.name),
            None => line,
        })
    });
    lines.take(if is_uploaded { LOGGED_EVENTS } else { usize::MAX })
}
