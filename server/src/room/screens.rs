//! Big screens, which are sent what a watcher is sent and can ask for nothing.

use parlor_shared::ids::ScreenKey;
use parlor_shared::limits::SCREENS_PER_ROOM;
use parlor_shared::protocol::{Answer, Refusal, ServerMessage};

use super::Room;
use crate::activity::Activity;
use crate::mail::{Caller, ConnectionId, ToPlayer};

impl Room {
    pub(super) fn screen_key(&self) -> Option<ScreenKey> {
        Some(ScreenKey::new(&self.code, self.door.screen_secret.as_ref()?))
    }

    pub(super) fn project(&mut self, caller: Caller, key: &ScreenKey) {
        let screen = caller.connection;
        if self.is_closed() || self.screen_key().as_ref() != Some(key) {
            self.out.tell(screen, ToPlayer::Projecting { room: None });
            return self.answer(caller, Err(Refusal::NoSuchScreen));
        }
        if self.screens.len() >= SCREENS_PER_ROOM {
            let oldest = self.screens.remove(0);
            self.put_out(oldest);
        }
        self.screens.push(screen);
        self.out.tell(screen, ToPlayer::Projecting { room: Some(self.id) });
        self.send_snapshots(screen, None);
        self.log(Activity::new(format!("Connection {screen} is a big screen.")));
        self.answer(caller, Ok(Answer::Done));
    }

    pub(super) fn put_out_screens(&mut self) {
        for screen in std::mem::take(&mut self.screens) {
            self.put_out(screen);
        }
    }

    fn put_out(&mut self, screen: ConnectionId) {
        self.out.send([screen], ServerMessage::LeftRoom);
        self.out.tell(screen, ToPlayer::Projecting { room: None });
    }
}
