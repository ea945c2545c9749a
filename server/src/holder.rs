//! Who someone is from one connection to the next, and across a restart.

use std::fmt;

use parlor_shared::name::Name;
use parlor_shared::password::Secret;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// What a seat is held for. A name alone never is: anyone can type it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Holder {
    Account(i64),
    /// A hash of the guest's name and of the key that their page keeps.
    Guest(String),
}

impl Holder {
    pub fn guest(name: &Name, key: &Secret) -> Self {
        let hash = Sha256::new().chain_update(name.key().as_str()).chain_update(" ");
        Self::Guest(hex::encode(&hash.chain_update(key.reveal()).finalize()[..16]))
    }

    pub fn account(&self) -> Option<i64> {
        match self {
            Self::Account(id) => Some(*id),
            Self::Guest(_) => None,
        }
    }

    /// Reads what `Display` has written to the store.
    pub fn stored(text: &str) -> Self {
        match text.strip_prefix("account:").and_then(|id| id.parse().ok()) {
            Some(id) => Self::Account(id),
            None => Self::Guest(text.trim_start_matches("guest:").to_owned()),
        }
    }
}

impl fmt::Display for Holder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Account(id) => write!(f, "account:{id}"),
            Self::Guest(hash) => write!(f, "guest:{hash}"),
        }
    }
}
