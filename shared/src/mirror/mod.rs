//! A client's copy of what the server has told it. The app and the tests share it.

mod catalogue;

use std::rc::Rc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use self::catalogue::OtherGames;
use crate::game::{GameId, Phrase, Seat};
use crate::protocol::{
    Answer, CatalogueView, GameEntry, Identity, InterruptedMatch, Invitation, LobbyView, MatchView,
    Membership, Reply, RoomView, SeatPart, SeatRow, ServerMessage, Update,
};
use crate::wording::Names;

/// A message could not be applied. The client must reconnect to get new snapshots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfStep;

/// Its parts are shared, so that cloning it is cheap.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mirror {
    /// `Some` from entering until signing out.
    pub me: Option<Identity>,
    /// Its first page.
    pub catalogue: Rc<Vec<GameEntry>>,
    pub invitations: Rc<Vec<Invitation>>,
    pub interrupted: Rc<Vec<InterruptedMatch>>,
    catalogue_feed: Option<Document<CatalogueView>>,
    other_games: Rc<OtherGames>,
    lobby: Option<Document<LobbyView>>,
    room: Option<Document<RoomView>>,
    membership: Option<Rc<Membership>>,
    current_match: Option<Document<MatchView>>,
    seat: Option<Rc<SeatPart>>,
    early_seat: Option<(Rc<SeatPart>, Vec<Phrase>)>,
    presenter_view: Option<Rc<Value>>,
    early_presenter_view: Option<Rc<Value>>,
}

impl Mirror {
    pub fn lobby(&self) -> Option<&Rc<LobbyView>> {
        self.lobby.as_ref().map(|copy| &copy.typed)
    }

    pub fn room(&self) -> Option<&Rc<RoomView>> {
        self.room.as_ref().map(|copy| &copy.typed)
    }

    /// `None` on a big screen, and for a moment after a room's snapshot.
    pub fn membership(&self) -> Option<&Rc<Membership>> {
        self.membership.as_ref()
    }

    /// The room's running match, or its last one with the result.
    pub fn current_match(&self) -> Option<&Rc<MatchView>> {
        self.current_match.as_ref().map(|copy| &copy.typed)
    }

    /// `None` while watching.
    pub fn seat(&self) -> Option<&Rc<SeatPart>> {
        self.seat.as_ref()
    }

    /// `None` for anyone but a presenter, and in a game that has no such view.
    pub fn presenter_view(&self) -> Option<&Rc<Value>> {
        self.presenter_view.as_ref()
    }

    /// A seat's row, if it is on the table's first page or is this player's own.
    pub fn row(&self, seat: Seat) -> Option<&SeatRow> {
        let own = self.seat().and_then(|part| part.row.as_ref()).filter(|row| row.seat == seat);
        own.or_else(|| self.current_match()?.table.rows.get(&seat))
    }

    /// Takes in a message, and returns the game's events that take effect with it.
    pub fn apply(&mut self, message: &ServerMessage) -> Result<Vec<Phrase>, OutOfStep> {
        match message {
            ServerMessage::Reply { result: Reply::Ok(answer), .. } => self.take_answer(answer),
            ServerMessage::Reply { .. } => {}
            ServerMessage::Pulse { .. } | ServerMessage::Notices(_) => {}
            ServerMessage::Welcome(_) | ServerMessage::ShuttingDown | ServerMessage::Stalled(_) => {
            }
            ServerMessage::SignedOut(_) => *self = Self::default(),
            ServerMessage::Catalogue(update) => self.apply_catalogue_update(update)?,
            ServerMessage::Invitations(all) => self.invitations = Rc::new(all.clone()),
            ServerMessage::Interrupted(all) => self.interrupted = Rc::new(all.clone()),
            ServerMessage::Lobby(update) => apply_update(&mut self.lobby, update)?,
            ServerMessage::Room(update) => {
                let before = self.room().map(|room| room.id);
                apply_update(&mut self.room, update)?;
                // The next room can overtake the last one's `LeftRoom`, which then never comes.
                if self.room().map(|room| room.id) != before {
                    self.membership = None;
                    self.close_match();
                }
            }
            ServerMessage::Membership(own) => self.membership = Some(Rc::new(own.clone())),
            ServerMessage::LeftRoom => {
                self.room = None;
                self.membership = None;
                self.close_match();
            }
            ServerMessage::MatchClosed => self.close_match(),
            ServerMessage::Match { update, events } => {
                apply_update(&mut self.current_match, update)?;
                self.take_early_presenter_view();
                let mut all = self.take_early_seat();
                all.extend_from_slice(events);
                return Ok(all);
            }
            ServerMessage::Seat { seq, part, events } => {
                self.early_seat = Some((Rc::new(part.clone()), events.clone()));
                if self.match_has_reached(*seq) {
                    return Ok(self.take_early_seat());
                }
            }
            ServerMessage::Presenter { seq, view } => {
                self.early_presenter_view = Some(Rc::new(view.clone()));
                if self.match_has_reached(*seq) {
                    self.take_early_presenter_view();
                }
            }
        }
        Ok(Vec::new())
    }

    fn take_answer(&mut self, answer: &Answer) {
        match answer {
            Answer::Entered(me) => self.me = Some(me.clone()),
            Answer::Games(list) => {
                list.games
                    .iter()
                    .for_each(|game| self.remember_game(&game.manifest.id, Some(game)));
            }
            Answer::Found(games) => {
                games.iter().for_each(|(id, game)| self.remember_game(id, game.as_ref()));
            }
            _ => {}
        }
    }

    fn match_has_reached(&self, seq: u64) -> bool {
        self.current_match.as_ref().is_some_and(|copy| copy.seq == seq)
    }

    fn take_early_presenter_view(&mut self) {
        if let Some(view) = self.early_presenter_view.take() {
            self.presenter_view = Some(view);
        }
    }

    fn take_early_seat(&mut self) -> Vec<Phrase> {
        let Some((part, events)) = self.early_seat.take() else {
            return Vec::new();
        };
        self.seat = Some(part);
        events
    }

    fn close_match(&mut self) {
        self.current_match = None;
        self.seat = None;
        self.early_seat = None;
        self.presenter_view = None;
        self.early_presenter_view = None;
    }
}

impl Names for Mirror {
    fn seat(&self, seat: Seat) -> Option<&str> {
        self.row(seat).map(|row| row.name.as_str())
    }

    fn game(&self, id: &GameId) -> Option<&str> {
        self.title_of(id)
    }
}

/// A feed's document, as JSON to patch and as the type to read.
#[derive(Clone, Debug, PartialEq)]
struct Document<T> {
    seq: u64,
    json: Rc<Value>,
    typed: Rc<T>,
}

fn apply_update<T>(copy: &mut Option<Document<T>>, update: &Update<T>) -> Result<(), OutOfStep>
where
    T: Clone + Serialize + DeserializeOwned,
{
    match update {
        Update::Snapshot { seq, state } => {
            *copy = Some(Document {
                seq: *seq,
                json: Rc::new(serde_json::to_value(state).map_err(|_| OutOfStep)?),
                typed: Rc::new(T::clone(state)),
            });
        }
        Update::Change { seq, patch } => {
            let copy = copy.as_mut().filter(|copy| copy.seq + 1 == *seq);
            let copy = copy.ok_or(OutOfStep)?;
            let patch = patch.to_value().map_err(|_| OutOfStep)?;
            let patch = json_patch::Patch::deserialize(&patch).map_err(|_| OutOfStep)?;
            json_patch::patch(Rc::make_mut(&mut copy.json), &patch).map_err(|_| OutOfStep)?;
            copy.typed = Rc::new(T::deserialize(&*copy.json).map_err(|_| OutOfStep)?);
            copy.seq = *seq;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn lobby_change(seq: u64) -> ServerMessage {
        let patch = json!([{"op": "replace", "path": "/players/total", "value": seq}]);
        serde_json::from_value(json!({"lobby": {"change": {"seq": seq, "patch": patch}}})).unwrap()
    }

    fn room_snapshot(id: u64) -> ServerMessage {
        let nobody = json!({"total": 0, "rows": {}});
        let state = json!({
            "id": id, "code": "BCDFGH", "host": 1, "host_name": "Ada",
            "game": {"id": "duel", "name": "Duel", "version": "1"},
            "settings": {"seats": 2, "public": true, "start_rule": "automatic"},
            "members": nobody, "ready": 0, "away": nobody, "anyone_may_stop_waiting": false,
            "moderation": {}, "newest": {}, "bots": [], "watchers": 0, "again": 0,
            "standings": {"total": 0, "rows": {}},
            "evening": crate::protocol::EveningView::default(),
            "playing": false, "chat": crate::chat::Chat::default(),
        });
        serde_json::from_value(json!({"room": {"snapshot": {"seq": 1, "state": state}}})).unwrap()
    }

    #[test]
    fn a_seat_is_not_carried_into_another_room() {
        let mut mirror = Mirror::default();
        mirror.apply(&room_snapshot(1)).unwrap();
        mirror.seat = Some(Rc::new(SeatPart { seat: Seat(0), row: None, view: Value::Null }));
        mirror.apply(&room_snapshot(1)).unwrap();
        assert!(mirror.seat().is_some());
        mirror.apply(&room_snapshot(2)).unwrap();
        assert!(mirror.seat().is_none());
    }

    #[test]
    fn a_missed_change_is_noticed() {
        let mut mirror = Mirror::default();
        assert_eq!(mirror.apply(&lobby_change(1)), Err(OutOfStep));
        let state = Box::default();
        let snapshot = ServerMessage::Lobby(Update::Snapshot { seq: 4, state });
        mirror.apply(&snapshot).unwrap();
        mirror.apply(&lobby_change(5)).unwrap();
        assert_eq!(mirror.apply(&lobby_change(7)), Err(OutOfStep));
        assert_eq!(mirror.lobby().unwrap().players.total, 5);
    }
}
