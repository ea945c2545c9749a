use std::collections::BTreeMap;

use serde::de::Error as _;
use serde::ser::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

/// One message of a feed: a document that a client gets whole once, and then as numbered changes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Update<T> {
    Snapshot {
        seq: u64,
        state: Box<T>,
    },
    /// A JSON Patch (RFC 6902) on the document numbered `seq - 1`.
    Change {
        seq: u64,
        patch: Patch,
    },
}

/// The text of a patch's operations, with commas between. The server writes and sends it as that.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Patch(pub(super) String);

impl Patch {
    pub fn of_operations(operations: String) -> Self {
        Self(operations)
    }

    pub fn to_value(&self) -> serde_json::Result<Value> {
        serde_json::from_str(&["[", &self.0, "]"].concat())
    }
}

impl Serialize for Patch {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_value().map_err(S::Error::custom)?.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Patch {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = Value::deserialize(deserializer)?.to_string();
        let operations = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        Ok(Self(operations.ok_or_else(|| D::Error::custom("a patch is a list"))?.to_owned()))
    }
}

/// Part of a list that may be long. Rows are keyed by id, so that removing one is one small change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Page<K: Ord, V> {
    /// The length of the whole list.
    pub total: usize,
    pub rows: BTreeMap<K, V>,
}

impl<K: Ord, V> Default for Page<K, V> {
    fn default() -> Self {
        Self { total: 0, rows: BTreeMap::new() }
    }
}
