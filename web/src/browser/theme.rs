//! Light or dark: as the device prefers, until the player chooses otherwise.

use gloo_events::EventListener;
use web_sys::{Element, MediaQueryList, Storage};

const KEY: &str = "parlor-theme";
const ATTRIBUTE: &str = "data-theme";

/// Applies the theme now, and whenever the device's preference changes.
pub fn follow() {
    let apply = || set(&chosen().unwrap_or_else(|| preferred().to_owned()));
    apply();
    if let Some(query) = dark_query() {
        EventListener::new(&query, "change", move |_| apply()).forget();
    }
}

/// Switching back to the device's own theme forgets the choice, so the page follows it again.
pub fn toggle() {
    let current = root().and_then(|root| root.get_attribute(ATTRIBUTE));
    let next = if current.as_deref() == Some("dark") { "light" } else { "dark" };
    set(next);
    if let Some(storage) = storage() {
        let _ = if next == preferred() {
            storage.remove_item(KEY)
        } else {
            storage.set_item(KEY, next)
        };
    }
}

fn set(theme: &str) {
    if let Some(root) = root() {
        let _ = root.set_attribute(ATTRIBUTE, theme);
    }
}

fn chosen() -> Option<String> {
    storage()?.get_item(KEY).ok()?
}

fn preferred() -> &'static str {
    if dark_query().is_some_and(|query| query.matches()) { "dark" } else { "light" }
}

fn dark_query() -> Option<MediaQueryList> {
    web_sys::window()?.match_media("(prefers-color-scheme: dark)").ok()?
}

fn root() -> Option<Element> {
    super::document()?.document_element()
}

fn storage() -> Option<Storage> {
    web_sys::window()?.local_storage().ok()?
}
