use serde::{Deserialize, Serialize};

use crate::game::GameId;
use crate::ids::RoomId;
use crate::name::Name;

/// News for a player. Each is worded by `notice-CODE` in the catalogue.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Notice {
    Entered {
        name: Name,
    },
    Left {
        name: Name,
    },
    RoomOpened {
        host: Name,
        game: GameId,
    },
    /// The three above, summed up in a crowded lobby.
    LobbyCrowd {
        entered: usize,
        left: usize,
        rooms: usize,
    },

    /// Opens the invitation's dialog.
    Invited {
        room: RoomId,
        from: Name,
        game: GameId,
    },
    InvitationAccepted {
        name: Name,
    },
    InvitationDeclined {
        name: Name,
    },

    JoinedRoom {
        name: Name,
    },
    LeftRoom {
        name: Name,
    },
    Away {
        name: Name,
    },
    Back {
        name: Name,
    },
    /// Joining and leaving, summed up in a crowded room, where nothing is said of the other two.
    RoomCrowd {
        joined: usize,
        left: usize,
    },
    HostLeft {
        name: Name,
        host: Name,
    },
    HostHandedOver {
        name: Name,
        host: Name,
    },
    MemberRemoved {
        name: Name,
    },
    YouWereRemoved {
        host: Name,
    },
    /// To a watcher, who is removed from the room.
    RoomMadePrivate,
    /// To someone who comes back into the room of a match that they have left.
    CannotRejoin,
    SettingsChanged,
    SetChosen {
        title: String,
        items: usize,
    },
    Paused,
    PausedForPresenter,
    /// Too few are connected to play on.
    PausedForPlayers,
    WentOn,
    MoreTime {
        seconds: u16,
    },
    /// The room closes, since no player may take the presenter's place.
    PresenterLeft,
    /// The room closes, since only watchers are left.
    PlayersLeft,
    /// The room closes, since it is deserted and the server is full.
    RoomReclaimed,
    /// The match is called off, since only bots are left in it.
    OnlyBotsLeft,
    GameSwitched {
        game: GameId,
    },
    GameUpdated {
        game: GameId,
        version: String,
    },
    /// The room's game has left the catalogue, so the host has to switch.
    GameRemoved {
        title: String,
    },

    /// From the operator, like the next four.
    Announcement {
        text: String,
    },
    Muted,
    Unmuted,
    RoomShut,
    MatchStopped,
    StartedOver,
    /// The match that has just ended does not count.
    StandingsFull,
    /// A drawn match of a knock-out.
    PlayedAgain,

    MatchStarted {
        game: GameId,
        players: usize,
    },
    /// `winners` and `scores` hold the first few; `count` is the number of all winners.
    MatchEnded {
        count: usize,
        winners: Vec<Name>,
        scores: Vec<(Name, f64)>,
        #[serde(default)]
        draw: bool,
    },
    MatchResumed {
        game: GameId,
    },
    MatchCrashed {
        game: GameId,
    },
}
