//! Passes a host's own set to their room, as long as all rooms' sets fit in memory.

use parlor_engine::catalogue::ContentSet;
use parlor_shared::ids::{ItemId, PlayerId, RoomId};
use parlor_shared::protocol::{Refusal, SetError};

use crate::connection::Caller;
use crate::lobby::Lobby;
use crate::mail::ToRoom;
use crate::owner::SeatOwner;

impl Lobby {
    pub(super) fn set_content(
        &mut self,
        caller: Caller,
        owner: &SeatOwner,
        item: Option<ItemId>,
        set: Option<ContentSet>,
        count: Option<usize>,
    ) -> Result<(), Refusal> {
        let asker = self.players.with_owner(owner).ok_or(Refusal::NotInRoom)?;
        let player = asker.id;
        let room = asker.place.room().ok_or(Refusal::NotInRoom)?;
        if let Some(set) = &set {
            // A set for the line-up comes on top of those that the room has.
            let held = item.and(self.rooms.listing(room)).map_or(0, |listing| listing.set_bytes);
            let to_reclaim = self.rooms_to_reclaim_for_set(held + set.bytes(), room)?;
            if !to_reclaim.is_empty() {
                self.check_room_takes_set(room, player, item, set)?;
            }
            to_reclaim.into_iter().for_each(|deserted| self.reclaim(deserted));
        }
        self.tell_room(room, ToRoom::SetContent { caller, player, item, set, count });
        Ok(())
    }

    /// Makes the room's own checks in advance, so that no room is closed for a set that is refused.
    fn check_room_takes_set(
        &self,
        room: RoomId,
        asker: PlayerId,
        item: Option<ItemId>,
        set: &ContentSet,
    ) -> Result<(), Refusal> {
        let listing = self.rooms.listing(room).ok_or(Refusal::NotInRoom)?;
        let game = self.catalogue.get(&listing.game.id);
        if listing.host != asker {
            Err(Refusal::NotHost)
        } else if listing.playing {
            Err(Refusal::MatchRunning)
        } else if item.is_none() && game.is_none_or(|game| !set.fits(game.manifest())) {
            Err(Refusal::Set(SetError::WrongGame))
        } else {
            Ok(())
        }
    }
}
