//! Every limit, in one place. `docs/limits.md` lists them for people.
//!
//! Those that concern the server alone are the defaults of its settings.

use std::time::Duration;

pub const KIB: usize = 1024;
pub const MIB: usize = 1024 * KIB;

/// Letters and digits.
pub const NAME_CHARS: usize = 20;
/// With the spaces and punctuation between them.
pub const SHOWN_NAME_CHARS: usize = 2 * NAME_CHARS;
pub const PASSWORD_MIN_CHARS: usize = 6;
pub const PASSWORD_MAX_CHARS: usize = 200;
/// Wrong passwords for one name from one address before each further try has to wait.
pub const FREE_PASSWORD_TRIES: u32 = 5;
/// How long a sign-in lasts without the password.
pub const SIGN_IN_DAYS: u64 = 30;
/// Wrong server passwords from one address, under any names, before tries are rationed.
pub const SERVER_PASSWORD_TRIES: u32 = 1000;
pub const SERVER_PASSWORD_TRIES_PER_SECOND: u32 = 1;
/// Passwords that are being hashed or waiting to be. Enough for a whole school, twice.
pub const PASSWORD_QUEUE: usize = 1000;

pub const CONNECTIONS: usize = 25_000;
pub const ROOMS: usize = 10_000;
/// Uploads that are being checked, each of which may hold a whole unpacked package in memory.
pub const UPLOADS: usize = 4;

pub const STORE_MIB: u64 = 10 * 1024;
/// One player's sets, pictures, uploaded games and hosted matches. The largest set must fit.
pub const PLAYER_STORE_MIB: u64 = 200;
/// What is left free on the disk, for running matches, signing in and deleting.
pub const FREE_DISK_MIB: u64 = 256;
/// Only writes up to this size may use the last tenth of a player's quota or of the store, so that
/// matches can still be saved.
pub const SMALL_WRITE_BYTES: usize = 64 * KIB;

pub const CHAT_LINE_CHARS: usize = 500;
/// Lines that a chat keeps, and shows to whoever arrives.
pub const CHAT_HISTORY: usize = 50;
/// Unanswered invitations of one player.
pub const INVITATIONS: usize = 50;
/// Players who have dropped off, and whose invitations wait for them.
pub const PLAYERS_WITH_KEPT_INVITATIONS: usize = 1000;

/// Rows in one page of the lobby's players or rooms.
pub const LOBBY_PAGE: usize = 200;
/// Rows in one page of a room's members or a match's table.
pub const ROOM_PAGE: usize = 50;
/// Rows of a table that names only the best.
pub const TOP_ROWS: usize = 5;
/// The latest arrivals that a crowded room names beside its first page.
pub const NEWEST_MEMBERS: usize = 12;
pub const BOTS_PER_ROOM: usize = 50;
pub const WATCHERS_PER_ROOM: usize = 1000;
/// Big screens of one room. Opening another disconnects the oldest.
pub const SCREENS_PER_ROOM: usize = 8;
pub const KEPT_OUT_PER_ROOM: usize = 1000;
/// The seats of a room whose players take turns.
pub const SEATS_TAKING_TURNS: u16 = 5000;
pub const ROUND_ROBIN_PLAYERS: usize = 20;
/// Heats in one page: a whole bracket of 64 players.
pub const HEATS_PAGE: usize = 63;
pub const MIN_TEAMS: usize = 2;
pub const MAX_TEAMS: usize = 50;
pub const TEAM_NAME_CHARS: usize = 40;
pub const LINE_UP_GAMES: usize = 30;
/// Matches, byes and adjustments in one room's standings. Later ones do not count.
pub const EVENING_LINES: usize = 500;
/// The same, for the scores in them.
pub const EVENING_SCORES: usize = 100_000;
/// Up to this many readers get each change at once. More get them in batches.
pub const UNBATCHED_READERS: usize = 16;
/// The least time between two batches.
pub const BATCH_INTERVAL: Duration = Duration::from_millis(100);
/// The same, for a lobby of more than one page, and for what a hall's players are sent during a turn.
pub const CROWDED_BATCH_INTERVAL: Duration = Duration::from_secs(1);

/// One message from a client.
pub const MESSAGE_BYTES: usize = 64 * KIB;
pub const MESSAGES_PER_SECOND: u32 = 30;
pub const MESSAGE_BURST: u32 = 100;
/// Output that a socket has not taken yet. Past it, the socket is closed.
pub const UNSENT_BYTES: usize = MIB;
/// A socket that has not entered by then is closed.
pub const TIME_TO_ENTER: Duration = Duration::from_secs(30);
/// How often the server sends a pulse and a ping.
pub const PULSE_INTERVAL: Duration = Duration::from_secs(5);
/// A page that has heard nothing for this long treats the connection as lost.
pub const SERVER_SILENCE: Duration = Duration::from_secs(12);
/// The server closes a socket from which it has heard nothing, not even a pong, for this long.
pub const CLIENT_SILENCE: Duration = Duration::from_secs(20);

/// How long a dropped player's seat is held by default.
pub const GRACE: Duration = Duration::from_secs(120);
/// How long a game that skips players who are away waits for one first. It covers a reload.
pub const WAIT_BEFORE_SKIPPING: Duration = Duration::from_secs(10);
/// How long the others must wait before they can stop waiting.
pub const STOP_WAITING_DELAY: Duration = Duration::from_secs(20);
/// How long seats are held for the whole match while nobody at all is connected.
pub const DESERTED_ROOM: Duration = Duration::from_secs(3600);
/// The most inputs that bots get to finish a match, after all its people were knocked out and left.
pub const PLAY_OUT_INPUTS: usize = 2000;
/// Requests of one player that can wait for a busy room.
pub const WAITING_REQUESTS: usize = 16;

/// Well below the 128 levels that the parser reads, so that a message still fits inside another.
pub const MESSAGE_DEPTH: usize = 100;
/// The JSON of one move, or of a command's argument.
pub const MOVE_BYTES: usize = 16 * KIB;
/// One seat's moves that an uploaded game has refused, which are stored too.
pub const REFUSED_MOVES_BYTES: usize = MIB;
/// All the inputs of one match.
pub const JOURNAL_BYTES: usize = 128 * MIB;
/// How long an interrupted match is kept, from the restart.
pub const TIME_TO_RESUME: Duration = Duration::from_secs(3600);
/// For working out one step of a replay.
pub const TIME_TO_REPLAY: Duration = Duration::from_secs(60);
/// A replay step that takes longer moves to the queue for slow ones.
pub const QUICK_REPLAY: Duration = Duration::from_millis(250);
/// Players' requests that use the store at once. Its other connections are left for entering.
pub const STORE_REQUESTS: usize = 2;
/// One client's store requests that can be queued.
pub const WAITING_STORE_REQUESTS: usize = 100;
pub const HISTORY_PAGE: usize = 20;
pub const LEADERBOARD_ROWS: usize = 50;

pub const QUESTION_FILE_BYTES: usize = 5 * MIB;
pub const QUESTIONS_PER_FILE: usize = 10_000;
pub const QUESTION_CHARS: usize = 1000;
pub const QUESTION_FILE_UNPACKED_BYTES: usize = 20 * MIB;
/// Lines or rows that are not blank.
pub const QUESTION_FILE_ROWS: usize = 100_000;
pub const QUESTION_FILE_CELLS: usize = 500_000;
pub const QUESTION_FILE_SHEETS: usize = 50;
/// Elements or values within one another, in XML and JSON.
pub const QUESTION_FILE_DEPTH: usize = 32;
pub const QUESTION_UNIT_CHARS: usize = 20;
pub const MIN_CHOICES: usize = 2;
pub const MAX_CHOICES: usize = 8;
pub const CHOICE_CHARS: usize = 300;
/// What a player types, and each text that is right.
pub const TYPED_ANSWER_CHARS: usize = 100;
/// The texts that are right beside a question's answer.
pub const OTHER_ANSWERS: usize = 20;
pub const QUESTION_SECONDS: u32 = 3600;
pub const QUESTION_POINTS: u32 = 10;
pub const ROUND_TITLE_CHARS: usize = 100;
pub const EXPLANATION_CHARS: usize = 1000;
pub const PICTURE_DESCRIPTION_CHARS: usize = 300;
/// What a host gives or takes at once.
pub const ADJUSTED_POINTS: u32 = 100_000;
pub const ADJUSTMENT_REASON_CHARS: usize = 100;
/// A set's JSON, which takes more than the file that it was read from.
pub const SET_BYTES: usize = 6 * MIB;
/// The largest set as a spreadsheet, which has a cell for every field that any question uses.
pub const SET_FILE_BYTES: usize = SET_BYTES + MIB;
/// Memory for files, sets and results that are being uploaded or downloaded.
pub const SET_BUFFER_BYTES: usize = 128 * MIB;
/// Files that are being read or written, each on a thread.
pub const SET_JOBS: usize = 2;
pub const TIME_TO_UPLOAD_SET: Duration = Duration::from_secs(300);
pub const SETS_PAGE: usize = 20;
/// The latest matches whose results a host is offered.
pub const HOSTED_MATCHES: usize = 50;
/// The guests whose keys a browser keeps.
pub const KEPT_GUESTS: usize = 16;
pub const SETS_PER_ACCOUNT: usize = 100;
pub const SET_TITLE_CHARS: usize = 60;
/// A host's own set up to this size always fits in their room.
pub const ROOM_OWN_SET_BYTES: usize = 16 * KIB;
/// The larger ones that all rooms hold together.
pub const ROOM_SETS_BYTES: usize = 256 * MIB;

/// A picture before the host's browser scales it.
pub const CHOSEN_PICTURE_BYTES: usize = 20 * MIB;
pub const CHOSEN_PICTURE_MEGAPIXELS: usize = 120;
/// A picture as it is stored, and its longer side.
pub const PICTURE_BYTES: usize = 500_000;
pub const PICTURE_PIXELS: usize = 1600;
pub const PICTURES_PER_SET: usize = 200;
/// A set's export, with all its pictures.
pub const SET_ZIP_BYTES: usize = 105 * MIB;
const _: () = assert!(SET_BYTES + PICTURES_PER_SET * (PICTURE_BYTES + KIB) <= SET_ZIP_BYTES);
/// How long a picture is kept that no set, room or match uses.
pub const UNUSED_PICTURE: Duration = Duration::from_hours(1);
/// Memory for pictures that are being downloaded.
pub const PICTURE_BUFFER_BYTES: usize = 64 * MIB;
/// Pictures that a page keeps after it has fetched them.
pub const CACHED_PICTURES: usize = PICTURES_PER_SET;

pub const PACKAGE_BYTES: usize = 10 * MIB;
pub const PACKAGE_UNPACKED_BYTES: usize = 40 * MIB;
pub const PACKAGE_FILES: usize = 500;
pub const PACKAGE_PATH_BYTES: usize = 255;
pub const MANIFEST_BYTES: usize = 16 * KIB;
/// A game's id, an option's key or a command.
pub const GAME_ID_CHARS: usize = 40;
pub const GAME_NAME_CHARS: usize = 40;
pub const GAME_DESCRIPTION_CHARS: usize = 500;
pub const GAME_VERSION_CHARS: usize = 20;
/// The label of an option or a choice.
pub const GAME_LABEL_CHARS: usize = 60;
/// A game's options, its commands, and the choices of one option.
pub const GAME_LIST_ITEMS: usize = 20;
pub const GAME_PLAYERS: u16 = 1000;
/// An uploaded game's *How to play*.
pub const HOW_TO_STEPS: usize = 6;
pub const HOW_TO_STEP_CHARS: usize = 300;
pub const HOW_TO_FILE_BYTES: usize = 64 * KIB;
/// An uploaded game's `ui/words.json`.
pub const GAME_WORDS_BYTES: usize = 256 * KIB;
/// A picture that a game's page offers to save, and how many a player can be made to decline.
pub const OFFERED_PICTURE_BYTES: usize = 8 * MIB;
pub const DECLINED_PICTURES_PER_MINUTE: usize = 3;
pub const DECK_COLUMNS: usize = 6;
pub const DECK_CARDS: usize = 5000;
/// The cards that one match is dealt.
pub const DEALT_CARDS: usize = 200;
/// One column of one card.
pub const CARD_CHARS: usize = 300;
/// The JSON of a host's deck, or of all the decks of one package.
pub const DECK_BYTES: usize = 4 * MIB;
/// The decks in which a room remembers how far it has got.
pub const DECKS_REMEMBERED: usize = 32;
/// A host's own question set and decks in one room. Another replaces the oldest.
pub const OWN_SETS_PER_ROOM: usize = 8;
pub const GAMES_PER_ACCOUNT: usize = 20;
pub const TIME_TO_UPLOAD: Duration = Duration::from_secs(300);
pub const REVIEW_CHARS: usize = 500;
pub const REVIEWS_PAGE: usize = 20;
/// All games' manifests, and those of one account.
pub const CATALOGUE_BYTES: usize = 8 * MIB;
pub const CATALOGUE_SHARE_BYTES: usize = 64 * KIB;
pub const CATALOGUE_PAGE: usize = 20;
/// Memory for packages that are being uploaded or downloaded.
pub const DOWNLOADS_BYTES: usize = 256 * MIB;
/// Memory that every match of an uploaded game is guaranteed. It takes any more from a shared pool.
pub const RULES_OWN_MEMORY_BYTES: usize = MIB;
pub const RULES_POOLED_MEMORY_BYTES: usize = 1024 * MIB;
/// Events of an uploaded game that the server logs from one step.
pub const LOGGED_EVENTS: usize = 20;
pub const RULES_MEMORY_BYTES: usize = 32 * MIB;
/// About 10 ms of work.
pub const RULES_FUEL_PER_CALL: u64 = 10_000_000;
pub const RULES_OUTPUT_BYTES: usize = 256 * KIB;
/// The limit for all seats' views of one state together. Otherwise 1,000 seats would get 1,000
/// times a call's limit.
pub const SEAT_VIEWS_FUEL: u64 = 50_000_000;
pub const SEAT_VIEWS_BYTES: usize = 2 * MIB;
/// Arrays and objects within one another.
pub const RULES_OUTPUT_DEPTH: usize = 32;
pub const RULES_INPUT_DEPTH: usize = 16;
pub const RULES_TABLE_ENTRIES: usize = 10_000;
/// `rules.js` and all that it imports.
pub const JAVASCRIPT_SOURCE_BYTES: usize = MIB;
/// Processor time for an input with all its views, or for a bot's move.
pub const JAVASCRIPT_CALL_CPU: Duration = Duration::from_millis(100);
/// Processor time to load the rules and start a match.
pub const JAVASCRIPT_START_CPU: Duration = Duration::from_millis(400);
/// A replay gets this many times as much.
pub const JAVASCRIPT_REPLAY_FACTOR: u32 = 5;
/// Time on the clock, after which the server kills a child that has neither answered nor stopped itself.
pub const JAVASCRIPT_DEADLINE: Duration = Duration::from_secs(10);
/// An input's events and all its views.
pub const JAVASCRIPT_ANSWER_BYTES: usize = 3 * MIB;
/// The different exceptions of one match that its game's author is shown.
pub const REPORTED_EXCEPTIONS: usize = 3;
