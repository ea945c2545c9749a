use actix::{Actor, Context, Handler, Message, MessageResult};
use parlor_shared::console::{Overview, Paging};
use parlor_shared::name::Name;
use serde::{Deserialize, Serialize};

use super::Lobby;
use crate::alarm::{Alarm, Sleeper};
use crate::clock;
use crate::holder::Holder;
use crate::mail::ToLobby;
use crate::metrics::Census;
use crate::switchboard::Switchboard;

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

/// Asked before a name is registered, so that it is not taken from under a guest.
#[derive(Debug, Serialize, Deserialize)]
pub struct IsOnline(pub Name);

impl Message for IsOnline {
    type Result = bool;
}

impl Handler<IsOnline> for LobbyActor {
    type Result = bool;

    fn handle(&mut self, IsOnline(name): IsOnline, _: &mut Context<Self>) -> bool {
        self.lobby.is_online(&name)
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct IsPresent(pub Holder);

impl Message for IsPresent {
    type Result = bool;
}

impl Handler<IsPresent> for LobbyActor {
    type Result = bool;

    fn handle(&mut self, IsPresent(holder): IsPresent, _: &mut Context<Self>) -> bool {
        self.lobby.held_by(&holder).is_some()
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct TakeCensus;

impl Message for TakeCensus {
    type Result = Census;
}

impl Handler<TakeCensus> for LobbyActor {
    type Result = MessageResult<TakeCensus>;

    fn handle(&mut self, _: TakeCensus, _: &mut Context<Self>) -> Self::Result {
        MessageResult(self.lobby.census())
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct TakeOverview(pub Paging);

impl Message for TakeOverview {
    type Result = Overview;
}

impl Handler<TakeOverview> for LobbyActor {
    type Result = MessageResult<TakeOverview>;

    fn handle(
        &mut self,
        TakeOverview(paging): TakeOverview,
        _: &mut Context<Self>,
    ) -> Self::Result {
        MessageResult(self.lobby.overview(&paging, |line| self.switchboard.address_of(line)))
    }
}
