//! The feed of a match's public side.
//!
//! It changes with every move, so unlike a [`Feed`](crate::feed::Feed) it is never built whole to
//! be compared. The game edits its own view, and the table is read off the scoreboard.

use parlor_shared::game::{Key, Seat};
use parlor_shared::name::Name;
use parlor_shared::protocol::{MatchView, SeatRow, Update};
use serde_json::Value;

use super::Scoreboard;
use crate::feed::{Changes, to_json};

#[derive(Default)]
pub struct MatchFeed {
    seq: u64,
    /// With an empty table. `None` until the match is first shown.
    shown: Option<MatchView>,
    scoreboard: Scoreboard,
}

/// What the game has changed in its own view.
#[derive(Default)]
pub struct Edits(Changes);

impl Edits {
    pub fn note(&mut self, path: &[Key], old: &Value, new: &Value) {
        self.0.under("view", |changes| changes.json_at(path, old, new));
    }
}

impl MatchFeed {
    pub fn seq(&self) -> u64 {
        self.seq
    }

    pub fn scoreboard(&self) -> &Scoreboard {
        &self.scoreboard
    }

    pub fn snapshot(&self) -> Option<Update<MatchView>> {
        let state = MatchView { table: self.scoreboard.first_page(), ..self.shown.clone()? };
        Some(Update::Snapshot { seq: self.seq, state: Box::new(state) })
    }

    /// The game's view, for it to edit. It comes back with [`advance`](Self::advance).
    pub fn lend_view(&mut self) -> Value {
        self.shown.as_mut().map_or(Value::Null, |shown| shown.view.take())
    }

    /// The update that readers need, if any. Events need one even if nothing has changed.
    pub fn advance(
        &mut self,
        (new, scoreboard): (MatchView, Scoreboard),
        Edits(mut changes): Edits,
        has_events: bool,
    ) -> Option<Update<MatchView>> {
        let is_first = self.shown.is_none();
        if let Some(old) = &self.shown {
            compare(old, &new, &mut changes);
            changes.under("table", |it| compare_tables(&self.scoreboard, &scoreboard, it));
        }
        (self.shown, self.scoreboard) = (Some(new), scoreboard);
        if changes.is_empty() && !has_events && !is_first {
            return None;
        }
        self.seq += 1;
        let patch = changes.into_patch().filter(|_| !is_first);
        patch.map(|patch| Update::Change { seq: self.seq, patch }).or_else(|| self.snapshot())
    }

    /// Whether that has changed the document, in which case readers need a snapshot.
    pub fn rename(&mut self, seat: Seat, name: Name) -> bool {
        let is_seen = self.scoreboard.shown().iter().any(|it| it.seat == seat && it.name != name);
        self.scoreboard.rename(seat, name);
        self.seq += u64::from(is_seen);
        is_seen
    }
}

fn compare(old: &MatchView, new: &MatchView, changes: &mut Changes) {
    let MatchView {
        table: _,
        view: _,
        number,
        game,
        turn,
        countdown,
        paused_at,
        awaited,
        remaining,
        winners,
    } = old;
    changes.field("number", number, &new.number);
    changes.field("game", game, &new.game);
    changes.field("turn", turn, &new.turn);
    changes.field("countdown", countdown, &new.countdown);
    changes.field("paused_at", paused_at, &new.paused_at);
    changes.field("awaited", awaited, &new.awaited);
    changes.field("remaining", remaining, &new.remaining);
    changes.field("winners", winners, &new.winners);
}

fn compare_tables(old: &Scoreboard, new: &Scoreboard, changes: &mut Changes) {
    changes.field("total", &old.rows().len(), &new.rows().len());
    let (old, new) = (old.shown(), new.shown());
    changes.under("rows", |changes| {
        for gone in old.iter().filter(|it| new.iter().all(|row| row.seat != it.seat)) {
            changes.entry(gone.seat.index(), Some(&to_json(gone)), None);
        }
        for row in new {
            match old.iter().find(|it| it.seat == row.seat) {
                Some(old) if old == row => {}
                Some(old) => changes.under(row.seat.index(), |it| compare_rows(old, row, it)),
                None => changes.entry(row.seat.index(), None, Some(&to_json(row))),
            }
        }
    });
}

/// A seat's number, and whether a bot has it, never change.
fn compare_rows(old: &SeatRow, new: &SeatRow, changes: &mut Changes) {
    let SeatRow { seat: _, bot: _, name, score, rank, awaited, left, won, detail } = old;
    changes.field("name", name, &new.name);
    changes.field("score", score, &new.score);
    changes.field("rank", rank, &new.rank);
    changes.field("awaited", awaited, &new.awaited);
    changes.field("left", left, &new.left);
    changes.field("won", won, &new.won);
    changes.entry("detail", Some(detail), Some(&new.detail));
}
