//! How each feed's document is compared with its next state.

use parlor_shared::protocol::{LobbyView, MatchView, RoomView, SeatRow};
use serde::Serialize;

use super::changes::{Changes, to_json};

pub trait Document: Clone + PartialEq + Serialize {
    fn compare(&self, new: &Self, changes: &mut Changes) {
        changes.json(&to_json(self), &to_json(new));
    }
}

impl Document for LobbyView {}
impl Document for RoomView {}

/// Field by field, since it changes with every move, and turning it all into JSON each time would
/// cost more than the rest of the move.
impl Document for MatchView {
    fn compare(&self, new: &Self, changes: &mut Changes) {
        let Self {
            number,
            game,
            turn,
            countdown,
            paused_at,
            table,
            awaited,
            remaining,
            winners,
            view,
        } = self;
        changes.field("number", number, &new.number);
        changes.field("game", game, &new.game);
        changes.field("turn", turn, &new.turn);
        changes.field("countdown", countdown, &new.countdown);
        changes.field("paused_at", paused_at, &new.paused_at);
        changes.field("awaited", awaited, &new.awaited);
        changes.field("remaining", remaining, &new.remaining);
        changes.field("winners", winners, &new.winners);
        changes.entry("view", Some(view), Some(&new.view));
        changes.under("table", |changes| {
            changes.field("total", &table.total, &new.table.total);
            if !table.rows.keys().eq(new.table.rows.keys()) {
                return changes.field("rows", &table.rows, &new.table.rows);
            }
            let pairs = table.rows.values().zip(new.table.rows.values());
            changes.under("rows", |changes| {
                for (old, new) in pairs.filter(|(old, new)| old != new) {
                    changes.under(old.seat.index(), |changes| old.compare(new, changes));
                }
            });
        });
    }
}

/// A seat's number, and whether a bot has it, never change.
impl Document for SeatRow {
    fn compare(&self, new: &Self, changes: &mut Changes) {
        let Self { seat: _, bot: _, name, score, rank, awaited, left, won, detail } = self;
        changes.field("name", name, &new.name);
        changes.field("score", score, &new.score);
        changes.field("rank", rank, &new.rank);
        changes.field("awaited", awaited, &new.awaited);
        changes.field("left", left, &new.left);
        changes.field("won", won, &new.won);
        changes.entry("detail", Some(detail), Some(&new.detail));
    }
}
