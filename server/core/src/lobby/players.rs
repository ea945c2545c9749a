//! Who is online, on which connection, and where they are.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::net::IpAddr;

use parlor_shared::game::GameId;
use parlor_shared::ids::{PlayerId, RoomId};
use parlor_shared::look::Look;
use parlor_shared::name::{Name, NameKey};
use parlor_shared::protocol::{Refusal, Status};

use crate::connection::{Caller, ConnectionId};
use crate::mail::VerifiedUser;
use crate::owner::{BrowserId, SeatOwner};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Lobby,
    /// Waiting for the room to admit them or turn them away.
    Joining {
        room: RoomId,
        caller: Caller,
        join_as: JoinAs,
    },
    Room(RoomId),
    Match(RoomId),
}

impl Place {
    pub fn room(self) -> Option<RoomId> {
        match self {
            Self::Lobby => None,
            Self::Joining { room, .. } | Self::Room(room) | Self::Match(room) => Some(room),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JoinAs {
    Player,
    Watcher,
}

/// A quick match's search for a room.
pub struct RoomSearch {
    pub game: GameId,
    pub tried: Vec<RoomId>,
}

/// Only [`Players`] changes one.
pub struct Player {
    pub id: PlayerId,
    pub name: Name,
    key: NameKey,
    pub owner: SeatOwner,
    pub is_operator: bool,
    pub look: Option<Look>,
    pub browser: Option<BrowserId>,
    pub address: Option<IpAddr>,
    /// [`ConnectionId::NOBODY`] while they are away.
    pub connection: ConnectionId,
    pub place: Place,
    /// They were told on entering that a room holds their seat.
    pub expects_room: bool,
    /// While a quick match is trying a room for them.
    search: Option<Box<RoomSearch>>,
    /// The operator's latest announcement, if they were away for it.
    missed_announcement: Option<String>,
}

impl Player {
    pub fn is_away(&self) -> bool {
        self.connection == ConnectionId::NOBODY
    }

    pub fn status(&self) -> Status {
        match self.place {
            Place::Lobby | Place::Joining { .. } => Status::Idle,
            Place::Room(_) => Status::InRoom,
            Place::Match(_) => Status::Playing,
        }
    }
}

#[derive(Default)]
pub struct Players {
    /// Ids count up, so the longest online come first.
    by_id: BTreeMap<PlayerId, Player>,
    by_connection: HashMap<ConnectionId, PlayerId>,
    by_name: HashMap<NameKey, PlayerId>,
    /// By name, so that entering again does not end a mute.
    muted: HashSet<NameKey>,
}

impl Players {
    pub fn get(&self, id: PlayerId) -> Option<&Player> {
        self.by_id.get(&id)
    }

    pub fn online(&self, id: PlayerId) -> Result<&Player, Refusal> {
        self.get(id).ok_or(Refusal::PlayerOffline)
    }

    pub fn named(&self, name: &Name) -> Option<&Player> {
        self.get(*self.by_name.get(&name.key())?)
    }

    pub fn on_connection(&self, connection: ConnectionId) -> Option<PlayerId> {
        self.by_connection.get(&connection).copied()
    }

    /// It looks through all players.
    pub fn with_owner(&self, owner: &SeatOwner) -> Option<&Player> {
        self.all().find(|player| player.owner == *owner)
    }

    pub fn all(&self) -> impl Iterator<Item = &Player> + Clone {
        self.by_id.values()
    }

    /// Those whose name contains `search`.
    pub fn matching(&self, search: &str) -> impl Iterator<Item = &Player> + Clone {
        let search = NameKey::of_search(search);
        self.all().filter(move |player| player.key.holds(&search))
    }

    /// Those whom the operator's room would seat.
    pub fn idle(&self) -> impl Iterator<Item = &Player> {
        self.all().filter(|player| player.place == Place::Lobby && !player.is_operator)
    }

    pub fn connections(&self) -> impl Iterator<Item = ConnectionId> {
        self.all().filter(|player| !player.is_away()).map(|player| player.connection)
    }

    pub fn len(&self) -> usize {
        self.by_id.len()
    }

    pub fn highest_id(&self) -> Option<PlayerId> {
        self.by_id.keys().next_back().copied()
    }

    pub fn check_in_lobby(&self, id: PlayerId) -> Result<(), Refusal> {
        match self.online(id)?.place {
            Place::Lobby => Ok(()),
            _ => Err(Refusal::AlreadyInRoom),
        }
    }

    /// They are in the lobby, and away until they are [connected](Self::connect).
    pub fn add(&mut self, id: PlayerId, name: Name, owner: SeatOwner) {
        let key = name.key();
        self.by_name.insert(key.clone(), id);
        let player = Player {
            id,
            name,
            key,
            owner,
            is_operator: false,
            look: None,
            browser: None,
            address: None,
            connection: ConnectionId::NOBODY,
            place: Place::Lobby,
            expects_room: false,
            search: None,
            missed_announcement: None,
        };
        self.by_id.insert(id, player);
    }

    pub fn remove(&mut self, id: PlayerId) -> Option<Player> {
        let player = self.by_id.remove(&id)?;
        self.by_connection.remove(&player.connection);
        self.by_name.remove(&player.key);
        Some(player)
    }

    pub fn connect(
        &mut self,
        id: PlayerId,
        connection: ConnectionId,
        browser: Option<BrowserId>,
        user: &VerifiedUser,
    ) {
        let Some(player) = self.by_id.get_mut(&id) else { return };
        player.connection = connection;
        player.browser = browser;
        player.is_operator = user.is_operator;
        player.address = user.address;
        self.by_connection.insert(connection, id);
    }

    /// Returns the connection that they had, unless they were away already.
    pub fn disconnect(&mut self, id: PlayerId) -> Option<ConnectionId> {
        let player = self.by_id.get_mut(&id).filter(|player| !player.is_away())?;
        let connection = std::mem::replace(&mut player.connection, ConnectionId::NOBODY);
        self.by_connection.remove(&connection);
        Some(connection)
    }

    pub fn set_place(&mut self, id: PlayerId, place: Place) {
        if let Some(player) = self.by_id.get_mut(&id) {
            player.place = place;
        }
    }

    /// Moves the player and returns them, but only if they are at `from`.
    pub fn move_from(&mut self, id: PlayerId, from: Place, to: Place) -> Option<&Player> {
        let player = self.by_id.get_mut(&id).filter(|player| player.place == from)?;
        player.place = to;
        Some(player)
    }

    pub fn set_look(&mut self, id: PlayerId, look: Look) {
        if let Some(player) = self.by_id.get_mut(&id) {
            player.look = Some(look);
        }
    }

    pub fn set_expects_room(&mut self, id: PlayerId, expects_room: bool) {
        if let Some(player) = self.by_id.get_mut(&id) {
            player.expects_room = expects_room;
        }
    }

    pub fn set_search(&mut self, id: PlayerId, search: RoomSearch) {
        if let Some(player) = self.by_id.get_mut(&id) {
            player.search = Some(Box::new(search));
        }
    }

    pub fn take_search(&mut self, id: PlayerId) -> Option<RoomSearch> {
        self.by_id.get_mut(&id)?.search.take().map(|search| *search)
    }

    /// Keeps it for those who are away.
    pub fn keep_announcement(&mut self, text: &str) {
        for player in self.by_id.values_mut().filter(|player| player.is_away()) {
            player.missed_announcement = Some(text.to_owned());
        }
    }

    pub fn take_missed_announcement(&mut self, id: PlayerId) -> Option<String> {
        self.by_id.get_mut(&id)?.missed_announcement.take()
    }

    pub fn is_muted(&self, player: &Player) -> bool {
        self.muted.contains(&player.key)
    }

    /// Nobody needs to be online under the name.
    pub fn set_muted(&mut self, name: &Name, muted: bool) {
        if muted {
            self.muted.insert(name.key());
        } else {
            self.muted.remove(&name.key());
        }
    }
}
