//! The lobby as its players see it: one page of each list.

use parlor_shared::ids::{PlayerId, RoomCode, RoomId};
use parlor_shared::limits::LOBBY_PAGE;
use parlor_shared::protocol::{LobbyView, Page, PlayerRow, RoomRow};

use crate::lobby::Lobby;
use crate::mail::Listing;

impl Lobby {
    pub(in crate::lobby) fn publish(&mut self, now: u64) {
        self.publisher.send_catalogue_if_due(&self.players, now, &mut self.out);
        if self.publisher.take_batch(&self.players, now) {
            self.publisher.send_change(self.view(), &self.players, &mut self.out);
            self.publisher.send_notices(&self.players, &mut self.out);
        }
    }

    pub(super) fn view(&self) -> LobbyView {
        LobbyView {
            players: self.player_page("", 0),
            rooms: self.room_page(0),
            chat: self.chat.clone(),
        }
    }

    pub(super) fn player_page(&self, search: &str, offset: usize) -> Page<PlayerId, PlayerRow> {
        page(self.players.matching(search), offset, |player| {
            (
                player.id,
                PlayerRow { name: player.name.clone(), status: player.status(), look: player.look },
            )
        })
    }

    pub(super) fn room_page(&self, offset: usize) -> Page<RoomId, RoomRow> {
        let public = self.rooms.listed().filter(|(_, listing)| listing.public);
        page(public, offset, |(known, listing)| (known.id, room_row(&known.code, listing)))
    }
}

pub fn room_row(code: &RoomCode, listing: &Listing) -> RoomRow {
    RoomRow {
        code: code.clone(),
        host: listing.host_name.clone(),
        game: listing.game.id.clone(),
        title: listing.game.name.clone(),
        taken: listing.taken,
        seats: listing.seats,
        playing: listing.playing,
        locked: listing.locked,
    }
}

fn page<T, K: Ord, V>(
    all: impl Iterator<Item = T> + Clone,
    offset: usize,
    row: impl Fn(T) -> (K, V),
) -> Page<K, V> {
    Page { total: all.clone().count(), rows: all.skip(offset).take(LOBBY_PAGE).map(row).collect() }
}
