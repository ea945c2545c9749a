use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Bot, Options, Scoresheet, Sight, Step};

/// A player's position in a match, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Seat(pub u16);

impl Seat {
    /// The seats of a match of `count` players, in order.
    pub fn all(count: usize) -> impl Iterator<Item = Seat> + Clone {
        (0..=u16::MAX).take(count).map(Seat)
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// All that a match starts from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup<O = Options> {
    /// How many play from the start; always within the manifest's range.
    pub seats: u16,
    /// Public. Every option of the manifest is present and within its range.
    pub options: O,
    /// Secret: the items dealt to this match, such as its questions.
    #[serde(default)]
    pub content: Vec<Value>,
    pub seed: u64,
    /// Public. In seat order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub bots: Vec<Bot>,
}

/// What everyone may know about one seat. The room ranks and pages these, so a game never has
/// to put a list of players in its view.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standing<D = Value> {
    /// Higher is better.
    pub score: f64,
    /// Whether the match is waiting for this seat.
    pub awaited: bool,
    #[serde(default)]
    pub detail: D,
}

/// How a match ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// In seat order. If there are several, they share the win.
    pub winners: Vec<Seat>,
    /// How many items of the content were shown. The room's next match goes on after them.
    #[serde(default)]
    pub content_used: usize,
}

impl Outcome {
    pub fn won_by(winners: impl IntoIterator<Item = Seat>) -> Self {
        Self { winners: winners.into_iter().collect(), content_used: 0 }
    }
}

/// Whether a seat's player is connected, for a game whose manifest has `skips_away`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Presence {
    #[default]
    Here,
    /// They keep their seat and score, and the match should not wait for them.
    Away,
    /// The same, but if the match ends before they are back, they have left it and cannot win.
    LongAway,
}

/// The host asks for what only they may see.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HostLook {
    /// From the host's page, in a form that is the game's own.
    pub query: Value,
    /// The host has no seat, and so may be shown what would help a player.
    pub is_presenter: bool,
}

/// A game's rules; a value of this type is one match.
///
/// The state is never sent anywhere: players get only what the three view methods and the events
/// hand out, so whatever is left out of those is secret.
///
/// The room never passes on a seat that is not in the match, anything from a seat that has left,
/// a move for an earlier [`turn`](Game::turn), or anything once there is an outcome.
pub trait Game: Sized + Send + 'static {
    /// A struct with a field for each option of the manifest.
    type Options: DeserializeOwned;
    type Move: Serialize + DeserializeOwned;
    /// An enum of what can happen. See [`Phrase`](super::Phrase) for how it is worded.
    type Event: Serialize;
    /// An enum of the reasons to refuse a move, or a `String` with the sentence itself.
    type Refusal: Serialize;
    /// What everyone sees, watchers too.
    type View: Serialize;
    /// What one seat alone sees.
    type SeatView: Serialize;
    /// What everyone sees about one seat, beside its score.
    type Detail: Serialize;

    fn start(setup: Setup<Self::Options>) -> Result<(Self, Step<Self::Event>), Self::Refusal>;

    /// What a whole set of content gives the options that the host leaves at their defaults.
    fn default_options(_content: &[Value]) -> Options {
        Options::new()
    }

    /// Makes a move. A refusal must leave the match as it was.
    fn play(&mut self, seat: Seat, action: Self::Move) -> Result<Step<Self::Event>, Self::Refusal>;

    /// In place of `play`, if the manifest has `timed_moves`. `elapsed_ms` is how long the timer
    /// had been running, without pauses, or 0 if there is none.
    fn play_timed(
        &mut self,
        seat: Seat,
        action: Self::Move,
        _elapsed_ms: u64,
    ) -> Result<Step<Self::Event>, Self::Refusal> {
        self.play(seat, action)
    }

    /// Whether a move that does not end the turn changes nothing but the mover's own view and
    /// whether they are awaited. The room then rebuilds nothing else. For bundled games only.
    fn has_private_moves(&self) -> bool {
        false
    }

    /// The seat's player has left for good.
    fn leave(&mut self, seat: Seat) -> Step<Self::Event>;

    /// A latecomer takes `seat`, the next after the last. Only if the manifest has `latecomers`.
    fn join(&mut self, _seat: Seat) -> Step<Self::Event> {
        Step::new()
    }

    /// The seat's player is away, or back. Only if the manifest has `skips_away`.
    fn presence(&mut self, _seat: Seat, _presence: Presence) -> Step<Self::Event> {
        Step::new()
    }

    /// Whether this match is told of its host, by `host_presence`. It is asked once, at the start.
    fn waits_for_host(&self) -> bool {
        false
    }

    /// The host is there, or no longer is. A match starts with none, and a script never has one.
    fn host_presence(&mut self, _is_here: bool) -> Step<Self::Event> {
        Step::new()
    }

    /// The timer that a [`Step`] set has run out.
    fn time_up(&mut self) -> Step<Self::Event>;

    /// The host gives one of the commands that the manifest declares.
    fn command(&mut self, _name: &str) -> Result<Step<Self::Event>, Self::Refusal> {
        Ok(Step::new())
    }

    /// In place of `command`, if the manifest has `command_arguments` and the host gave one.
    fn command_with(
        &mut self,
        name: &str,
        _argument: &Value,
    ) -> Result<Step<Self::Event>, Self::Refusal> {
        self.command(name)
    }

    /// In place of both, when a command that the manifest declares with `argument` comes with one,
    /// or from a host who plays. `by` is then the host's seat.
    fn command_by(
        &mut self,
        name: &str,
        argument: &Value,
        _by: Option<Seat>,
    ) -> Result<Step<Self::Event>, Self::Refusal> {
        self.command_with(name, argument)
    }

    /// Numbers the round or turn. It must change whenever a move that was chosen before would
    /// mean something else, and must not change while players move at the same time.
    fn turn(&self) -> u32;

    fn view(&self) -> Self::View;

    fn seat_view(&self, seat: Seat) -> Self::SeatView;

    fn standing(&self, seat: Seat) -> Standing<Self::Detail>;

    /// What a host who does not play sees. Only if the manifest has `presenter_view`.
    fn presenter_view(&self) -> impl Serialize {}

    /// What the host alone is shown, when their page asks. For bundled games only.
    fn host_view(&self, look: &HostLook) -> Value {
        let view = look.is_presenter.then(|| self.presenter_view());
        serde_json::to_value(view).unwrap_or_default()
    }

    /// The hashes of the content's pictures that everyone in the room may fetch now.
    fn pictures(&self) -> Vec<String> {
        Vec::new()
    }

    /// The place, from 1, of a seat that is out. It ranks behind those who are still in, whatever
    /// the scores, and is kept if its player then leaves.
    fn place(&self, _seat: Seat) -> Option<u16> {
        None
    }

    /// Whether the result is a draw between the winners. A tie between all who stayed is always one.
    fn is_draw(&self) -> bool {
        false
    }

    /// Some moves that `play` would accept now, at least one if the seat is awaited. Random
    /// testing picks among them.
    fn legal_moves(&self, seat: Seat) -> Vec<Self::Move>;

    /// `Some` once the match is over.
    fn outcome(&self) -> Option<Outcome>;

    /// The move of a bot whose seat is awaited. Only if the manifest has `bot_levels`.
    fn bot(_sight: Sight<Self>) -> Option<Self::Move> {
        None
    }

    /// For the host's report. Only if the manifest has `scoresheet`.
    fn scoresheet(&self) -> Scoresheet {
        Scoresheet::default()
    }
}
