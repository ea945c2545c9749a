use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

/// The host's choices, by the key of their [`OptionSpec`].
pub type Options = BTreeMap<String, Value>;

/// One field of the room's form.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OptionSpec {
    pub key: String,
    pub label: String,
    pub kind: OptionKind,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum OptionKind {
    /// A whole number.
    Number {
        min: i64,
        max: i64,
        default: i64,
    },
    /// A time; 0 means no limit, or no pause.
    Seconds {
        max: u32,
        default: u32,
    },
    Toggle {
        default: bool,
    },
    /// The `value` of one of the choices.
    Choice {
        choices: Vec<Choice>,
        default: String,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    pub value: String,
    pub label: String,
}

impl OptionKind {
    pub fn default_value(&self) -> Value {
        match self {
            Self::Number { default, .. } => (*default).into(),
            Self::Seconds { default, .. } => (*default).into(),
            Self::Toggle { default } => (*default).into(),
            Self::Choice { default, .. } => default.as_str().into(),
        }
    }

    /// The least and the most that it takes, if it is a number.
    pub fn range(&self) -> Option<(i64, i64)> {
        match *self {
            Self::Number { min, max, .. } => Some((min, max)),
            Self::Seconds { max, .. } => Some((0, max.into())),
            Self::Toggle { .. } | Self::Choice { .. } => None,
        }
    }

    pub fn allows(&self, value: &Value) -> bool {
        match self {
            Self::Number { .. } | Self::Seconds { .. } => value
                .as_i64()
                .zip(self.range())
                .is_some_and(|(number, (min, max))| (min..=max).contains(&number)),
            Self::Toggle { .. } => value.is_boolean(),
            Self::Choice { choices, .. } => choices.iter().any(|choice| *value == *choice.value),
        }
    }
}
