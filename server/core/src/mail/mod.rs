//! Every message between actors. They are plain data that name players and rooms by id, since in a
//! cluster they travel between nodes as JSON. So after a change here, nodes of two releases may not
//! understand each other.

mod player;
mod recovery;
mod room;

use std::ops::Range;

use parlor_engine::catalogue::ContentSet;
use parlor_shared::console::RoomOrder;
use parlor_shared::game::GameId;
use parlor_shared::ids::{ItemId, MatchId, PlayerId, RequestId, RoomCode, RoomId, ScreenKey};
use parlor_shared::look::Look;
use parlor_shared::name::Name;
use parlor_shared::protocol::{LobbyRequest, Policy, Refusal, RoomRequest, SignOutReason};
use serde::{Deserialize, Serialize};

pub use self::player::{EnteredPlayer, Newcomer, VerifiedUser};
pub use self::recovery::{MemberLocation, MemberReport, OnlinePlayer, ReportedMember};
pub use self::room::{Listing, NewRoom, PictureViewer, Resumption};
use crate::connection::{Caller, ConnectionId, Hangup};
use crate::interrupted::InterruptedRoom;
use crate::owner::{BrowserId, SeatOwner};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ToLobby {
    /// Asks for a room's host and game, without entering.
    Peek {
        caller: Caller,
        code: RoomCode,
    },
    Enter {
        caller: Caller,
        user: VerifiedUser,
        browser: Option<BrowserId>,
        /// Whether to sign them out of another connection that they have.
        take_over: bool,
    },
    /// The socket asks to be a room's big screen.
    AttachScreen {
        caller: Caller,
        key: ScreenKey,
    },
    SignOut {
        caller: Caller,
    },
    Disconnected {
        connection: ConnectionId,
        hangup: Hangup,
    },
    /// The node that had these connections is gone.
    NodeLost(Range<ConnectionId>),
    /// The names that the operator had muted before this lobby started.
    Muted(Vec<Name>),
    /// Fills a lobby that replaces another, with what the nodes have reported.
    Rebuild {
        online: Vec<OnlinePlayer>,
        reports: Vec<(RoomId, MemberReport)>,
    },
    /// Asks whether a seat is held for this person, without entering.
    PeekSeat {
        caller: Caller,
        name: Name,
        owner: SeatOwner,
    },
    /// What a starting server found in its store.
    Interrupted(Vec<InterruptedRoom>),
    Request {
        caller: Caller,
        request: LobbyRequest,
    },
    /// From an HTTP route that has checked who is asking.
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

/// What an HTTP route asks of the lobby. Those before `CheckPicture` come from the operator.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Order {
    OpenRoom {
        operator: Name,
        game: GameId,
    },
    Room {
        room: RoomId,
        order: RoomOrder,
    },
    Resume {
        id: MatchId,
    },
    Announce {
        text: String,
    },
    /// Signs the player out.
    Expel {
        name: Name,
        reason: SignOutReason,
    },
    Mute {
        name: Name,
        muted: bool,
    },
    /// Succeeds if the viewer's room may be given the picture now.
    CheckPicture {
        viewer: PictureViewer,
        hash: String,
    },
    /// Has the room of `host` deal `count` items a match from `set`, or with `None` from the
    /// server's set again.
    SetContent {
        host: SeatOwner,
        /// For this game of the line-up, and not the present one.
        item: Option<ItemId>,
        set: Option<ContentSet>,
        count: Option<usize>,
    },
}

/// A room tells the lobby before it tells its members, so that whatever they ask next, the lobby
/// already knows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum RoomNews {
    Admitted {
        player: PlayerId,
    },
    TurnedAway {
        player: PlayerId,
        refusal: Refusal,
    },
    Departed {
        player: PlayerId,
    },
    /// They are in a match, until a listing says that none is running.
    Playing {
        players: Vec<PlayerId>,
    },
    Listed(Listing),
    /// Sent after the room or the lobby has changed nodes. It is answered by a
    /// [`ToRoom::MemberLocations`].
    MemberReport(Box<MemberReport>),
    Closed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ToRoom {
    /// The player asks to join, and the lobby has ruled out every other room for them.
    Admit(Newcomer),
    /// The room is to answer this request with success, after all that it has sent so far.
    Confirm {
        caller: Caller,
    },
    /// The member's connection has ended.
    Dropped {
        player: PlayerId,
        hangup: Hangup,
    },
    /// The member is on a new connection.
    Returned {
        player: PlayerId,
        connection: ConnectionId,
        browser: Option<BrowserId>,
    },
    AttachScreen {
        caller: Caller,
        key: ScreenKey,
    },
    CheckPicture {
        caller: Caller,
        viewer: PictureViewer,
        hash: String,
    },
    ScreenGone {
        connection: ConnectionId,
    },
    SetContent {
        caller: Caller,
        player: PlayerId,
        item: Option<ItemId>,
        set: Option<ContentSet>,
        count: Option<usize>,
    },
    Order {
        caller: Caller,
        order: RoomOrder,
    },
    Muted {
        player: PlayerId,
        muted: bool,
    },
    Look {
        player: PlayerId,
        look: Look,
    },
    /// These players now hold an invitation to the room.
    Invited(Vec<(PlayerId, Name)>),
    /// The player has answered their invitation, or left the server.
    Uninvited(PlayerId),
    /// The room is deserted, and must close so that another can open or hold a set.
    Reclaim,
    /// There is a new lobby, which needs the room's [`MemberReport`].
    ReportMembers,
    /// The lobby's answer to a [`MemberReport`].
    MemberLocations(Vec<(PlayerId, MemberLocation)>),
    /// The server could not take moves for this long, so all deadlines are extended by as much.
    Outage {
        ms: u64,
    },
    /// The members can be sent the new deadlines. During the outage that would only have piled up.
    OutageOver,
    /// The journal's answer to the room's write.
    Written(Result<(), Refusal>),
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

impl ToLobby {
    /// Who waits for an answer to it.
    pub fn caller(&self) -> Option<Caller> {
        match self {
            Self::Peek { caller, .. }
            | Self::Enter { caller, .. }
            | Self::AttachScreen { caller, .. }
            | Self::SignOut { caller }
            | Self::PeekSeat { caller, .. }
            | Self::Request { caller, .. }
            | Self::Order { caller, .. } => Some(*caller),
            _ => None,
        }
    }
}

impl ToRoom {
    /// Who waits for an answer to it.
    pub fn caller(&self) -> Option<Caller> {
        match self {
            Self::Request { caller, .. }
            | Self::Order { caller, .. }
            | Self::SetContent { caller, .. }
            | Self::CheckPicture { caller, .. }
            | Self::AttachScreen { caller, .. }
            | Self::Confirm { caller } => Some(*caller),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ToPlayer {
    /// The lobby's answer to [`ToLobby::Enter`].
    Entered {
        request: RequestId,
        result: Result<EnteredPlayer, Refusal>,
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
    /// The room that this big screen shows. `None` if it was refused or has been dismissed.
    ScreenRoom {
        room: Option<RoomId>,
    },
}
