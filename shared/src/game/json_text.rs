use serde::Serialize;
use serde_json::Value;

/// A value as JSON with no spaces.
///
/// A room keeps views in this form from one move to the next. As a [`Value`] each would be dozens
/// of scattered blocks, and fetching those from memory costs more than the move itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JsonText(String);

impl JsonText {
    pub fn of(value: &impl Serialize) -> serde_json::Result<Self> {
        serde_json::to_string(value).map(Self)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Null if it is nested deeper than a client could read.
    pub fn to_value(&self) -> Value {
        serde_json::from_str(&self.0).unwrap_or_default()
    }
}

impl From<Value> for JsonText {
    fn from(value: Value) -> Self {
        Self(value.to_string())
    }
}
