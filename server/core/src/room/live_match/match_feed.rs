//! The feed of a match's public part.
//!
//! It changes with every move, so unlike a [`Feed`](crate::feed::Feed) it is not serialised whole
//! to find the changes. Only the game's own view is compared as JSON, and the rest field by field.

use parlor_shared::game::Seat;
use parlor_shared::name::Name;
use parlor_shared::protocol::{MatchView, Update};

use crate::feed::{Changes, to_json};
use crate::views::{PublicPart, Row, Scoreboard, to_seat_row};

static NO_SCORES: Scoreboard = Scoreboard::EMPTY;

#[derive(Default)]
pub struct MatchFeed {
    seq: u64,
    /// `None` until the match is first shown.
    shown: Option<PublicPart>,
}

impl MatchFeed {
    pub fn seq(&self) -> u64 {
        self.seq
    }

    pub fn shown(&self) -> Option<&PublicPart> {
        self.shown.as_ref()
    }

    pub fn scoreboard(&self) -> &Scoreboard {
        self.shown.as_ref().map_or(&NO_SCORES, |shown| &shown.scoreboard)
    }

    pub fn is_draw(&self) -> bool {
        self.shown.as_ref().is_some_and(|shown| shown.frame.draw)
    }

    pub fn pictures(&self) -> &[String] {
        self.shown.as_ref().map_or(&[], |shown| &shown.pictures)
    }

    pub fn current(&self) -> Option<MatchView> {
        self.shown.as_ref().map(PublicPart::whole)
    }

    pub fn snapshot(&self) -> Option<Update<MatchView>> {
        Some(Update::Snapshot { seq: self.seq, state: Box::new(self.current()?) })
    }

    /// The update that readers need, if any. Events need one even if nothing has changed.
    pub fn advance(&mut self, mut new: PublicPart, has_events: bool) -> Option<Update<MatchView>> {
        if let Some(old) = &self.shown {
            let is_revised = outdates_pages(&old.scoreboard, &new.scoreboard);
            new.frame.table_revision = old.frame.table_revision.wrapping_add(is_revised.into());
        }
        let changes = self.shown.as_ref().map(|old| compare(old, &new));
        self.shown = Some(new);
        if changes.as_ref().is_some_and(Changes::is_empty) && !has_events {
            return None;
        }
        self.seq += 1;
        match changes {
            Some(changes) => Some(Update::Change { seq: self.seq, patch: changes.into_patch() }),
            None => self.snapshot(),
        }
    }

    /// Returns whether the name has changed, in which case readers need a snapshot.
    pub fn rename(&mut self, seat: Seat, name: Name) -> bool {
        let Some(PublicPart { scoreboard, frame, .. }) = &mut self.shown else { return false };
        if !scoreboard.rows().iter().any(|it| it.seat == seat && it.name != name) {
            return false;
        }
        scoreboard.rename(seat, name);
        frame.table_revision = frame.table_revision.wrapping_add(scoreboard.has_pages().into());
        self.seq += 1;
        true
    }
}

/// Whether a page that was asked for is now out of date. Who is awaited changes too often to count.
fn outdates_pages(old: &Scoreboard, new: &Scoreboard) -> bool {
    let differs = |(old, new): (&Row, &Row)| {
        (old.seat, &old.name, old.score, old.left, old.won)
            != (new.seat, &new.name, new.score, new.left, new.won)
    };
    new.has_pages() && old.rows().iter().zip(new.rows()).any(differs)
}

fn compare(old: &PublicPart, new: &PublicPart) -> Changes {
    let mut changes = Changes::default();
    changes.entry("view", Some(&old.view), Some(&new.view));
    compare_frames(&old.frame, &new.frame, &mut changes);
    changes.under("table", |it| compare_tables(&old.scoreboard, &new.scoreboard, it));
    changes
}

/// A match's number, its game and `top_five` never change.
fn compare_frames(old: &MatchView, new: &MatchView, changes: &mut Changes) {
    let MatchView {
        table: _,
        view: _,
        number: _,
        game: _,
        top_five: _,
        turn,
        countdown,
        paused_at,
        table_revision,
        awaited,
        remaining,
        winners,
        draw,
    } = old;
    changes.field("turn", turn, &new.turn);
    changes.field("countdown", countdown, &new.countdown);
    changes.field("paused_at", paused_at, &new.paused_at);
    changes.field("table_revision", table_revision, &new.table_revision);
    changes.field("awaited", awaited, &new.awaited);
    changes.field("remaining", remaining, &new.remaining);
    changes.field("winners", winners, &new.winners);
    changes.field("draw", draw, &new.draw);
}

fn compare_tables(old: &Scoreboard, new: &Scoreboard, changes: &mut Changes) {
    changes.field("total", &old.rows().len(), &new.rows().len());
    let old = old.shown();
    let new = new.shown();
    changes.under("rows", |changes| {
        for gone in old.iter().filter(|it| new.iter().all(|row| row.seat != it.seat)) {
            changes.entry(gone.seat.index(), Some(&to_json(&to_seat_row(gone))), None);
        }
        for row in new {
            match old.iter().find(|it| it.seat == row.seat) {
                Some(old) if old == row => {}
                Some(old) => changes.under(row.seat.index(), |it| compare_rows(old, row, it)),
                None => changes.entry(row.seat.index(), None, Some(&to_json(&to_seat_row(row)))),
            }
        }
    });
}

/// A seat's number, its look, and whether a bot has it, never change.
fn compare_rows(old: &Row, new: &Row, changes: &mut Changes) {
    let Row { seat: _, bot: _, look: _, name, score, rank, awaited, left, won, detail } = old;
    changes.field("name", name, &new.name);
    changes.field("score", score, &new.score);
    changes.field("rank", rank, &new.rank);
    changes.field("awaited", awaited, &new.awaited);
    changes.field("left", left, &new.left);
    changes.field("won", won, &new.won);
    changes.entry("detail", Some(detail), Some(&new.detail));
}
