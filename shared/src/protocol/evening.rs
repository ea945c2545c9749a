//! What a room keeps over its matches: standings, teams, a line-up, and whose turn it is.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::SetSummary;
use crate::game::{GameId, Manifest, Options};
use crate::ids::{EntrantId, ItemId, MatchNumber, PlayerId};
use crate::limits::{ROUND_ROBIN_PLAYERS, SEATS_TAKING_TURNS};
use crate::look::Look;

/// A player, a bot, or with teams on a team.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StandingRow {
    pub id: EntrantId,
    pub name: String,
    pub points: f64,
    /// From 1; equal points share a rank.
    pub rank: usize,
    /// Their total in each leg; `None` for one that they did not play in.
    pub totals: Vec<Option<f64>>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub bot: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub look: Option<Look>,
}

/// All of an evening but its standings.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct EveningView {
    pub legs: Vec<LegRow>,
    /// The latest page of the matches that were counted, struck ones included.
    pub matches: BTreeMap<MatchNumber, CountedMatch>,
    /// The latest page, oldest first.
    pub adjustments: Vec<AdjustedPoints>,
    /// Empty while teams are off.
    pub teams: Vec<TeamRow>,
    /// What is still to come after the room's present game.
    pub line_up: Vec<LineUpRow>,
    /// While more are present than the game seats, and until the last heat's result is closed.
    pub heats: Option<Heats>,
    /// A match of the room's present game has ended since the room switched to it.
    pub is_played: bool,
    /// The host has ended the evening. Its champions have rank 1 in the standings.
    pub is_over: bool,
}

/// Matches of one game and one way of scoring, in a row.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LegRow {
    pub game: GameId,
    /// The game's name, which the reader's page of the catalogue may lack.
    pub title: String,
    pub matches: usize,
    /// Its totals are sums of scores. Otherwise they count wins.
    pub adds_up: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CountedMatch {
    pub game: GameId,
    pub title: String,
    /// The first few who had the most points in it.
    pub best: Vec<String>,
    pub struck: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AdjustedPoints {
    /// An index into the legs.
    pub leg: usize,
    pub name: String,
    pub points: f64,
    pub reason: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TeamRow {
    pub id: EntrantId,
    pub name: String,
    /// The people and bots who are in it.
    pub size: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LineUpRow {
    pub id: ItemId,
    pub game: GameId,
    pub title: String,
    pub options: Options,
    /// How to take turns, if more are present than the game seats by then.
    pub turns: Option<Turns>,
    /// The host's own questions or cards for it.
    pub set: Option<SetSummary>,
}

/// How a room plays a game that seats fewer than are present.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Turns {
    EveryoneOnce,
    /// For a game of two, like the next.
    RoundRobin,
    KnockOut,
}

impl Turns {
    /// Those that the game can be played in, the default first.
    pub fn offered_for(game: &Manifest) -> &'static [Self] {
        if game.max_players == 2 {
            &[Self::KnockOut, Self::RoundRobin, Self::EveryoneOnce]
        } else {
            &[Self::EveryoneOnce]
        }
    }

    pub fn default_for(game: &Manifest) -> Self {
        Self::offered_for(game)[0]
    }

    /// How many seats a room for the game can have, with or without taking turns.
    pub fn most_seats(turns: Option<Self>, game: &Manifest) -> u16 {
        match turns {
            None => game.max_players,
            Some(Self::RoundRobin) => ROUND_ROBIN_PLAYERS as u16,
            Some(Self::EveryoneOnce | Self::KnockOut) => SEATS_TAKING_TURNS,
        }
    }

    pub fn check(self, game: &Manifest, present: u16) -> Result<(), EveningError> {
        if !Self::offered_for(game).contains(&self) {
            Err(EveningError::OnlyForTwo { game: game.id.clone() })
        } else if self == Self::RoundRobin && usize::from(present) > ROUND_ROBIN_PLAYERS {
            Err(EveningError::TooManyForRoundRobin { max: ROUND_ROBIN_PLAYERS })
        } else {
            Ok(())
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Heats {
    pub turns: Turns,
    pub total: usize,
    /// A knock-out's last round is its final. A round robin has rounds too.
    pub rounds: usize,
    /// All of them by number, from 0, or if there are many the page around the current one.
    pub rows: BTreeMap<usize, HeatRow>,
    /// The one that is running, or else is next. `None` once all are over.
    pub current: Option<usize>,
}

/// In a knock-out, heats 2n and 2n + 1 of one round feed heat n of the next.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HeatRow {
    /// From 0.
    pub round: usize,
    /// Those who are known so far. A heat that is over with only one was a bye.
    pub players: Vec<String>,
    pub is_over: bool,
    pub winners: Vec<String>,
}

/// Between matches only, apart from the first. All but the first two are the host's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EveningRequest {
    /// One page, best first.
    ListStandings {
        offset: usize,
    },
    PickTeam {
        team: EntrantId,
    },
    /// No teams turns them off. Whoever has no team when a match starts joins the smallest.
    SetTeams {
        teams: Vec<TeamDraft>,
    },
    /// Shares everyone out evenly, at random.
    DealTeams,
    MoveToTeam {
        player: PlayerId,
        team: EntrantId,
    },
    /// Takes a match out of the standings, or puts it back.
    Strike {
        #[serde(rename = "match")]
        number: MatchNumber,
        struck: bool,
    },
    /// Adds to a row's total in one leg, which is named by its index.
    Adjust {
        leg: usize,
        entrant: EntrantId,
        points: f64,
        reason: String,
    },
    /// Clears the standings. The teams and the line-up stay.
    StartAfresh,
    /// Adds a game at the end of the line-up, or with `item` changes one. Its questions or cards
    /// go by the room's usual routes, with `?item=ID`.
    LineUp {
        #[serde(default)]
        item: Option<ItemId>,
        game: GameId,
        #[serde(default)]
        options: Options,
        #[serde(default)]
        turns: Option<Turns>,
    },
    MoveItem {
        item: ItemId,
        to: usize,
    },
    RemoveItem {
        item: ItemId,
    },
    /// Switches to a game of the line-up, usually the first, and takes it off the list.
    PlayItem {
        item: ItemId,
    },
    /// Crowns the champions. Starting another match takes the same evening up again.
    End,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TeamDraft {
    /// With its id, a team keeps its points and members under a new name.
    #[serde(default)]
    pub id: Option<EntrantId>,
    pub name: String,
}

/// Each is worded by `evening-refusal-CODE` in the catalogue.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EveningError {
    TeamCount { min: usize, max: usize },
    TeamNameLength { max: usize },
    TeamNameTwice { name: String },
    NoSuchTeam,
    NoSuchMatch,
    NotInLeg,
    PointsOutOfRange { max: u32 },
    ReasonLength { max: usize },
    Full,
    LineUpFull { max: usize },
    NoSuchItem,
    NoStandings,
    OnlyForTwo { game: GameId },
    TooManyForRoundRobin { max: usize },
}
