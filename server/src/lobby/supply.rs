//! Leads a host's own set to their room, as long as all rooms' sets fit in memory.

use parlor_shared::limits::{MIB, ROOM_SETS_BYTES};
use parlor_shared::protocol::{Refusal, SetError};

use super::Lobby;
use crate::catalogue::ContentSet;
use crate::effects::Effect;
use crate::holder::Holder;
use crate::mail::{Caller, ToRoom};

impl Lobby {
    pub(super) fn supply(
        &mut self,
        caller: Caller,
        host: &Holder,
        set: Option<ContentSet>,
        count: Option<usize>,
    ) -> Result<(), Refusal> {
        let (&player, found) = self.held_by(host).ok_or(Refusal::NotInRoom)?;
        let room = found.place.room().ok_or(Refusal::NotInRoom)?;
        let others = self.rooms.iter().filter(|(id, _)| **id != room);
        let held: usize = others.filter_map(|(_, it)| Some(it.listing.as_ref()?.set_bytes)).sum();
        if set.as_ref().is_some_and(|set| held + set.bytes() > ROOM_SETS_BYTES) {
            return Err(Refusal::Set(SetError::RoomsFull { max_mib: ROOM_SETS_BYTES / MIB }));
        }
        self.out.push(Effect::Room(room, ToRoom::Supply { caller, player, set, count }));
        Ok(())
    }
}
