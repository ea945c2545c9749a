//! What a game's screen is given, and what it can do.

use std::rc::Rc;

use parlor_shared::game::{GameId, Phrase, Seat};
use parlor_shared::limits::TOP_ROWS;
use parlor_shared::protocol::{MatchView, Refusal, RoomRequest, SeatPart, SeatRow};
use parlor_shared::wording::Names;
use serde::Serialize;
use serde::de::DeserializeOwned;
use yew::prelude::*;

use crate::client::Client;
use crate::i18n::WORDS;
use crate::json;
use crate::state::Action;

/// Cheap to clone into a handler.
#[derive(Clone, PartialEq, Properties)]
pub struct ScreenProps {
    pub current: Rc<MatchView>,
    /// `None` for a watcher.
    pub seat: Option<Rc<SeatPart>>,
    /// The latest events that this page was told, oldest first.
    pub events: Rc<Vec<Phrase>>,
    pub is_host: bool,
    /// The match is being looked back on, so nothing in it can be done.
    pub is_replay: bool,
    pub client: Client,
}

impl ScreenProps {
    /// The game's public view, as the game's own type.
    pub fn view<T: DeserializeOwned>(&self) -> Option<T> {
        json::from_value(&self.current.view)
    }

    /// The game's secret view for this player.
    pub fn seat_view<T: DeserializeOwned>(&self) -> Option<T> {
        json::from_value(&self.seat.as_ref()?.view)
    }

    /// What the game shows everyone about a seat.
    pub fn detail<T: DeserializeOwned>(row: &SeatRow) -> Option<T> {
        json::from_value(&row.detail)
    }

    /// The table's first page in seat order, then this player's own row if that lacks it.
    pub fn rows(&self) -> impl Iterator<Item = &SeatRow> + Clone {
        let page = &self.current.table.rows;
        let own = self.seat.as_ref().and_then(|part| part.row.as_ref());
        let rows =
            page.values().map(move |row| own.filter(|own| own.seat == row.seat).unwrap_or(row));
        rows.chain(own.filter(|row| !page.contains_key(&row.seat)))
    }

    /// Whether the table holds only the best few of more.
    pub fn has_top_rows_only(&self) -> bool {
        let table = &self.current.table;
        table.rows.len() <= TOP_ROWS && table.rows.len() < table.total
    }

    /// Whether this page may ask for more of the table. A replay has no more.
    pub fn may_list_seats(&self) -> bool {
        !self.is_replay && (self.is_host || !self.current.top_five)
    }

    pub fn row(&self, seat: Seat) -> Option<&SeatRow> {
        self.rows().find(|row| row.seat == seat)
    }

    pub fn my_seat(&self) -> Option<Seat> {
        self.seat.as_ref().map(|part| part.seat)
    }

    pub fn my_row(&self) -> Option<&SeatRow> {
        self.row(self.my_seat()?)
    }

    pub fn is_over(&self) -> bool {
        self.current.winners.is_some()
    }

    /// Whether moves can still be made.
    pub fn is_live(&self) -> bool {
        !self.is_over() && !self.is_replay
    }

    /// The clock stands still, and moves are refused until the host goes on.
    pub fn is_paused(&self) -> bool {
        self.is_live() && self.current.paused_at.is_some()
    }

    /// Whether the match is waiting for this player.
    pub fn is_awaited(&self) -> bool {
        self.is_live() && self.my_row().is_some_and(|row| row.awaited)
    }

    /// Differs from one turn to the next, and between matches.
    pub fn turn_key(&self) -> String {
        format!("{} {}", self.current.number.0, self.current.turn)
    }

    /// Changes when a page of the table that was asked for is out of date.
    pub fn page_revision(&self) -> u32 {
        self.current.turn.wrapping_add(self.current.table_revision)
    }

    /// A key for a draft that belongs to this turn.
    pub fn draft_key(&self) -> String {
        self.client.draft_key(&self.turn_key())
    }

    pub fn worded(&self, event: &Phrase) -> String {
        WORDS.event(&self.current.game.id, event, self)
    }

    /// Sends a move for the turn on screen. The frame shows a refusal.
    pub fn play(&self, action: &impl Serialize) {
        self.play_then(action, || {});
    }

    /// [`Self::play`], and `accepted` runs if the move counts: the time to clear a field.
    pub fn play_then(&self, action: &impl Serialize, accepted: impl FnOnce() + 'static) {
        self.client.act_then(self.move_request(action), |_| accepted());
    }

    /// [`Self::play`], and `refused` runs if the move does not count: the time to unlock a control.
    pub fn play_or(&self, action: &impl Serialize, refused: impl FnOnce() + 'static) {
        self.client.dispatch(Action::ClearAlert);
        self.client.ask(self.move_request(action), |client, result| {
            if let Err(refusal) = result {
                client.refuse(refusal);
                refused();
            }
        });
    }

    /// A click handler that plays `action`.
    pub fn plays(&self, action: &impl Serialize) -> Callback<MouseEvent> {
        self.client.sends(self.move_request(action))
    }

    /// Gives one of the host's commands.
    pub fn command(&self, name: &str) {
        let number = self.current.number;
        let turn = self.current.turn;
        self.client.act(RoomRequest::Command {
            number,
            turn,
            name: name.to_owned(),
            argument: None,
        });
    }

    /// A click handler that gives one.
    pub fn commands(&self, name: &'static str) -> Callback<MouseEvent> {
        let screen = self.clone();
        Callback::from(move |_| screen.command(name))
    }

    /// Shows one of the game's own refusals without asking the server.
    pub fn refuse(&self, reason: &impl Serialize) {
        let game = self.current.game.id.clone();
        let refusal = Phrase::of(reason).map(|reason| Refusal::Game { game, reason });
        self.client.refuse(refusal.unwrap_or(Refusal::MalformedMove));
    }

    /// Shows a refusal that only the screen knows of, already in words.
    pub fn alert(&self, sentence: String) {
        self.client.dispatch(Action::Alert(sentence));
    }

    fn move_request(&self, action: &impl Serialize) -> RoomRequest {
        let action = serde_json::to_value(action).unwrap_or_default();
        RoomRequest::Move {
            number: self.current.number,
            turn: self.current.turn,
            action,
            key: None,
        }
    }
}

impl Names for ScreenProps {
    fn seat(&self, seat: Seat) -> Option<&str> {
        self.row(seat).map(|row| row.name.as_str())
    }

    fn game(&self, id: &GameId) -> Option<&str> {
        let game = &self.current.game;
        (game.id == *id).then_some(&game.name)
    }
}
