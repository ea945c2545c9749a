//! What a host decides beyond the game, and what only they are shown.

use serde::{Deserialize, Serialize};

use super::{Page, StandingRow};
use crate::game::Manifest;
use crate::ids::{EntrantId, PlayerId, ScreenKey};
use crate::name::Name;

/// Settings for hosting a large audience. All are off by default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Staging {
    /// The host only presents: they take no seat, and no player ever replaces them.
    pub presenter: bool,
    /// Whoever comes in during a match joins it. The game's manifest must have `latecomers`.
    pub latecomers: bool,
    /// The table names the best five alone. The game's manifest must have `top_five`.
    pub top_five: bool,
}

impl Staging {
    /// As much of it as the game allows.
    pub fn kept_for(self, game: &Manifest) -> Self {
        Self {
            latecomers: self.latecomers && game.latecomers,
            top_five: self.top_five && game.top_five,
            ..self
        }
    }
}

/// What the host can switch at any moment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Moderation {
    /// Nobody new comes in.
    pub locked: bool,
    pub chat_off: bool,
    /// Whoever comes in goes by a number until the host approves their name.
    pub approve_names: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Player,
    /// A host with no seat.
    Presenter,
    Watcher,
}

/// What one member is told about themselves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Membership {
    pub role: Role,
    /// What the room calls them, which is not what they typed if the host has renamed them or has
    /// yet to approve.
    pub name: Name,
    pub approved: bool,
    /// They have asked for another match.
    pub again: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub team: Option<EntrantId>,
    /// Their own row of the standings, or their team's, if the first page lacks it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub standing: Option<StandingRow>,
    /// For the host alone.
    #[serde(rename = "desk")]
    pub host_controls: Option<HostControls>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HostControls {
    /// Opens the room's big screen, at `/s/KEY`.
    pub screen_key: ScreenKey,
    /// The names that wait for approval, as they were typed. Longest waiting first.
    pub unapproved: Page<PlayerId, Name>,
    /// The names of those who are kept out, as they were typed. Most recent first.
    pub kept_out: Page<PlayerId, Name>,
    /// Longest present first.
    #[serde(default)]
    pub watchers: Page<PlayerId, Name>,
    /// Those who have yet to answer their invitation.
    #[serde(default)]
    pub invited: Page<PlayerId, Name>,
}
