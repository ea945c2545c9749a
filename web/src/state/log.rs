//! The page's activity log.

use std::collections::VecDeque;
use std::rc::Rc;

const ENTRIES: usize = 500;
const ENTRY_CHARS: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Connection,
    Notice,
    Game,
    Refusal,
    Sent,
    Received,
}

#[derive(Debug)]
pub struct Entry {
    pub number: u32,
    /// By this device's clock, in milliseconds.
    pub at: f64,
    pub topic: Topic,
    pub text: String,
}

/// The latest entries, oldest first.
#[derive(Clone, Debug, Default)]
pub struct Log {
    /// Whether every message sent and received is added too.
    pub every_message: bool,
    entries: Rc<VecDeque<Rc<Entry>>>,
}

impl Log {
    pub fn add(&mut self, at: f64, topic: Topic, mut text: String) {
        if let Some((end, _)) = text.char_indices().nth(ENTRY_CHARS) {
            text.truncate(end);
            text.push('…');
        }
        let entries = Rc::make_mut(&mut self.entries);
        let number = entries.back().map_or(0, |last| last.number.wrapping_add(1));
        if entries.len() == ENTRIES {
            entries.pop_front();
        }
        entries.push_back(Rc::new(Entry { number, at, topic, text }));
    }

    pub fn entries(&self) -> impl DoubleEndedIterator<Item = &Entry> {
        self.entries.iter().map(Rc::as_ref)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_log_is_bounded_both_ways() {
        let mut log = Log::default();
        for _ in 0..ENTRIES + 7 {
            log.add(0.0, Topic::Notice, "é".repeat(2 * ENTRY_CHARS));
        }
        assert_eq!(log.entries().count(), ENTRIES);
        let oldest = log.entries().next().unwrap();
        assert_eq!((oldest.number, oldest.text.chars().count()), (7, ENTRY_CHARS + 1));
    }
}
