//! Who this tab is, kept for a reload. It is per tab, so two tabs can be two players.

use parlor_shared::password::Secret;
use parlor_shared::protocol::Credentials;
use web_sys::Storage;

use super::address;

/// Enough to enter again without asking.
#[derive(Clone)]
pub struct Remembered {
    pub name: String,
    /// A guest has none.
    pub token: Option<Secret>,
    /// An account has none.
    pub key: Option<Secret>,
}

impl Remembered {
    pub fn credentials(&self) -> Credentials {
        match self.token.clone() {
            Some(token) => Credentials::Token { token },
            None => Credentials::Guest { name: self.name.clone(), key: self.key.clone() },
        }
    }
}

pub fn recall() -> Option<Remembered> {
    let stored = storage()?.get_item(&key()).ok()??;
    let mut parts = stored.split(' ');
    let name = parts.next()?.to_owned();
    let mut secret = || parts.next().filter(|part| !part.is_empty()).map(Secret::new);
    Some(Remembered { name, token: secret(), key: secret() })
}

/// With storage turned off this does nothing, and a reload asks for the name again.
pub fn keep(player: Option<&Remembered>) {
    let Some(storage) = storage() else { return };
    let _ = match player {
        Some(Remembered { name, token, key: guest_key }) => {
            let [token, guest_key] =
                [token, guest_key].map(|secret| secret.as_ref().map_or("", Secret::reveal));
            storage.set_item(&key(), &format!("{name} {token} {guest_key}"))
        }
        None => storage.remove_item(&key()),
    };
}

/// Two servers under one origin must not be sent each other's tokens.
fn key() -> String {
    format!("parlor-player {}", address::base())
}

fn storage() -> Option<Storage> {
    web_sys::window()?.session_storage().ok()?
}
