//! Who is in which room, by what the rooms themselves report.

use std::collections::BTreeMap;

use parlor_core::effects::Effect;
use parlor_core::mail::{Listing, RoomNews, ToLobby};
use parlor_shared::ids::{PlayerId, RoomId};

#[derive(Default)]
pub struct Locations {
    pub places: BTreeMap<PlayerId, RoomId>,
    pub listings: BTreeMap<RoomId, Listing>,
}

impl Locations {
    pub fn note(&mut self, effect: &Effect) {
        match effect {
            Effect::Lobby(ToLobby::FromRoom { room, news }) => self.note_news(*room, news),
            Effect::ResumeRoom(resumption) => {
                for (_, player) in &resumption.members {
                    self.place(*player, resumption.room);
                }
            }
            _ => {}
        }
    }

    pub fn members(&self, room: RoomId) -> Vec<PlayerId> {
        self.places.iter().filter(|(_, place)| **place == room).map(|(id, _)| *id).collect()
    }

    fn note_news(&mut self, room: RoomId, news: &RoomNews) {
        match news {
            RoomNews::Admitted { player } => self.place(*player, room),
            RoomNews::Departed { player } => assert_eq!(self.places.remove(player), Some(room)),
            RoomNews::Listed(listing) => {
                let members = self.members(room);
                let has_host =
                    members.contains(&listing.host) || listing.host == PlayerId::OPERATOR;
                assert!(has_host, "a room's host is not in it");
                assert!(listing.taken <= listing.seats, "a room has more members than seats");
                self.listings.insert(room, listing.clone());
            }
            RoomNews::Closed => {
                assert_eq!(self.members(room), [], "a room closed on its members");
                self.listings.remove(&room);
            }
            RoomNews::Playing { players } => {
                assert!(
                    players.iter().all(|id| self.places.get(id) == Some(&room)),
                    "an outsider plays"
                );
            }
            RoomNews::TurnedAway { .. } | RoomNews::MemberReport(_) => {}
        }
    }

    fn place(&mut self, player: PlayerId, room: RoomId) {
        assert_eq!(self.places.insert(player, room), None, "a player is in two rooms");
    }
}
