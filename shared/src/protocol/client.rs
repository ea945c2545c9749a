use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    EveningRequest, GamesRequest, HistoryRequest, Moderation, PackageHash, RoomSettings, Turns,
};
use crate::game::{GameId, Level, Options};
use crate::ids::{MatchId, MatchNumber, PlayerId, RequestId, RoomCode, RoomId, ScreenKey};
use crate::look::Look;
use crate::name::Name;
use crate::password::Secret;

/// Each gets exactly one [`Reply`](super::ServerMessage::Reply).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClientMessage {
    pub id: RequestId,
    pub request: Request,
}

/// All that a client can ask, grouped by who answers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    /// The first message on every socket.
    Hello {
        protocol: u32,
    },
    /// Checks that the connection is alive, for a page that wakes and cannot wait for the next
    /// pulse.
    Ping,
    /// Asks whose room a link leads to. It may come before entering.
    PeekRoom {
        code: RoomCode,
    },
    /// Asks whether a seat is being held for this guest. It may come before entering.
    PeekSeat {
        name: String,
        key: Secret,
    },
    /// Makes this socket a room's big screen, in place of entering. It then gets the room's and
    /// the match's feeds and the room's notices, and `LeftRoom` at the end.
    Project {
        key: ScreenKey,
    },
    Enter {
        credentials: Credentials,
        /// *Continue here*: move the player, seat and all, from wherever else they are online.
        #[serde(default)]
        take_over: bool,
        /// Needed if the policy's entry is by password.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        server_password: Option<Secret>,
        /// Random, and the same in all tabs of a browser, so that a host can keep it out.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        browser: Option<Secret>,
    },
    /// Leaves at once. The socket stays open, and can enter again.
    SignOut,
    Lobby(LobbyRequest),
    Room(RoomRequest),
    Games(GamesRequest),
    History(HistoryRequest),
    Account(AccountRequest),
}

/// For a player with an account, who gives its password again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AccountRequest {
    /// Ends the account's other sessions.
    ChangePassword {
        password: Secret,
        new: Secret,
    },
    Delete {
        password: Secret,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Credentials {
    Guest {
        name: String,
        /// The key of an earlier entry under this name, by which a guest is known again.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        key: Option<Secret>,
    },
    Register {
        name: String,
        password: Secret,
    },
    SignIn {
        name: String,
        password: Secret,
    },
    /// The token of an earlier `Register` or `SignIn`.
    Token {
        token: Secret,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LobbyRequest {
    CreateRoom {
        game: GameId,
        /// Left out, the game's defaults.
        #[serde(default)]
        settings: Option<RoomSettings>,
    },
    JoinRoom {
        code: RoomCode,
    },
    /// Comes into a public room with no seat.
    Watch {
        code: RoomCode,
    },
    /// Takes a seat in a public room that is waiting to play the game, or opens one.
    QuickMatch {
        game: GameId,
    },
    /// Opens a private room with bots in the other seats, and starts.
    PlayNow {
        game: GameId,
        /// Left out, the game's first.
        #[serde(default)]
        level: Option<Level>,
        /// The player's, which chooses among the game's decks.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        language: Option<String>,
    },
    /// Host only. If one of them cannot be invited, none is.
    Invite {
        players: Vec<PlayerId>,
    },
    AcceptInvitation {
        room: RoomId,
    },
    DeclineInvitation {
        room: RoomId,
    },
    Say {
        text: String,
    },
    /// It holds in the lobby, in a room, and from the next match on.
    SetLook(Look),
    /// For the host of an interrupted match or a stored room, like `Discard`.
    Resume {
        #[serde(rename = "match")]
        id: MatchId,
    },
    Discard {
        #[serde(rename = "match")]
        id: MatchId,
    },
    /// One page of those online whose name holds `search`.
    ListPlayers {
        #[serde(default)]
        search: String,
        #[serde(default)]
        offset: usize,
    },
    /// One page of the public rooms.
    ListRooms {
        offset: usize,
    },
}

/// Goes to the room that the player is in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RoomRequest {
    Move {
        #[serde(rename = "match")]
        number: MatchNumber,
        turn: u32,
        action: Value,
        /// A move with the same key as the seat's last is answered as done, and not made again.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        key: Option<u64>,
    },
    Say {
        text: String,
    },
    /// The player holds this package of the room's game.
    Ready {
        package: PackageHash,
    },
    Leave,
    /// Gives up the seat of a member who is away.
    StopWaiting {
        player: PlayerId,
    },
    /// For a watcher.
    TakeSeat,
    /// Lets the room know that the player would like another match.
    PlayAgain,
    /// One page of the players whose name holds `search`, longest present first.
    ListMembers {
        #[serde(default)]
        search: String,
        offset: usize,
    },
    /// One page of the match's table, best first.
    ListSeats {
        offset: usize,
    },
    Evening(EveningRequest),
    /// Host only, like all below: one of the commands that the game declares.
    Command {
        #[serde(rename = "match")]
        number: MatchNumber,
        turn: u32,
        name: String,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        argument: Option<Value>,
    },
    /// What the running match shows its host alone. The query's form is the game's own.
    HostView {
        #[serde(default)]
        query: Value,
    },
    /// The first page, by name, of the match's remaining players whose name holds `search`.
    FindSeats {
        #[serde(default)]
        search: String,
    },
    /// After a false start: drops the running match, or the last one's result, and has the next
    /// match begin with the same content. For a game that is `run_by_host`.
    StartOver,
    /// Stops the match's clock. Until it goes on, moves are refused, and commands are not.
    Pause,
    GoOn,
    /// Lengthens the running countdown.
    MoreTime {
        seconds: u16,
    },
    Moderate(Moderation),
    /// Changes what the room calls a member, and so approves them.
    Rename {
        player: PlayerId,
        name: String,
    },
    Approve {
        players: Vec<PlayerId>,
    },
    Remove {
        player: PlayerId,
    },
    /// Removes a member, and refuses them and their browser until `LetIn`.
    KeepOut {
        player: PlayerId,
    },
    LetIn {
        player: PlayerId,
    },
    /// Between matches only, like all below.
    Start,
    Configure(RoomSettings),
    SwitchGame {
        game: GameId,
        #[serde(default)]
        options: Options,
        /// Left out, as many as are present or invited.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        seats: Option<u16>,
        /// Left out, the game's default, if more are present than it seats.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        turns: Option<Turns>,
    },
    HandOver {
        player: PlayerId,
    },
    AddBot {
        /// Left out, the game's first.
        #[serde(default)]
        level: Option<Level>,
    },
    RemoveBot {
        name: Name,
    },
}

impl From<LobbyRequest> for Request {
    fn from(request: LobbyRequest) -> Self {
        Self::Lobby(request)
    }
}

impl From<RoomRequest> for Request {
    fn from(request: RoomRequest) -> Self {
        Self::Room(request)
    }
}

impl From<EveningRequest> for Request {
    fn from(request: EveningRequest) -> Self {
        Self::Room(RoomRequest::Evening(request))
    }
}

impl From<GamesRequest> for Request {
    fn from(request: GamesRequest) -> Self {
        Self::Games(request)
    }
}

impl From<HistoryRequest> for Request {
    fn from(request: HistoryRequest) -> Self {
        Self::History(request)
    }
}
