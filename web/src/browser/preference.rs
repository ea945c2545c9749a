//! What a player has chosen for this device. With storage turned off, nothing is kept.

use web_sys::Storage;

pub const THEME: Preference = Preference { key: "parlor-theme" };
pub const LANGUAGE: Preference = Preference { key: "parlor-language" };
pub const MUTED: Preference = Preference { key: "parlor-muted" };
pub(super) const VOLUME: Preference = Preference { key: "parlor-big-screen-volume" };
pub const AUTO_DOWNLOAD: Preference = Preference { key: "parlor-download-unasked" };
pub const BROWSER_ID: Preference = Preference { key: "parlor-browser" };
pub const BOT_LEVEL: Preference = Preference { key: "parlor-bot-level" };
pub const LOOK: Preference = Preference { key: "parlor-look" };
pub(super) const GUESTS: Preference = Preference { key: "parlor-guests" };
pub(super) const SEATS: Preference = Preference { key: "parlor-seats" };

pub struct Preference {
    key: &'static str,
}

impl Preference {
    pub fn get(&self) -> Option<String> {
        storage()?.get_item(self.key).ok()?
    }

    pub fn set(&self, value: Option<&str>) {
        let Some(storage) = storage() else { return };
        let _ = match value {
            Some(value) => storage.set_item(self.key, value),
            None => storage.remove_item(self.key),
        };
    }
}

fn storage() -> Option<Storage> {
    web_sys::window()?.local_storage().ok()?
}
