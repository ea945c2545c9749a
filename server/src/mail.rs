//! Every message between actors. They are plain data that name players and rooms by id, so that
//! another machine could be at the other end.

use parlor_shared::console::RoomOrder;
use parlor_shared::game::GameId;
use parlor_shared::ids::{MatchId, PlayerId, RequestId, RoomCode, RoomId};
use parlor_shared::name::Name;
use parlor_shared::protocol::{
    GameRef, LobbyRequest, Policy, Refusal, RoomRequest, RoomSettings, SignOutReason,
};
use serde::{Deserialize, Serialize};

use crate::holder::Holder;
use crate::journal::Heading;

/// Numbers a socket. A player is not a socket: news of any but their own is ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ConnectionId(pub u64);

impl ConnectionId {
    /// The connection of a player who is away. What is sent to it goes nowhere.
    pub const NOBODY: Self = Self(0);
    /// Stands for the console, which has no socket, in a [`Caller`].
    pub const CONSOLE: Self = Self(u64::MAX);
}

/// How a connection ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hangup {
    /// The client said goodbye, as a browser does when a page is closed or reloaded.
    Closed,
    Broke,
}

/// Where the answer to a request goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Caller {
    pub connection: ConnectionId,
    pub request: RequestId,
}

/// Someone whose right to a name has been checked, as far as the accounts can tell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    pub name: Name,
    pub holder: Holder,
    pub is_operator: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ToLobby {
    Peek {
        caller: Caller,
        code: RoomCode,
    },
    Enter {
        caller: Caller,
        entrant: Entrant,
        take_over: bool,
    },
    SignOut {
        caller: Caller,
    },
    Disconnected {
        connection: ConnectionId,
        hangup: Hangup,
    },
    PeekSeat {
        caller: Caller,
        name: Name,
        holder: Holder,
    },
    /// The matches that a starting server found unfinished, each with when it was first found so.
    Interrupted(Vec<(Heading, u64)>),
    Request {
        caller: Caller,
        request: LobbyRequest,
    },
    /// From the operator, whose role has been checked.
    Order {
        caller: Caller,
        order: Order,
    },
    FromRoom {
        room: RoomId,
        news: RoomNews,
    },
    /// The game was added to the catalogue, changed or removed.
    GameChanged {
        game: GameId,
    },
    /// Only what players are shown of the games has changed.
    CatalogueChanged,
    /// What the operator allows from now on.
    Policy(Policy),
    /// The time that the lobby asked to be woken at has come.
    Tick,
}

/// What the operator has the lobby do. `operator` is their name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Order {
    OpenRoom { operator: Name, game: GameId },
    Room { room: RoomId, order: RoomOrder },
    Resume { id: MatchId },
    Announce { text: String },
    Expel { name: Name, reason: SignOutReason },
    Mute { name: Name, muted: bool },
}

/// A room tells the lobby before it tells its members, so that whatever they ask next, the lobby
/// already knows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum RoomNews {
    Admitted { player: PlayerId },
    TurnedAway { player: PlayerId, refusal: Refusal },
    Departed { player: PlayerId },
    Listed(Listing),
    Closed,
}

/// What the lobby knows of a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Listing {
    pub host: PlayerId,
    pub host_name: Name,
    pub game: GameRef,
    pub taken: u16,
    pub seats: u16,
    pub public: bool,
    pub playing: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ToRoom {
    /// The lobby has set the player aside for this room.
    Admit {
        player: PlayerId,
        name: Name,
        holder: Holder,
        connection: ConnectionId,
    },
    /// The lobby has heard of the admission, and the room is to pass on its answer.
    Confirm {
        caller: Caller,
    },
    Dropped {
        player: PlayerId,
        hangup: Hangup,
    },
    Returned {
        player: PlayerId,
        connection: ConnectionId,
    },
    Order {
        caller: Caller,
        order: RoomOrder,
    },
    Muted {
        player: PlayerId,
        muted: bool,
    },
    /// The journal's answer to the room's write.
    Written {
        saved: bool,
    },
    /// The player has left the server.
    Depart {
        player: PlayerId,
    },
    Request {
        caller: Caller,
        player: PlayerId,
        request: RoomRequest,
    },
    /// The game was changed in the catalogue, or removed.
    GameChanged {
        game: GameId,
    },
    /// What the operator allows from now on.
    Policy(Policy),
    /// The time that the room asked to be woken at has come.
    Tick,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ToPlayer {
    /// The lobby's answer to [`ToLobby::Enter`].
    Entry {
        request: RequestId,
        result: Result<Entry, Refusal>,
    },
    /// The lobby has signed the player out.
    Evicted,
    /// From now on the player's moves go to this room.
    Seated {
        player: PlayerId,
        room: RoomId,
    },
    Unseated {
        room: RoomId,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub player: PlayerId,
    pub name: Name,
    /// The room that has held their seat.
    pub room: Option<RoomCode>,
}

/// All that a new room starts from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Charter {
    pub id: RoomId,
    pub code: RoomCode,
    pub game: GameId,
    pub settings: RoomSettings,
    /// The operator, if they host the room from the console.
    pub operator: Option<Name>,
    pub seed: u64,
    pub policy: Policy,
}

/// What the room of an interrupted match needs, beside what is stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Resumption {
    /// Who is told if the match cannot be loaded.
    pub caller: Caller,
    pub id: MatchId,
    pub room: RoomId,
    pub code: RoomCode,
    /// The player of each seat; `None` for one who has left.
    pub roster: Vec<Option<PlayerId>>,
    pub seed: u64,
    pub policy: Policy,
}
