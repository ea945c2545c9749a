use std::cell::Cell;

use serde::{Deserialize, Deserializer, Serialize, Serializer, ser};
use serde_json::Value;
use serde_json::value::RawValue;

/// A larger buffer is not kept for the next text.
const KEPT_BUFFER_BYTES: usize = 64 * 1024;

thread_local! {
    /// Writing here first takes one allocation for a text, where growing it would take several.
    static BUFFER: Cell<Vec<u8>> = const { Cell::new(Vec::new()) };
}

/// A value kept as JSON text. Serde writes it into a message as it is.
///
/// A room keeps views in this form from one move to the next. As a [`Value`] each would be dozens
/// of scattered allocations, and fetching those from memory costs more than the move itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JsonText {
    text: String,
}

impl JsonText {
    pub fn of(value: &impl Serialize) -> serde_json::Result<Self> {
        let mut buffer = BUFFER.take();
        buffer.clear();
        serde_json::to_writer(&mut buffer, value)?;
        let text = Self::written(buffer.clone());
        if buffer.capacity() <= KEPT_BUFFER_BYTES {
            BUFFER.set(buffer);
        }
        text
    }

    /// JSON that the caller has put together. Its syntax is checked when it is serialised.
    pub fn written(json: Vec<u8>) -> serde_json::Result<Self> {
        Ok(Self { text: String::from_utf8(json).map_err(ser::Error::custom)? })
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    pub fn into_string(self) -> String {
        self.text
    }

    /// Null if it is nested deeper than a client could read.
    pub fn to_value(&self) -> Value {
        serde_json::from_str(self.as_str()).unwrap_or_default()
    }
}

impl From<Value> for JsonText {
    fn from(value: Value) -> Self {
        Self::of(&value).expect("any value can be written as JSON")
    }
}

impl Serialize for JsonText {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let raw: &RawValue = serde_json::from_str(&self.text).map_err(ser::Error::custom)?;
        raw.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for JsonText {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text: Box<str> = Box::<RawValue>::deserialize(deserializer)?.into();
        Ok(Self { text: text.into() })
    }
}
