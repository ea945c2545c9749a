use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    BotTurn, HostLook, JsonText, Options, Outcome, Phrase, Presence, Scoresheet, Seat, Setup,
    Standing, Step,
};

/// Something that happens to a match. A match can be replayed from its [`Setup`] and its
/// accepted inputs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Input {
    Move {
        seat: Seat,
        action: Value,
        /// Only if the manifest has `timed_moves`.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        elapsed_ms: Option<u64>,
    },
    Leave {
        seat: Seat,
    },
    Join {
        seat: Seat,
    },
    Presence {
        seat: Seat,
        presence: Presence,
    },
    Host {
        is_here: bool,
    },
    TimeUp,
    Command {
        name: String,
        /// Only if the manifest allows this command one.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        argument: Option<Value>,
        /// The host's seat, if they play. Only for a command that is declared with `argument`.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        seat: Option<Seat>,
    },
}

impl Input {
    /// A move that is not timed.
    pub fn play(seat: Seat, action: Value) -> Self {
        Self::Move { seat, action, elapsed_ms: None }
    }

    /// A command with no argument.
    pub fn command(name: impl Into<String>) -> Self {
        Self::Command { name: name.into(), argument: None, seat: None }
    }
}

/// The result of an accepted input.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub step: Step<Phrase>,
    pub turn: u32,
    pub outcome: Option<Outcome>,
}

/// All that everyone may see.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound(deserialize = "V: Deserialize<'de> + Default"))]
pub struct PublicView<V = Value> {
    pub view: V,
    /// One for each seat, in order.
    pub standings: Vec<Standing<V>>,
    /// The seats that are out, each with its place.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub places: Vec<(Seat, u16)>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub draw: bool,
}

impl<V> PublicView<V> {
    pub fn map<W>(self, convert: impl Fn(V) -> W) -> PublicView<W> {
        let standing = |Standing { score, awaited, detail }| Standing {
            score,
            awaited,
            detail: convert(detail),
        };
        let standings = self.standings.into_iter().map(standing).collect();
        PublicView { view: convert(self.view), standings, places: self.places, draw: self.draw }
    }
}

/// The rules broke, and the match cannot go on. The text is for the game's author.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Crash(pub String);

impl fmt::Display for Crash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Crash {}

/// Why an input had no effect.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Failure {
    /// Against the rules, for the game's own reason.
    Refused(Phrase),
    /// Not one of this game's moves at all.
    Malformed,
    /// The match is not waiting for this seat.
    NotAwaited,
    /// The rules threw an exception, and the match is as it was. See [`Match::take_exception`].
    Threw,
    Crashed(Crash),
}

impl From<Crash> for Failure {
    fn from(crash: Crash) -> Self {
        Self::Crashed(crash)
    }
}

/// A game as a room holds it, whether it came with the server or was uploaded.
pub trait Rules: Send + Sync {
    fn start(&self, setup: &Setup) -> Result<(Box<dyn Match>, Progress), Failure>;

    /// Starts a match that has been played before. Rules that are limited by time get more of it
    /// until [`Match::end_replay`], so that a slower machine can replay what a faster one played.
    fn start_replay(&self, setup: &Setup) -> Result<(Box<dyn Match>, Progress), Failure> {
        self.start(setup)
    }

    fn default_options(&self, _content: &[Value]) -> Options {
        Options::new()
    }

    /// The package's deck for a match with these options. Each card is JSON.
    fn deck(&self, _options: &Options) -> Result<Arc<[String]>, Crash> {
        Ok(Arc::default())
    }
}

/// A running match; [`Game`](super::Game) says what each method means. Even the views take
/// `&mut self` and can fail, since they may run uploaded code.
pub trait Match: Send {
    fn apply(&mut self, input: &Input) -> Result<Progress, Failure>;
    fn public_view(&mut self) -> Result<PublicView, Crash>;
    fn seat_view(&mut self, seat: Seat) -> Result<Value, Crash>;
    fn legal_moves(&mut self, seat: Seat) -> Result<Vec<Value>, Crash>;
    fn bot_move(&mut self, turn: BotTurn) -> Result<Option<Value>, Crash>;

    fn public_text(&mut self) -> Result<PublicView<JsonText>, Crash> {
        Ok(self.public_view()?.map(JsonText::from))
    }

    fn has_private_moves(&self) -> bool {
        false
    }

    fn is_awaited(&mut self, seat: Seat) -> Result<bool, Crash> {
        Ok(self.public_text()?.standings.get(seat.index()).is_some_and(|it| it.awaited))
    }

    fn end_replay(&mut self) {}

    /// The latest exception that the match has survived, in words for the game's author.
    fn take_exception(&mut self) -> Option<String> {
        None
    }

    /// The name of the current phase, if the rules have phases. It is for the author's tools.
    fn phase(&self) -> Option<&str> {
        None
    }

    fn waits_for_host(&self) -> bool {
        false
    }

    fn host_view(&mut self, _look: &HostLook) -> Result<Value, Crash> {
        Ok(Value::Null)
    }

    fn pictures(&self) -> Vec<String> {
        Vec::new()
    }

    fn scoresheet(&self) -> Scoresheet {
        Scoresheet::default()
    }
}
