//! The Room actor.

use std::time::Duration;

use actix::{Actor, ActorContext, ActorFutureExt, AsyncContext, Context, Handler, WrapFuture};
use parlor_core::activity::Activity;
use parlor_core::effects::{Effect, Effects};
use parlor_core::journal::{Record, Write};
use parlor_core::mail::{Resumption, RoomNews, ToLobby, ToRoom};
use parlor_core::room::{Backlog, Room};
use parlor_core::snapshot::StoredRoom;
use parlor_engine::catalogue::Catalogue;
use parlor_shared::ids::RoomId;
use parlor_shared::protocol::Refusal;
use tokio::task::spawn_blocking;

use super::game_workers::GameWorkers;
use super::timer::{HasTimer, Timer};
use crate::ops::clock;
use crate::ops::log::RecordActivity;
use crate::services::history::Archive;
use crate::switchboard::{RoomMessage, Switchboard};

/// A closed room's actor stays this long, to refuse the requests that were already in flight.
const LINGER: Duration = Duration::from_secs(5);

/// Runs a [`Room`]: passes it messages and timer ticks, and carries out its effects.
pub struct RoomActor {
    id: RoomId,
    /// `None` while the room is loading or running on a worker thread. Mail is queued meanwhile.
    room: Option<Box<Room>>,
    waiting: Backlog,
    switchboard: Switchboard,
    workers: GameWorkers,
    timer: Timer,
    is_halted: bool,
}

impl RoomActor {
    /// The actor starts without a room, and queues mail until it has one.
    pub fn new(id: RoomId, switchboard: Switchboard, workers: GameWorkers) -> Self {
        Self {
            id,
            room: None,
            waiting: Backlog::default(),
            switchboard,
            workers,
            timer: Timer::default(),
            is_halted: false,
        }
    }

    pub fn opening(mut self, mut room: Room) -> Self {
        room.set_in_cluster(self.switchboard.is_in_cluster());
        self.room = Some(Box::new(room));
        self
    }

    /// Loads a room that a restart interrupted.
    pub fn resuming(
        self,
        resumption: Resumption,
        archive: Archive,
        catalogue: Catalogue,
        ctx: &mut Context<Self>,
    ) -> Self {
        let caller = resumption.caller;
        let given_up = resumption.only_to_end.then(|| resumption.id.clone());
        let load = async move {
            let (stored, played) = archive.load_room(resumption.room, &resumption.id).await?;
            let resume = move || Room::resume(resumption, stored, played, catalogue, clock::now());
            spawn_blocking(resume).await.map_err(|_| Refusal::ServerError)?.map_err(|crash| {
                Activity::new(format!("A match could not be resumed: {crash}")).record();
                Refusal::CannotReplay
            })
        };
        ctx.spawn(load.into_actor(&self).map(move |loaded, actor, ctx| match loaded {
            Ok((mut room, effects)) => {
                room.set_in_cluster(actor.switchboard.is_in_cluster());
                actor.restore_room(Box::new(room), effects, ctx);
            }
            Err(refusal) => {
                let mut effects = Effects::default();
                // Mark it abandoned. Otherwise it would be offered for resuming at every start.
                if let Some(id) = given_up.filter(|_| refusal == Refusal::CannotReplay) {
                    let records = vec![Record::Abandoned { id }];
                    effects.push(Effect::Write(Write { records, waiting: None }));
                }
                effects.reply(caller, Err(refusal));
                actor.switchboard.carry_out(None, effects);
                ctx.stop();
            }
        }));
        self
    }

    /// Takes over a room from a node that has gone.
    pub fn inheriting(
        self,
        orphan: StoredRoom,
        archive: Archive,
        catalogue: Catalogue,
        ctx: &mut Context<Self>,
    ) -> Self {
        let switchboard = self.switchboard.clone();
        let load = async move {
            let played = match orphan.match_id() {
                Some(id) => archive.load_with_retries(&id, switchboard.health()).await,
                None => None,
            };
            let inherit =
                move || Room::take_over(orphan, played, catalogue, rand::random(), clock::now());
            spawn_blocking(inherit).await.ok().flatten()
        };
        ctx.spawn(load.into_actor(&self).map(|loaded, actor, ctx| match loaded {
            Some((room, effects)) => actor.restore_room(Box::new(room), effects, ctx),
            None => ctx.stop(),
        }));
        self
    }

    fn receive(&mut self, mail: ToRoom, ctx: &mut Context<Self>) {
        let mut refusals = Effects::default();
        self.waiting.push(mail, &mut refusals);
        self.switchboard.carry_out(None, refusals);
        self.work(ctx);
    }

    fn work(&mut self, ctx: &mut Context<Self>) {
        while self.room.is_some()
            && let Some(input) = self.waiting.pop()
            && let Some(mut room) = self.room.take()
        {
            if room.runs_uploaded_rules() {
                // Read the time now, so that waiting for a worker cannot make a move miss its
                // deadline.
                let now = clock::now();
                let game = room.current_game().manifest().id.clone();
                let work = self.workers.clone().run(game, move || (room.handle(input, now), room));
                ctx.spawn(work.into_actor(self).map(|done, actor, ctx| match done {
                    Ok((effects, room)) => actor.restore_room(room, effects, ctx),
                    Err(_) => ctx.stop(),
                }));
            } else {
                let effects = room.handle(input, clock::now());
                self.finish(room, effects, ctx);
            }
        }
    }

    fn restore_room(&mut self, room: Box<Room>, effects: Effects, ctx: &mut Context<Self>) {
        self.finish(room, effects, ctx);
        self.work(ctx);
    }

    fn finish(&mut self, room: Box<Room>, effects: Effects, ctx: &mut Context<Self>) {
        self.switchboard.carry_out(Some(self.id), effects);
        self.wake_by(room.wake_at(), ctx);
        if room.is_closed() {
            ctx.run_later(LINGER, |_, ctx| ctx.stop());
        }
        self.room = Some(room);
    }
}

impl Actor for RoomActor {
    type Context = Context<Self>;
}

/// If the room was lost to a panic or a failed load, tell the lobby, so that its members are
/// released.
impl Drop for RoomActor {
    fn drop(&mut self) {
        if self.room.is_none() && !self.is_halted {
            self.switchboard.to_lobby(ToLobby::FromRoom { room: self.id, news: RoomNews::Closed });
        }
    }
}

impl Handler<RoomMessage> for RoomActor {
    type Result = ();

    fn handle(&mut self, message: RoomMessage, ctx: &mut Context<Self>) {
        match message {
            RoomMessage::Mail(mail) => self.receive(mail, ctx),
            RoomMessage::Halt => {
                self.is_halted = true;
                ctx.terminate();
            }
        }
    }
}

impl HasTimer for RoomActor {
    fn timer(&mut self) -> &mut Timer {
        &mut self.timer
    }

    fn wake(&mut self, ctx: &mut Context<Self>) {
        self.receive(ToRoom::Tick, ctx);
    }
}
