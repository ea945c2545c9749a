//! Who is online, which rooms exist, and who is invited where.
//!
//! Only the lobby decides where a player is, so nobody is ever in two rooms. It never sees a move.
//!
//! Its state is in parts, each of which keeps its own fields consistent. What takes several parts
//! is in [`handlers`].

mod catalogue_feed;
mod directory;
mod handlers;
mod interrupted;
mod invitations;
mod players;
mod publisher;

use std::collections::HashMap;

use parlor_engine::catalogue::Catalogue;
use parlor_shared::chat::Chat;
use parlor_shared::ids::RoomId;
use parlor_shared::name::Name;
use parlor_shared::protocol::Policy;
use rand::SeedableRng;
use rand::rngs::StdRng;
use serde::{Deserialize, Serialize};

use self::directory::Directory;
use self::interrupted::InterruptedRooms;
use self::invitations::Invitations;
use self::players::Players;
use self::publisher::Publisher;
use crate::connection::ConnectionId;
use crate::effects::Effects;
use crate::mail::ToLobby;
use crate::owner::SeatOwner;

pub struct Lobby {
    catalogue: Catalogue,
    policy: Policy,

    players: Players,
    rooms: Directory,
    invitations: Invitations,
    interrupted: InterruptedRooms,
    /// The room that each big screen last asked for.
    screens: HashMap<ConnectionId, RoomId>,
    chat: Chat,
    publisher: Publisher,

    /// Players and rooms get their ids from one counter.
    last_id: u64,
    rng: StdRng,
    /// The effects of the input at hand.
    out: Effects,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LobbyStats {
    pub players: usize,
    pub rooms: usize,
    pub matches: usize,
}

impl Lobby {
    /// Ids are given out from `first_id` up. Room codes and all seeds come from `seed`.
    pub fn new(catalogue: Catalogue, first_id: u64, seed: [u8; 32]) -> Self {
        Self {
            publisher: Publisher::new(catalogue.clone()),
            catalogue,
            policy: Policy::default(),
            players: Players::default(),
            rooms: Directory::default(),
            invitations: Invitations::default(),
            interrupted: InterruptedRooms::default(),
            screens: HashMap::new(),
            chat: Chat::default(),
            last_id: first_id.saturating_sub(1),
            rng: StdRng::from_seed(seed),
            out: Effects::default(),
        }
    }

    pub fn handle(&mut self, input: ToLobby, now: u64) -> Effects {
        self.dispatch(input, now);
        self.expire_interrupted(now);
        self.publish(now);
        std::mem::take(&mut self.out)
    }

    /// When it wants a [`ToLobby::Tick`].
    pub fn wake_at(&self) -> Option<u64> {
        self.publisher.due_at().into_iter().chain(self.interrupted.next_expiry()).min()
    }

    /// Someone who is away from a room that holds their seat counts as online.
    pub fn is_online(&self, name: &Name) -> bool {
        self.players.named(name).is_some()
    }

    /// Like [`Self::is_online`], by account or guest key.
    pub fn is_present(&self, owner: &SeatOwner) -> bool {
        self.players.with_owner(owner).is_some()
    }

    pub fn stats(&self) -> LobbyStats {
        LobbyStats {
            players: self.players.len(),
            rooms: self.rooms.len(),
            matches: self.rooms.listed().filter(|(_, listing)| listing.playing).count(),
        }
    }
}
