use std::time::Duration;

use actix::{
    Actor, ActorContext, ActorFutureExt, AsyncContext, Context, Handler, Message, WrapFuture,
};
use parlor_shared::ids::RoomId;

use super::{Room, Stage};
use crate::alarm::{Alarm, Sleeper};
use crate::clock;
use crate::effects::Effects;
use crate::mail::{RoomNews, ToLobby, ToRoom};
use crate::switchboard::Switchboard;

/// A closed room stays this long, to refuse the requests that were already on their way.
const LINGER: Duration = Duration::from_secs(5);

/// Carries a [`Room`]'s messages and its timer.
pub struct RoomActor {
    id: RoomId,
    /// `None` while it is away on another thread, when no message is taken.
    room: Option<Box<Room>>,
    switchboard: Switchboard,
    alarm: Alarm,
}

impl RoomActor {
    pub fn new(room: Room, switchboard: Switchboard) -> Self {
        Self { id: room.id, room: Some(Box::new(room)), switchboard, alarm: Alarm::default() }
    }

    fn finish(&mut self, room: Box<Room>, effects: Effects, ctx: &mut Context<Self>) {
        self.switchboard.carry_out(Some(self.id), effects);
        self.wake_by(room.wake_at(), ctx);
        if matches!(room.stage, Stage::Closed) {
            ctx.run_later(LINGER, |_, ctx| ctx.stop());
        }
        self.room = Some(room);
    }
}

impl Actor for RoomActor {
    type Context = Context<Self>;
}

/// If a fault has cost the actor its room, the members must not be left waiting in it.
impl Drop for RoomActor {
    fn drop(&mut self) {
        if self.room.is_none() {
            self.switchboard.to_lobby(ToLobby::FromRoom { room: self.id, news: RoomNews::Closed });
        }
    }
}

impl Message for ToRoom {
    type Result = ();
}

impl Handler<ToRoom> for RoomActor {
    type Result = ();

    fn handle(&mut self, input: ToRoom, ctx: &mut Context<Self>) {
        let Some(mut room) = self.room.take() else { return };
        if !room.runs_uploaded_rules() {
            let effects = room.handle(input, clock::now());
            return self.finish(room, effects, ctx);
        }
        // A slow game gets a thread of its own, so that the rooms on this one do not wait for it.
        let work = tokio::task::spawn_blocking(move || (room.handle(input, clock::now()), room));
        ctx.wait(work.into_actor(self).map(|done, actor, ctx| match done {
            Ok((effects, room)) => actor.finish(room, effects, ctx),
            Err(_) => ctx.stop(),
        }));
    }
}

impl Sleeper for RoomActor {
    fn alarm(&mut self) -> &mut Alarm {
        &mut self.alarm
    }

    fn wake(&mut self, ctx: &mut Context<Self>) {
        // Through the mailbox, which waits while the room is away.
        ctx.address().do_send(ToRoom::Tick);
    }
}
