//! Keeps the address bar and the Back button in step with the page.

use wasm_bindgen::JsValue;

use super::address;
use crate::state::{Panel, Place};

/// The browser's history, as far as this page has written it.
pub struct History {
    shown: Place,
    /// The current entry was a panel's, and now only repeats the entry before it. A page cannot
    /// delete an entry, so it is written over next time, and Back steps over it.
    spent: bool,
}

impl History {
    /// The entry that the browser is at.
    pub fn current() -> Self {
        let href = web_sys::window().and_then(|window| window.location().href().ok());
        let href = href.unwrap_or_default();
        let shown = Place::parse(href.strip_prefix(&address::base()).unwrap_or_default());
        let spent = entries().and_then(|entries| entries.state().ok()?.as_bool());
        Self { shown, spent: spent == Some(true) }
    }

    pub fn shown(&self) -> &Place {
        &self.shown
    }

    /// Puts `place` in the address bar. With `correcting`, the old address is not kept for Back.
    pub fn show(&mut self, place: Place, correcting: bool) {
        let Some(entries) = entries().filter(|_| place != self.shown) else { return };
        // One panel takes another's entry, except that Back leads from a replay to its list.
        let opens_replay = place.panel.as_ref().is_some_and(Panel::is_replay);
        let replace = correcting || self.spent || (self.shown.panel.is_some() && !opens_replay);
        let spent = !correcting && place.room == self.shown.room && place.panel.is_none();
        let (mark, url) = (JsValue::from_bool(spent), address::base() + &place.path());
        // A browser may refuse when it is asked too often. The page works all the same.
        let _ = if replace {
            entries.replace_state_with_url(&mark, "", Some(&url))
        } else {
            entries.push_state_with_url(&mark, "", Some(&url))
        };
        *self = Self { shown: place, spent };
    }

    /// After Back or Forward: where the player wants to be.
    pub fn moved(&mut self) -> Place {
        let left = std::mem::replace(self, Self::current());
        if let Some(entries) = entries().filter(|_| left.spent && left.shown == self.shown) {
            let _ = entries.back();
        }
        self.shown.clone()
    }
}

fn entries() -> Option<web_sys::History> {
    web_sys::window()?.history().ok()
}
