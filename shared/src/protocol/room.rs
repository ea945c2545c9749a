use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{EveningView, GameRef, Moderation, Page, Policy, Refusal, Staging, StandingRow, Turns};
use crate::chat::Chat;
use crate::game::{Level, Manifest, Options, StartRule};
use crate::ids::{EntrantId, PlayerId, RoomCode, RoomId};
use crate::look::Look;
use crate::name::Name;

/// A room, the same for all its members.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomView {
    pub id: RoomId,
    pub code: RoomCode,
    pub host: PlayerId,
    pub host_name: Name,
    /// The version that the next match uses.
    pub game: GameRef,
    pub settings: RoomSettings,
    pub moderation: Moderation,
    /// The host's own set of content, if it has replaced the server's.
    pub set: Option<SetSummary>,
    /// The people who hold a seat, longest present first.
    pub members: Page<PlayerId, MemberRow>,
    /// The last few to come who are not on that page, by their `arrival`.
    pub newest: BTreeMap<u64, Name>,
    pub bots: Vec<BotRow>,
    /// How many are there with no seat, apart from a presenter.
    pub watchers: usize,
    /// The best, by their position from 0.
    pub standings: Page<usize, StandingRow>,
    pub evening: EveningView,
    /// How many players have asked for another match.
    pub again: usize,
    /// How many members hold the game.
    pub ready: usize,
    /// The players whose connection has dropped, and a presenter whose has.
    pub away: Page<PlayerId, Away>,
    /// Otherwise only the host can.
    pub anyone_may_stop_waiting: bool,
    pub playing: bool,
    pub chat: Chat,
}

impl RoomView {
    /// The seats that people and bots hold.
    pub fn taken(&self) -> usize {
        self.members.total + self.bots.len()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SetSummary {
    pub title: String,
    pub items: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BotRow {
    pub name: Name,
    pub level: Level,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub team: Option<EntrantId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MemberRow {
    pub name: Name,
    /// Rises with each arrival. Seats are dealt in this order.
    pub arrival: u64,
    /// Whether they hold the room's game.
    pub ready: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub look: Option<Look>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub team: Option<EntrantId>,
}

/// Times are by the server's clock.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Away {
    pub name: Name,
    pub since: u64,
    /// When the seat is given up; `None` while it is held for the whole match.
    pub until: Option<u64>,
}

/// How long the seat of a player whose connection has dropped is held.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Grace {
    None,
    #[default]
    TwoMinutes,
    WholeMatch,
}

impl Grace {
    /// What a new room for this game starts with.
    pub fn default_for(manifest: &Manifest, policy: &Policy) -> Self {
        if manifest.skips_away && !policy.outranks_games_grace {
            Self::WholeMatch
        } else {
            policy.grace
        }
    }

    /// This choice after a change of game: the new game's default, unless the host had picked it.
    pub fn after_switch(self, old: &Manifest, new: &Manifest, policy: &Policy) -> Self {
        if self == Self::default_for(old, policy) { Self::default_for(new, policy) } else { self }
    }
}

/// What the host decides, apart from the game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomSettings {
    pub seats: u16,
    pub public: bool,
    pub start_rule: StartRule,
    /// Left out of a request, the default for the game. A room always has one.
    #[serde(default)]
    pub grace: Option<Grace>,
    #[serde(default)]
    pub staging: Staging,
    /// With this the room may have more seats than its game. It is filled in when more are present
    /// than the game seats.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub turns: Option<Turns>,
    /// Options left out take their defaults.
    #[serde(default)]
    pub options: Options,
}

impl RoomSettings {
    /// A playable public room for a game and its `present` members.
    pub fn defaults(manifest: &Manifest, present: u16) -> Self {
        let options = manifest.options.iter();
        Self {
            seats: manifest.seats_for(present),
            public: true,
            start_rule: manifest.start_rule,
            grace: None,
            staging: Staging::default(),
            turns: None,
            options: options.map(|spec| (spec.key.clone(), spec.kind.default_value())).collect(),
        }
    }

    pub fn with_grace_filled_in(self, manifest: &Manifest, policy: &Policy) -> Self {
        Self { grace: self.grace.or(Some(Grace::default_for(manifest, policy))), ..self }
    }

    /// The settings with every option filled in, if they suit the game and the members present.
    pub fn checked(mut self, manifest: &Manifest, present: u16) -> Result<Self, Refusal> {
        let min = manifest.fewest_seats();
        if present > manifest.max_players {
            self.turns.get_or_insert(Turns::default_for(manifest));
        }
        self.turns.map_or(Ok(()), |turns| turns.check(manifest, present))?;
        let max = Turns::most_seats(self.turns, manifest);
        if !(min..=max).contains(&self.seats) {
            return Err(Refusal::SeatsOutOfRange { min, max });
        }
        if self.seats < present {
            return Err(Refusal::FewerSeatsThanMembers { present });
        }
        let Staging { latecomers, top_five, .. } = self.staging;
        if (latecomers && !manifest.latecomers) || (top_five && !manifest.top_five) {
            return Err(Refusal::StagingUnsupported { game: manifest.id.clone() });
        }
        let declared = |key: &String| manifest.options.iter().any(|spec| spec.key == *key);
        if let Some(key) = self.options.keys().find(|key| !declared(key)) {
            return Err(Refusal::UnknownOption { key: key.clone() });
        }
        for spec in &manifest.options {
            let value = self.options.entry(spec.key.clone());
            if !spec.kind.allows(value.or_insert_with(|| spec.kind.default_value())) {
                let label = spec.label.clone();
                return Err(match spec.kind.range() {
                    Some((min, max)) => Refusal::OptionOutOfRange { label, min, max },
                    None => Refusal::OptionNotAChoice { label },
                });
            }
        }
        Ok(self)
    }
}
