//! The end of the activity log, held in memory for the console.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use parlor_shared::console::{LogFilter, LogLine, LogPage};
use parlor_shared::ids::RoomCode;
use parlor_shared::limits::MIB;

use crate::activity::{Activity, Inert};

/// Past either of these, the oldest lines go.
const LINES: usize = 20_000;
const BYTES: usize = 4 * MIB;
/// A longer sentence, which can only be a logged message, is cut short.
const LINE_BYTES: usize = 2_000;

#[derive(Default)]
pub struct RecentLog(Mutex<Ring>);

#[derive(Default)]
struct Ring {
    /// Shared, so that a reader holds the lock only to copy pointers.
    lines: VecDeque<Arc<(u64, Activity)>>,
    /// How many lines have gone, and so the number of the first.
    gone: u64,
    bytes: usize,
}

impl RecentLog {
    pub const fn new() -> Self {
        Self(Mutex::new(Ring { lines: VecDeque::new(), gone: 0, bytes: 0 }))
    }

    pub fn add(&self, mut activity: Activity, at: u64) {
        let sentence = &activity.sentence;
        if sentence.len() > LINE_BYTES {
            activity.sentence =
                format!("{}…", &sentence[..sentence.floor_char_boundary(LINE_BYTES)]);
        }
        let mut ring = self.lock();
        ring.bytes += activity.sentence.len();
        ring.lines.push_back(Arc::new((at, activity)));
        while (ring.lines.len() > LINES || ring.bytes > BYTES)
            && let Some(oldest) = ring.lines.pop_front()
        {
            ring.bytes -= oldest.1.sentence.len();
            ring.gone += 1;
        }
    }

    /// The newest `most` of the lines from number `from` on that pass the filter.
    pub fn read(&self, filter: &LogFilter, from: Option<u64>, most: usize) -> LogPage {
        let ring = self.lock();
        let next = ring.gone + ring.lines.len() as u64;
        // A number from the future was given out before a restart.
        let from = from.filter(|from| *from <= next).unwrap_or(ring.gone);
        let first = from.max(ring.gone);
        let held: Vec<_> = ring.lines.range((first - ring.gone) as usize..).cloned().collect();
        drop(ring);

        let (room, player) =
            (RoomCode::from(filter.room.clone()), filter.player.trim().to_lowercase());
        let passing = (first..)
            .zip(&held)
            .filter(|(_, line)| is_in(&line.1, &room) && names(&line.1, &player));
        let passing: Vec<_> = passing.collect();
        let unfitting = passing.len().saturating_sub(most);
        let lines = passing.into_iter().skip(unfitting).map(|(number, line)| {
            let (at, Activity { room, sentence, .. }) = &**line;
            LogLine { number, at: *at, room: room.clone(), text: Inert(sentence).to_string() }
        });
        LogPage { lines: lines.collect(), skipped: first - from + unfitting as u64, next }
    }

    fn lock(&self) -> MutexGuard<'_, Ring> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn is_in(activity: &Activity, room: &RoomCode) -> bool {
    room.as_str().is_empty() || activity.room.as_ref() == Some(room)
}

/// Whether the line is about the player, or has their name, given in lower case, as a word.
fn names(activity: &Activity, player: &str) -> bool {
    let is_theirs = |word: &str| word.to_lowercase() == player;
    let mut words =
        activity.sentence.split(|c: char| c.is_whitespace() || c.is_ascii_punctuation());
    player.is_empty()
        || activity.player.as_ref().is_some_and(|name| is_theirs(name.as_str()))
        || words.any(is_theirs)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reader_who_falls_behind_gets_the_newest_lines_and_the_count_of_the_rest() {
        let log = RecentLog::new();
        (0..LINES + 500).for_each(|number| log.add(Activity::new(number.to_string()), 0));
        let page = log.read(&LogFilter::default(), Some(100), 2);
        assert_eq!((page.lines[0].text.as_str(), page.skipped), ("20498", 20_398));
        assert_eq!(log.read(&LogFilter::default(), Some(page.next), 2).lines, []);
        assert_eq!(log.lock().lines.len(), LINES);
    }

    #[test]
    fn long_lines_cannot_fill_the_memory() {
        let log = RecentLog::new();
        (0..5000).for_each(|_| log.add(Activity::new("€".repeat(2000)), 0));
        let ring = log.lock();
        assert!(ring.lines.iter().map(|line| line.1.sentence.len()).sum::<usize>() <= BYTES);
    }

    #[test]
    fn filters_take_a_whole_name_in_any_case_and_a_code_as_typed() {
        let (log, code) = (RecentLog::new(), RoomCode::from("BCDFGH".to_owned()));
        log.add(Activity::new("Ben invited Ada.").in_room(&code), 0);
        log.add(Activity::new("Adam left.").in_room(&code), 0);
        log.add(Activity::new("Ada left."), 0);
        let found = |room: &str, player: &str| {
            let page = log.read(&LogFilter { room: room.into(), player: player.into() }, None, 9);
            page.lines.iter().map(|line| line.number).collect::<Vec<_>>()
        };
        assert_eq!(
            [found("", "ADA"), found("bcd-fgh", ""), found("bcdfgh", "ada")],
            [vec![0, 2], vec![0, 1], vec![0]]
        );
    }
}
