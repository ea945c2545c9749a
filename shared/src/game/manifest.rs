use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{CommandSpec, Level, OptionSpec};

/// Names a game, such as `quiz`, through all its versions.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct GameId(pub String);

impl From<&str> for GameId {
    fn from(id: &str) -> Self {
        Self(id.to_owned())
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StartRule {
    /// The host starts, once every seat is taken.
    #[default]
    WhenFull,
    /// The host starts, once the game's minimum is there.
    AnyTime,
    /// The match starts by itself when the last seat fills.
    Automatic,
}

/// The key under which a game whose manifest has `teams` finds them among its options.
pub const TEAMS_OPTION: &str = "teams";

/// What a game says about itself: its `manifest.json`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Manifest {
    pub id: GameId,
    pub name: String,
    pub description: String,
    /// For a bundled game, the version of its rules: it changes when old inputs would replay
    /// differently.
    pub version: String,
    pub min_players: u16,
    pub max_players: u16,
    /// The seats of a new room, and the fewest after a switch to this game. The default is
    /// `min_players`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub default_seats: Option<u16>,
    #[serde(default)]
    pub start_rule: StartRule,
    #[serde(default)]
    pub options: Vec<OptionSpec>,
    /// In a room's standings, the scores of its matches add up. Otherwise wins are counted.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub scores_add_up: bool,
    /// The keys of the options that change what a score means, so that a change begins a new leg.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub scoring_options: Vec<String>,
    /// With teams on, the rules' options have `teams`: the number of each seat's team, from 0.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub teams: bool,
    /// The host has no special powers during a match: anyone can stop waiting for a player.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub equal_powers: bool,
    /// The commands that the host may give during a match.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub commands: Vec<CommandSpec>,
    /// A command may come with an argument, which can be any JSON. For bundled games only.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub command_arguments: bool,
    /// Each move comes with how long the timer had been running.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub timed_moves: bool,
    /// The command that ends a match with the results so far. It is given when a match is cut short.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub end_command: Option<String>,
    /// The host runs the game for the others, and so may remove a player during a match.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub run_by_host: bool,
    /// The rules go on without a player who is away, so seats are held for the whole match by default.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub skips_away: bool,
    /// The levels that its bot plays at; none if it has no bot.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub bot_levels: Vec<Level>,
    /// The rules can seat a latecomer, so the host may allow that.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub latecomers: bool,
    /// The game's screen needs only the best five players and the player's own row, so the host
    /// may hide the other names.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub top_five: bool,
    /// Each match is dealt secret items, such as questions. For bundled games only.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub content: Option<ContentSpec>,
    /// The rules keep a [scoresheet](super::Game::scoresheet), so the host can export a match's
    /// results. For bundled games only.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub scoresheet: bool,
    /// The game has a screen made for a projector. Without one, a big screen shows what a watcher
    /// sees.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub big_screen: bool,
    /// The rules have a view for a host who does not play.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub presenter_view: bool,
    /// Each match is dealt secret cards, from the package's deck or the host's own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deck: Option<DeckSpec>,
    /// This manifest's texts in other languages: by language tag, then by the text as it stands here.
    /// The server takes them from the package's `ui/words.json`.
    #[serde(default, skip_serializing_if = "Value::is_null")]
    pub translations: Value,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DeckSpec {
    pub columns: Vec<DeckColumn>,
    /// How many cards a match is dealt.
    pub cards: u16,
    /// The key of the option that chooses among the package's decks by language tag.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub language_option: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DeckColumn {
    pub key: String,
    pub label: String,
}

/// Asks the room to deal each match some secret items from a set that the server holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ContentSpec {
    /// Which kind of set, such as `questions`.
    pub kind: String,
    /// The key of the option that says how many items a match gets.
    pub count_option: String,
    /// The key of the option that shuffles the set.
    pub shuffle_option: String,
}

impl Manifest {
    pub fn command(&self, id: &str) -> Option<&CommandSpec> {
        self.commands.iter().find(|command| command.id == id)
    }

    /// The game's name, and its translations.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let languages = self.translations.as_object().into_iter().flat_map(|all| all.values());
        let translated = languages.filter_map(|texts| texts.get(&self.name)?.as_str());
        [self.name.as_str()].into_iter().chain(translated)
    }

    /// The option and its value that choose the deck in this language, if the game offers that.
    pub fn deck_language(&self, tag: &str) -> Option<(String, Value)> {
        let key = self.deck.as_ref()?.language_option.as_ref()?;
        let option = self.options.iter().find(|option| option.key == *key)?;
        let value = Value::from(tag);
        option.kind.allows(&value).then(|| (key.clone(), value))
    }

    /// The fewest players of a match. Nobody plays alone, whatever a game says.
    pub fn fewest_seats(&self) -> u16 {
        self.min_players.max(2)
    }

    /// The seats that a room gets when it switches to this game with `present` members.
    pub fn seats_for(&self, present: u16) -> u16 {
        present.max(self.fewest_seats()).max(self.default_seats.unwrap_or(0))
    }
}
