//! Light or dark: as the device prefers, until the player chooses otherwise.

use gloo_events::EventListener;
use web_sys::{Event, MediaQueryList};

use super::preference::THEME;
use super::root;

/// The event that the document gets on a change.
pub const CHANGED: &str = "themechange";
const ATTRIBUTE: &str = "data-theme";

/// Applies the theme now, and whenever the device's preference changes.
pub fn follow() {
    let apply = || set(&THEME.get().unwrap_or_else(|| preferred().to_owned()));
    apply();
    if let Some(query) = dark_query() {
        EventListener::new(&query, "change", move |_| apply()).forget();
    }
}

/// Switching back to the device's own theme forgets the choice, so the page follows it again.
pub fn toggle() {
    let next = if current() == "dark" { "light" } else { "dark" };
    set(next);
    THEME.set((next != preferred()).then_some(next));
}

/// `light` or `dark`.
pub fn current() -> String {
    root().and_then(|root| root.get_attribute(ATTRIBUTE)).unwrap_or_default()
}

fn set(theme: &str) {
    if let Some(root) = root() {
        let _ = root.set_attribute(ATTRIBUTE, theme);
    }
    if let (Some(document), Ok(event)) = (super::document(), Event::new(CHANGED)) {
        let _ = document.dispatch_event(&event);
    }
}

fn preferred() -> &'static str {
    if dark_query().is_some_and(|query| query.matches()) { "dark" } else { "light" }
}

fn dark_query() -> Option<MediaQueryList> {
    web_sys::window()?.match_media("(prefers-color-scheme: dark)").ok()?
}
