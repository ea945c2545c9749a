//! What people ask for: mostly what makes sense where they are, and now and then anything at all.

use parlor_shared::game::{GameId, Options, StartRule};
use parlor_shared::ids::{MatchNumber, PlayerId, RoomId};
use parlor_shared::mirror::Mirror;
use parlor_shared::password::Secret;
use parlor_shared::protocol::*;
use serde_json::{Value, json};

use crate::simulation::Simulation;

impl Simulation {
    pub fn someone_acts(&mut self) {
        self.steps += 1;
        let who = self.dice.below(self.people.len());
        if self.people[who].connection.is_none() {
            self.people[who].connection = Some(self.machine.connect());
            return self.people[who].send(Request::Hello { protocol: VERSION }, &mut self.machine);
        }
        // Most wait for their answer before they ask again.
        if !self.people[who].unanswered.is_empty() && !self.one_in(4) {
            return;
        }
        let Some(request) = self.choose_request(who) else { return };
        if matches!(request, Request::Room(RoomRequest::Move { .. })) {
            self.people[who].last_move = Some(request.clone());
        }
        if request == EveningRequest::StartAfresh.into() {
            self.note_starting_afresh();
        }
        let times = if self.one_in(500) { 20 } else { 1 + usize::from(self.one_in(15)) };
        for _ in 0..times {
            self.people[who].send(request.clone(), &mut self.machine);
        }
    }

    fn choose_request(&mut self, who: usize) -> Option<Request> {
        let mirror = self.people[who].mirror.clone();
        if self.one_in(15) {
            return self.anything(who, &mirror);
        }
        match (&mirror.me, mirror.room()) {
            (None, Some(_big_screen)) => None,
            (None, None) if self.one_in(12) => self.open_big_screen(),
            (None, None) => Some(self.entry(who)),
            (_, None) => self.in_lobby(&mirror).map(Request::Lobby),
            (Some(me), Some(room)) if room.host == me.id && self.one_in(5) => {
                self.use_host_control(room, &mirror).map(Request::Room)
            }
            (_, Some(room)) if room.playing && self.one_in(12) => {
                self.counts.add("resent");
                self.people[who].last_move.clone()
            }
            (_, Some(room)) if room.playing => self.legal_move(&mirror).map(Request::Room),
            (Some(me), Some(room)) if room.host == me.id => self.as_host(room, &mirror),
            _ => self.one_in(10).then_some(RoomRequest::Leave.into()),
        }
    }

    fn entry(&mut self, who: usize) -> Request {
        let credentials = self.people[who].credentials.clone();
        let browser = Some(Secret::new((who / 2).to_string()));
        Request::Enter { credentials, take_over: self.one_in(3), server_password: None, browser }
    }

    fn in_lobby(&mut self, mirror: &Mirror) -> Option<LobbyRequest> {
        if let (Some(offer), false) = (self.pick(mirror.interrupted.iter()), self.one_in(8)) {
            let id = offer.id.clone();
            let discards = self.one_in(8);
            return Some(if discards {
                LobbyRequest::Discard { id }
            } else {
                LobbyRequest::Resume { id }
            });
        }
        if let Some(&Invitation { room, .. }) = self.pick(mirror.invitations.iter()) {
            return Some(match self.one_in(4) {
                true => LobbyRequest::DeclineInvitation { room },
                false => LobbyRequest::AcceptInvitation { room },
            });
        }
        match self.dice.below(16) {
            0 => return Some(LobbyRequest::QuickMatch { game: self.game() }),
            1 => {
                return Some(LobbyRequest::PlayNow {
                    game: self.game(),
                    level: None,
                    language: None,
                });
            }
            2 => {
                return Some(LobbyRequest::Watch {
                    code: self.pick(mirror.lobby()?.rooms.rows.values())?.code.clone(),
                });
            }
            _ => {}
        }
        let open = mirror.lobby()?.rooms.rows.values().filter(|room| room.taken < room.seats);
        match self.pick(open) {
            Some(room) if !self.one_in(10) => {
                Some(LobbyRequest::JoinRoom { code: room.code.clone() })
            }
            _ if self.one_in(2) => None,
            _ => {
                let game = self.game();
                Some(LobbyRequest::CreateRoom { settings: Some(self.settings(&game)), game })
            }
        }
    }

    fn as_host(&mut self, room: &RoomView, mirror: &Mirror) -> Option<Request> {
        Some(match self.dice.below(16) {
            12..16 => self.evening_request(room)?.into(),
            0 => RoomRequest::Leave.into(),
            1 => RoomRequest::Configure(self.settings(&room.game.id)).into(),
            2 | 5 => {
                let game = self.game();
                RoomRequest::SwitchGame {
                    options: self.options(&game),
                    game,
                    seats: None,
                    turns: self.turns(),
                }
                .into()
            }
            3 | 4 => LobbyRequest::Invite { players: vec![self.anyone(mirror)] }.into(),
            _ => RoomRequest::Start.into(),
        })
    }

    /// A move that is legal in the stored match. The player's page may be behind it.
    fn legal_move(&mut self, mirror: &Mirror) -> Option<RoomRequest> {
        let replica = self.replicas.shown_in(mirror)?;
        let seat = mirror.seat()?.seat;
        let is_on = replica.referee.is_playing(seat) && replica.referee.outcome().is_none();
        let mut legal = is_on.then(|| replica.referee.legal_moves(seat).unwrap())?;
        let kind = match replica.header.game.id.0.as_str() {
            "quiz" => "quiz moves",
            "duel" | "pair" => "duel moves",
            _ => "words moves",
        };
        // A word grid's last legal move is to pass. Few matches would end without passes.
        let action = if self.one_in(3) { legal.pop() } else { self.pick(legal) }?;
        self.counts.add(kind);
        Some(self.a_move(mirror, action))
    }

    fn a_move(&self, mirror: &Mirror, action: Value) -> RoomRequest {
        let (number, turn) = match_and_turn(mirror);
        RoomRequest::Move { number, turn, action, key: Some(self.steps) }
    }

    fn anything(&mut self, who: usize, mirror: &Mirror) -> Option<Request> {
        let player = self.anyone(mirror);
        let (number, turn) = match_and_turn(mirror);
        Some(match self.dice.below(20) {
            0 => Request::SignOut,
            1 => self.entry(who),
            2 => RoomRequest::Leave.into(),
            3 => RoomRequest::Start.into(),
            4 => RoomRequest::HandOver { player }.into(),
            5 => RoomRequest::Remove { player }.into(),
            6 => RoomRequest::StopWaiting { player }.into(),
            7 => RoomRequest::Command { number, turn, name: "skip".into(), argument: None }.into(),
            8 => RoomRequest::Say { text: "hi".into() }.into(),
            9 => LobbyRequest::Invite { players: vec![player] }.into(),
            10 => LobbyRequest::AcceptInvitation { room: RoomId(player.0 + 1) }.into(),
            11 => LobbyRequest::CreateRoom { game: self.game(), settings: None }.into(),
            14 => RoomRequest::TakeSeat.into(),
            15 => RoomRequest::PlayAgain.into(),
            17 => self.evening_request(mirror.room()?)?.into(),
            16 => self.use_host_control(mirror.room()?, mirror)?.into(),
            12 | 13 => {
                let code = self.pick(mirror.lobby()?.rooms.rows.values())?.code.clone();
                LobbyRequest::JoinRoom { code }.into()
            }
            _ => {
                let actions = [json!("pass"), json!({"attack": 1}), json!({"answer": "x"})];
                let action = self.pick(actions)?;
                self.a_move(mirror, action).into()
            }
        })
    }

    fn anyone(&mut self, mirror: &Mirror) -> PlayerId {
        let listed = mirror.lobby().into_iter().flat_map(|lobby| lobby.players.rows.keys());
        self.pick(listed).copied().unwrap_or(PlayerId(1))
    }

    pub fn game(&mut self) -> GameId {
        self.pick(["quiz", "quiz", "quiz", "duel", "words", "pair", "pair", "trio"]).unwrap().into()
    }

    fn settings(&mut self, game: &GameId) -> RoomSettings {
        use Grace::*;
        use StartRule::*;
        let is_quiz = game.0 == "quiz";
        RoomSettings {
            seats: if self.people.len() > 16 { 24 } else { 2 + self.dice.below(3) as u16 },
            public: !self.one_in(6),
            start_rule: self.pick([AnyTime, WhenFull, Automatic]).unwrap(),
            grace: self.pick([None, TwoMinutes, TwoMinutes, WholeMatch]),
            staging: Staging {
                presenter: self.one_in(5),
                latecomers: is_quiz && !self.one_in(4),
                top_five: is_quiz && self.one_in(3),
            },
            turns: self.turns(),
            options: self.options(game),
        }
    }

    pub fn options(&mut self, game: &GameId) -> Options {
        let mut options = json!({"move_seconds": self.pick([0, 60])});
        if game.0 == "quiz" {
            options["rounds"] = json!(1 + self.dice.below(5));
            options["reveal_seconds"] = json!(self.pick([0, 8]));
        }
        serde_json::from_value(options).unwrap()
    }
}

pub fn match_and_turn(mirror: &Mirror) -> (MatchNumber, u32) {
    mirror.current_match().map_or((MatchNumber(1), 0), |game| (game.number, game.turn))
}
