use serde::{Deserialize, Serialize};

use super::{EveningError, PackageError, SetError};
use crate::game::{GameId, Phrase};
use crate::name::Name;
use crate::picture::PictureError;

/// Why a request changed nothing. Each is worded by `refusal-CODE` in the catalogue.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    /// Not JSON, not a known request, or a field is wrong. `detail` is for programmers.
    Malformed {
        detail: String,
    },
    MessageTooLarge {
        max_kib: usize,
    },
    TooFast {
        per_second: u32,
    },
    HelloFirst,
    ProtocolUnknown {
        supported: u32,
    },
    /// The server's own fault; its log has the cause.
    ServerError,
    /// The server's database or another of its machines is out of reach. A hello is then refused
    /// too, and the socket closed.
    Unavailable,
    /// The answer to a hello, after which the socket is closed.
    ServerFull {
        max: usize,
    },
    PasswordQueueFull {
        max: usize,
    },
    TooManyRooms {
        max: usize,
    },

    GuestsOff,
    RegistrationOff,
    ServerPasswordNeeded,
    WrongServerPassword,
    ChatOff,
    Muted,
    Banned,
    LastOperator,
    OnlyOperatorCreatesRooms,
    OnlyOperatorInvites,
    OnlyOperatorUploads,
    UploadsOff,

    UnknownSetting {
        key: String,
    },
    BadSetting {
        key: String,
        expected: String,
    },
    /// The setting `by` is of no use without the setting `key`.
    SettingNeeded {
        key: String,
        by: String,
    },
    /// `by` is the flag or variable that outranks the file.
    SettingPinned {
        key: String,
        by: String,
    },
    SettingNeedsRestart {
        key: String,
    },
    SettingsNotSaved {
        reason: String,
    },
    PortTaken {
        port: u16,
    },
    PortUnusable {
        port: u16,
        reason: String,
    },

    NotEntered,
    AlreadyEntered,
    NameEmpty,
    NameTooLong {
        max: usize,
    },
    NameNotLettersOrDigits,
    NameOnline {
        name: Name,
    },
    NameRegistered {
        name: Name,
    },
    /// To someone who registers.
    NameTaken {
        name: Name,
    },
    NoSuchAccount {
        name: Name,
    },
    WrongPassword,
    PasswordLength {
        min: usize,
        max: usize,
    },
    TooManyTries {
        seconds: u64,
    },
    TokenExpired,
    /// Entering again with `take_over` is *Continue here*.
    SignedInElsewhere {
        name: Name,
    },

    ChatEmpty,
    ChatTooLong {
        max: usize,
    },

    NoSuchGame,
    SeatsOutOfRange {
        min: u16,
        max: u16,
    },
    FewerSeatsThanMembers {
        present: u16,
    },
    UnknownOption {
        key: String,
    },
    OptionOutOfRange {
        label: String,
        min: i64,
        max: i64,
    },
    OptionNotAChoice {
        label: String,
    },

    NoSuchRoom,
    RoomClosed,
    RoomFull,
    AlreadyInRoom,
    NotInRoom,
    NotHost,
    NoSuchMember,
    NotYourself,
    RoomLocked,
    KeptOut,
    RoomChatOff,
    /// The game gives its host no powers of their own during a match.
    EqualPowers,
    NameInRoom {
        name: Name,
    },
    StagingUnsupported {
        game: GameId,
    },
    TooManyKeptOut {
        max: usize,
    },
    NoSuchScreen,
    TooManyWatchers {
        max: usize,
    },
    NotWatching,
    OnlyWatching,
    NoBot {
        game: GameId,
    },
    TooManyBots {
        max: usize,
    },
    /// It is an [`EveningError`], worded by `evening-refusal-CODE`.
    Evening(Phrase),
    /// The room is stored, and its host has not resumed it yet.
    RoomAwaitsHost {
        host: Name,
    },
    /// Worded by `set-CODE`.
    Set(SetError),
    /// Worded by `picture-CODE`.
    Picture(PictureError),

    RoomBusy {
        max: usize,
    },
    NoSeatHeld,
    NotAway,
    WaitLonger {
        name: Name,
        seconds: u64,
    },

    NobodyInvited,
    PlayerOffline,
    PlayerBusy {
        name: Name,
    },
    TooManyInvitations {
        name: Name,
        max: usize,
    },
    NoSuchInvitation,

    MatchRunning,
    SeatsEmpty {
        taken: u16,
        seats: u16,
    },
    TooFewPlayers {
        min: u16,
    },
    NotAllReady {
        name: Name,
    },
    WrongPackage,
    GameRemoved,
    /// An uploaded file is not a valid game. It is a [`PackageError`], worded by `package-CODE`. A page
    /// only shows it, and is smaller without that type's reader.
    Package(Phrase),

    AccountNeeded,
    UploadInProgress,
    CatalogueFull {
        max_kib: usize,
    },
    CatalogueShareUsed {
        max_kib: usize,
    },
    TooManyWaiting {
        max: usize,
    },
    NotYourGame {
        id: GameId,
    },
    TooManyGames {
        max: usize,
    },
    DescriptionLength {
        max: usize,
    },
    NotPlayedYet {
        game: GameId,
    },
    StarsOutOfRange,
    CommentTooLong {
        max: usize,
    },

    NoMatch,
    NotPlaying,
    Paused,
    NoCountdown,
    OnlyTopFive,
    /// The move was for an earlier match, round or turn.
    TooLate,
    MalformedMove,
    NotAwaited,
    /// Rules in JavaScript threw an exception. The match is as it was.
    RulesThrew,
    TooManyRefusedMoves {
        max_kib: usize,
    },
    MoveTooLarge {
        max_kib: usize,
    },
    /// The store failed, so the move was undone.
    NotSaved,
    /// What the player's sets, games and hosted matches take of the store.
    StorageShareUsed {
        max_mib: u64,
    },
    /// The store has reached its budget, or its disk is nearly full.
    StorageFull,
    NoSuchMatch,
    CannotReplay,
    ReplayTooSlow,
    UnknownCommand,
    GameCrashed,
    /// Worded by `GAME-refusal-CODE`; an uploaded game gives the sentence itself.
    Game {
        game: GameId,
        reason: Phrase,
    },
}

impl From<PackageError> for Refusal {
    fn from(error: PackageError) -> Self {
        Self::Package(Phrase::of_code(&error))
    }
}

impl From<EveningError> for Refusal {
    fn from(error: EveningError) -> Self {
        Self::Evening(Phrase::of_code(&error))
    }
}

impl From<PictureError> for Refusal {
    fn from(error: PictureError) -> Self {
        Self::Picture(error)
    }
}
