//! Shorthands for what players see and do.

use std::collections::BTreeMap;

use parlor_core::connection::ConnectionId;
use parlor_core::mail::{Order, ToLobby};
use parlor_shared::game::Seat;
use parlor_shared::ids::PlayerId;
use parlor_shared::protocol::*;
use serde_json::{Value, json};

use crate::world::{Outcome, Who, World};

impl World {
    pub fn id(&self, who: Who) -> PlayerId {
        self.client(who).id.unwrap()
    }

    pub fn lobby(&mut self, who: Who) -> LobbyView {
        self.catch_up();
        LobbyView::clone(self.client(who).mirror.lobby().unwrap())
    }

    pub fn room(&self, who: Who) -> RoomView {
        RoomView::clone(self.client(who).mirror.room().unwrap())
    }

    pub fn in_lobby(&self, who: Who) -> bool {
        self.client(who).mirror.room().is_none()
    }

    pub fn game(&self, who: Who) -> MatchView {
        MatchView::clone(self.client(who).mirror.current_match().unwrap())
    }

    pub fn scores(&self, who: Who) -> Vec<f64> {
        self.game(who).table.rows.values().map(|row| row.score).collect()
    }

    pub fn seat(&self, who: Who) -> Option<Seat> {
        self.client(who).mirror.seat().map(|part| part.seat)
    }

    pub fn heard(&self, who: Who, notice: Notice) -> bool {
        self.client(who).notices.contains(&notice)
    }

    /// Opens a room with the game's defaults, and then whatever `changes` holds.
    pub fn try_create(&mut self, who: Who, game: &str, changes: Value) -> Outcome {
        let defaults =
            RoomSettings::defaults(self.catalogue.get(&game.into()).unwrap().manifest(), 1);
        let settings = Some(changed(&defaults, &changes));
        self.ask(who, LobbyRequest::CreateRoom { game: game.into(), settings })
    }

    /// Opens a room with these members. The first is its host.
    pub fn gather(&mut self, members: &[Who], game: &str, changes: Value) {
        self.try_create(members[0], game, changes).unwrap();
        for member in &members[1..] {
            self.join(*member, members[0]).unwrap();
        }
    }

    pub fn join(&mut self, who: Who, member: Who) -> Outcome {
        self.ask(who, LobbyRequest::JoinRoom { code: self.room(member).code })
    }

    pub fn configure(&mut self, who: Who, changes: Value) -> Outcome {
        self.ask(who, RoomRequest::Configure(changed(&self.room(who).settings, &changes)))
    }

    pub fn switch(&mut self, who: Who, game: &str) -> Outcome {
        self.ask(
            who,
            RoomRequest::SwitchGame {
                game: game.into(),
                options: BTreeMap::new(),
                seats: None,
                turns: None,
            },
        )
    }

    pub fn start(&mut self, who: Who) -> Outcome {
        self.ask(who, RoomRequest::Start)
    }

    pub fn leave(&mut self, who: Who) {
        self.ask(who, RoomRequest::Leave).unwrap();
    }

    /// A move for the turn that the player sees.
    pub fn a_move(&self, who: Who, action: Value) -> RoomRequest {
        let MatchView { number, turn, .. } = self.game(who);
        RoomRequest::Move { number, turn, action, key: None }
    }

    pub fn play(&mut self, who: Who, action: Value) -> Outcome {
        self.ask(who, self.a_move(who, action))
    }

    pub fn guess(&mut self, who: Who, number: &str) -> Outcome {
        self.play(who, json!({"answer": number}))
    }

    pub fn command(&mut self, who: Who, name: &str) -> Outcome {
        let MatchView { number, turn, .. } = self.game(who);
        self.ask(who, RoomRequest::Command { number, turn, name: name.into(), argument: None })
    }

    pub fn order(&mut self, order: Order) -> Outcome {
        let caller = self.caller(ConnectionId::CONSOLE);
        self.tell_lobby(ToLobby::Order { caller, order });
        self.answer(caller.request)
    }

    pub fn membership(&self, who: Who) -> Membership {
        Membership::clone(self.client(who).mirror.membership().unwrap())
    }

    /// The names in the table, in seat order.
    pub fn seated(&self, who: Who) -> Vec<String> {
        self.game(who).table.rows.values().map(|row| row.name.to_string()).collect()
    }

    pub fn has_been_sent(&self, who: Who, text: &str) -> bool {
        self.client(who).frames.iter().any(|frame| frame.contains(text))
    }

    pub fn big_screen(&mut self, host: Who) -> Who {
        let screen = self.connect();
        let key = self.membership(host).host_controls.unwrap().screen_key;
        self.ask(screen, Request::Project { key }).unwrap();
        screen
    }

    /// Restarts the server, and has the first of these resume. Returns their new connections.
    pub fn crash_and_resume<const N: usize>(&mut self, people: [Who; N]) -> [Who; N] {
        self.restart(900_000);
        let back = people.map(|who| self.come_back(who));
        let id = self.client(back[0]).mirror.interrupted[0].id.clone();
        self.ask(back[0], LobbyRequest::Resume { id }).unwrap();
        back
    }

    /// What is left of the countdown.
    pub fn time_left(&self, who: Who) -> u64 {
        let game = self.game(who);
        game.countdown.unwrap().ends_at - game.paused_at.unwrap_or(self.now)
    }

    /// Everyone passes, which ends a word grid.
    pub fn all_pass(&mut self, players: &[Who]) {
        for player in players {
            self.play(*player, json!("pass")).unwrap();
        }
    }
}

fn changed(settings: &RoomSettings, changes: &Value) -> RoomSettings {
    let mut settings = serde_json::to_value(settings).unwrap();
    json_patch::merge(&mut settings, changes);
    serde_json::from_value(settings).unwrap()
}
