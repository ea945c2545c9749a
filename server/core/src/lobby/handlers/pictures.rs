//! Passes on the question of who may see a picture, and knows which pictures the rooms hold.

use std::collections::HashSet;

use parlor_shared::picture::PictureError;
use parlor_shared::protocol::Refusal;

use crate::connection::Caller;
use crate::lobby::Lobby;
use crate::mail::{PictureViewer, ToRoom};

impl Lobby {
    /// The pictures in the hosts' own sets.
    pub fn room_pictures(&self) -> HashSet<String> {
        self.rooms.listed().flat_map(|(_, listing)| &*listing.set_pictures).cloned().collect()
    }

    pub(super) fn check_picture(
        &mut self,
        caller: Caller,
        viewer: PictureViewer,
        hash: String,
    ) -> Result<(), Refusal> {
        let room = match &viewer {
            PictureViewer::Member(owner) => {
                self.players.with_owner(owner).and_then(|player| player.place.room())
            }
            PictureViewer::Screen(key) => self.rooms.with_code(&key.room()),
        };
        let room = room.filter(|room| self.rooms.listing(*room).is_some());
        let room = room.ok_or(PictureError::NoSuchPicture)?;
        self.tell_room(room, ToRoom::CheckPicture { caller, viewer, hash });
        Ok(())
    }
}
