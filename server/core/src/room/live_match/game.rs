//! A match's state together with its journal, so that the state can always be rebuilt.

use std::collections::HashMap;
use std::sync::Arc;

use parlor_engine::catalogue::GameVersion;
use parlor_engine::referee::{Events, Referee, Rejection};
use parlor_shared::game::{Crash, Input, Seat, Setup};
use parlor_shared::ids::MatchId;
use parlor_shared::limits::{JOURNAL_BYTES, REFUSED_MOVES_BYTES, REPORTED_EXCEPTIONS};
use parlor_shared::protocol::{Countdown, Refusal};

use crate::journal::{Entry, Record, Transcript};

pub struct JournaledGame {
    pub version: Arc<GameVersion>,
    pub referee: Referee,
    transcript: Transcript,
    /// When the match would have begun, had there been no outage, pause or added time.
    origin: u64,
    paused_at: Option<u64>,
    /// How much of the transcript is stored.
    saved_entries: usize,
    saved_bytes: usize,
    unsaved: Vec<Entry>,
    /// The key of each seat's last move.
    keys: HashMap<Seat, u64>,
    /// The size of the refused inputs, by seat, with `None` for the host's commands. Each has a
    /// limit, so that no one player can fill the journal.
    refused_bytes: HashMap<Option<Seat>, usize>,
    reported_exceptions: Vec<String>,
}

impl JournaledGame {
    pub fn start(
        version: Arc<GameVersion>,
        setup: Setup,
        now: u64,
    ) -> Result<(Self, Events), Rejection> {
        let (referee, events) = Referee::start(&version, &setup, now)?;
        let transcript = Transcript::new(setup, String::new());
        Ok((Self::new(version, referee, transcript, now), events))
    }

    /// Goes on from the last stored input, as if that had been just now.
    pub fn resume(
        version: Arc<GameVersion>,
        transcript: Transcript,
        now: u64,
    ) -> Result<Self, Crash> {
        let last = transcript.entries().next_back().transpose()?;
        let origin = now.saturating_sub(last.map_or(0, |entry| entry.at));
        let mut keys = HashMap::new();
        let mut saved_entries = 0;
        // One at a time: parsed, the entries of a long match take several times its memory.
        let (mut referee, _) = transcript.replay(&version, origin, |entry| {
            keys.extend(keyed_move(entry));
            saved_entries += 1;
            true
        })?;
        referee.end_replay();
        let saved_bytes = transcript.lines().len();
        let game = Self::new(version, referee, transcript, origin);
        Ok(Self { keys, saved_entries, saved_bytes, ..game })
    }

    fn new(
        version: Arc<GameVersion>,
        referee: Referee,
        transcript: Transcript,
        origin: u64,
    ) -> Self {
        Self {
            version,
            referee,
            transcript,
            origin,
            paused_at: None,
            saved_entries: 0,
            saved_bytes: 0,
            unsaved: Vec::new(),
            keys: HashMap::new(),
            refused_bytes: HashMap::new(),
            reported_exceptions: Vec::new(),
        }
    }

    pub fn setup(&self) -> &Setup {
        &self.transcript.setup
    }

    /// Whether the seat's last move had this key.
    pub fn is_duplicate(&self, seat: Seat, key: u64) -> bool {
        self.keys.get(&seat) == Some(&key)
    }

    pub fn is_full(&self) -> bool {
        self.transcript.lines().len() > JOURNAL_BYTES
    }

    /// The input that ends the match with its results so far, if the game has one.
    pub fn ending(&self) -> Option<Input> {
        self.version.manifest().end_command.clone().map(Input::command)
    }

    /// A full journal takes nothing but the [ending](Self::ending).
    pub fn apply(&mut self, input: Input, key: Option<u64>, now: u64) -> Result<Events, Rejection> {
        if self.is_full() && self.ending().as_ref() != Some(&input) {
            let max_mib = JOURNAL_BYTES >> 20;
            return Err(Crash(format!("the match grew past {max_mib} MiB of moves")).into());
        }
        let mover = match input {
            Input::Move { seat, .. } => Some(seat),
            _ => None,
        };
        if self.refused_bytes.get(&mover).is_some_and(|bytes| *bytes > REFUSED_MOVES_BYTES)
            && matches!(input, Input::Move { .. } | Input::Command { .. })
        {
            return Err(Refusal::TooManyRefusedMoves { max_kib: REFUSED_MOVES_BYTES >> 10 }.into());
        }
        let now = self.paused_at.unwrap_or(now);
        let applied = self.referee.apply(&input, now);
        // An uploaded game may change its state while refusing, so those inputs are stored too.
        let refused = match &applied {
            Ok(_) => false,
            Err(Rejection::Refused(
                Refusal::Game { .. } | Refusal::MalformedMove | Refusal::RulesThrew,
            )) if self.version.entry.package.is_some() => true,
            Err(_) => return applied,
        };
        let at = now.saturating_sub(self.origin);
        let entry = Entry { at, input, key: key.filter(|_| !refused), refused };
        let before = self.transcript.lines().len();
        self.transcript.push(&entry);
        self.keys.extend(keyed_move(&entry));
        self.unsaved.push(entry);
        if refused {
            *self.refused_bytes.entry(mover).or_default() += self.transcript.lines().len() - before;
        }
        applied
    }

    /// An exception that the author has yet to be told of. A player can cause any number of them.
    pub fn take_new_exception(&mut self) -> Option<String> {
        let exception = self.referee.take_exception()?;
        let reported = &mut self.reported_exceptions;
        if reported.len() >= REPORTED_EXCEPTIONS || reported.contains(&exception) {
            return None;
        }
        reported.push(exception.clone());
        Some(exception)
    }

    /// When time is up. `None` during a pause.
    pub fn deadline(&self) -> Option<u64> {
        Some(self.referee.countdown()?.ends_at).filter(|_| self.paused_at.is_none())
    }

    pub fn paused_at(&self) -> Option<u64> {
        self.paused_at
    }

    pub fn stop_clock(&mut self, now: u64) {
        self.paused_at.get_or_insert(now);
    }

    pub fn start_clock(&mut self, now: u64) {
        let pause = self.paused_at.take().map_or(0, |since| now.saturating_sub(since));
        self.delay(pause);
    }

    /// Leaves a pause or an outage out of the match's time.
    pub fn delay(&mut self, ms: u64) {
        self.origin += ms;
        let later = |Countdown { starts_at, ends_at }| Countdown {
            starts_at: starts_at + ms,
            ends_at: ends_at + ms,
        };
        self.referee.set_countdown(self.referee.countdown().map(later));
    }

    /// The added time is left out of the journal's times, or a resumed match would find its
    /// countdown already over.
    pub fn add_time(&mut self, ms: u64) -> Result<(), Refusal> {
        let countdown = self.referee.countdown().ok_or(Refusal::NoCountdown)?;
        self.origin += ms;
        self.referee
            .set_countdown(Some(Countdown { ends_at: countdown.ends_at + ms, ..countdown }));
        Ok(())
    }

    pub fn unsaved_latecomers(&self) -> impl Iterator<Item = Seat> {
        self.unsaved.iter().filter_map(|entry| match entry.input {
            Input::Join { seat } => Some(seat),
            _ => None,
        })
    }

    /// The inputs that must be stored before anyone is shown their result.
    pub fn unsaved(&self, id: &MatchId) -> Option<Record> {
        let left = self.unsaved.iter().filter_map(|entry| match entry.input {
            Input::Leave { seat } => Some(seat),
            _ => None,
        });
        (!self.unsaved.is_empty()).then(|| Record::Played {
            id: id.clone(),
            first: self.saved_entries,
            lines: self.transcript.lines()[self.saved_bytes..].to_owned(),
            left: left.collect(),
        })
    }

    pub fn mark_saved(&mut self) {
        self.saved_entries += std::mem::take(&mut self.unsaved).len();
        self.saved_bytes = self.transcript.lines().len();
    }

    /// Undoes what could not be stored. The countdown starts over, since nobody could move in it.
    pub fn roll_back(&mut self, now: u64) -> Result<(), Crash> {
        let now = self.paused_at.unwrap_or(now);
        self.unsaved.clear();
        self.transcript.truncate(self.saved_bytes);
        self.keys.clear();
        let (referee, _) = self.transcript.replay(&self.version, self.origin, |entry| {
            self.keys.extend(keyed_move(entry));
            true
        })?;
        self.referee = referee;
        self.referee.end_replay();
        self.referee
            .set_countdown(self.referee.countdown().map(|countdown| countdown.restarted(now)));
        Ok(())
    }
}

fn keyed_move(entry: &Entry) -> Option<(Seat, u64)> {
    match entry.input {
        Input::Move { seat, .. } => Some((seat, entry.key?)),
        _ => None,
    }
}
