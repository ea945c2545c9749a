use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// One of the server's settings, as its operator sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SettingRow {
    /// As the settings file spells it.
    pub key: String,
    /// Its line of `parlor --help`.
    pub about: String,
    pub kind: SettingKind,
    /// As a flag would give it, and empty if it has none. A secret that is set is `None`.
    pub value: Option<String>,
    pub default: String,
    pub source: SettingSource,
    /// Whether it can change while the server runs.
    pub live: bool,
}

impl SettingRow {
    pub fn is_editable(&self) -> bool {
        self.live && self.source <= SettingSource::File
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SettingKind {
    /// `true` or `false`.
    Switch,
    Number {
        min: u64,
        max: u64,
    },
    Choice(Vec<String>),
    Text,
    Path,
    /// Items with commas between them.
    List,
    Secret,
}

/// Where a value came from. Each outranks those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SettingSource {
    Default,
    File,
    Variable,
    Flag,
}

/// New values by key, as flags would give them. `None` goes back to the default.
pub type SettingChanges = BTreeMap<String, Option<String>>;
