//! What the operator decides, by flag, `PARLOR_*` variable or TOML file, in that order.
//!
//! [`table`] declares each setting once. Its flag, variable, key, line of help and row in the
//! console all follow from that.

mod editor;
mod file;
mod forms;
mod sources;
mod table;

use std::sync::Arc;

use parlor_shared::limits::MIB;
use parlor_shared::protocol::{Entry, Policy};
use tokio::sync::watch;

pub use editor::{Editor, Proposal};
pub use sources::{Folder, Given, Loaded};
pub use table::{Durability, LogFormat, Settings};

impl Settings {
    /// The part that the lobby, the rooms and the pages go by.
    pub fn policy(&self) -> Policy {
        Policy {
            entry: self.entry,
            uploads: self.uploads,
            classroom: self.classroom,
            grace: self.grace,
            logs_messages: self.log_messages,
            max_rooms: self.max_rooms,
            max_invitations: self.max_invitations,
            max_games_per_account: self.max_games_per_account,
            max_package_bytes: self.max_package_mib * MIB,
        }
    }

    /// The key of a setting that has no value, and the key of one that needs it to.
    fn missing(&self) -> Option<(&'static str, &'static str)> {
        match (&self.tls_cert, &self.tls_key) {
            (Some(_), None) => Some(("tls_key", "tls_cert")),
            (None, Some(_)) => Some(("tls_cert", "tls_key")),
            _ => (self.entry == Entry::Password && self.server_password.is_none())
                .then_some(("server_password", "entry")),
        }
    }
}

/// The settings as they are now. Cheap to clone and to read.
#[derive(Clone)]
pub struct LiveSettings(watch::Receiver<Arc<Settings>>);

impl LiveSettings {
    pub fn get(&self) -> Arc<Settings> {
        self.0.borrow().clone()
    }
}

/// Settings that never change.
impl From<Settings> for LiveSettings {
    fn from(settings: Settings) -> Self {
        Self(watch::channel(Arc::new(settings)).1)
    }
}
