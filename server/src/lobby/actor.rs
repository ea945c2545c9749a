use actix::{Actor, ActorContext, Context, Handler, Message};

use super::{Finding, Lobby, Question};
use crate::alarm::{Alarm, Sleeper};
use crate::clock;
use crate::mail::{Caller, Halt, ToLobby};
use crate::switchboard::{Letter, Switchboard};

/// Carries the [`Lobby`]'s messages and its timer.
pub struct LobbyActor {
    lobby: Lobby,
    switchboard: Switchboard,
    alarm: Alarm,
}

impl LobbyActor {
    pub fn new(lobby: Lobby, switchboard: Switchboard) -> Self {
        Self { lobby, switchboard, alarm: Alarm::default() }
    }
}

impl Actor for LobbyActor {
    type Context = Context<Self>;
}

impl Message for ToLobby {
    type Result = ();
}

impl Handler<ToLobby> for LobbyActor {
    type Result = ();

    fn handle(&mut self, input: ToLobby, ctx: &mut Context<Self>) {
        self.switchboard.carry_out(None, self.lobby.handle(input, clock::now()));
        self.wake_by(self.lobby.wake_at(), ctx);
    }
}

impl Sleeper for LobbyActor {
    fn alarm(&mut self) -> &mut Alarm {
        &mut self.alarm
    }

    fn wake(&mut self, ctx: &mut Context<Self>) {
        self.handle(ToLobby::Tick, ctx);
    }
}

pub struct Asked(pub Caller, pub Question);

impl Message for Asked {
    type Result = ();
}

impl Handler<Asked> for LobbyActor {
    type Result = ();

    fn handle(&mut self, Asked(caller, question): Asked, _: &mut Context<Self>) {
        let mut finding = self.lobby.look_up(&question);
        if let Finding::Overview(overview) = &mut finding {
            let reading = &mut overview.reading;
            reading.at = clock::now();
            (reading.moves, reading.micros) = self.switchboard.metrics().moves_everywhere();
        }
        self.switchboard.post([Letter::Finding(caller, finding)]);
    }
}

impl Handler<Halt> for LobbyActor {
    type Result = ();

    fn handle(&mut self, _: Halt, ctx: &mut Context<Self>) {
        ctx.terminate();
    }
}
