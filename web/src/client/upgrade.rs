//! Noticing that the server has been upgraded under the page.

use serde_json::Value;

use super::Client;
use crate::browser::build;
use crate::state::{Action, Parting};

impl Client {
    /// Reloads into the server's app if this message shows that the page is another, and says
    /// whether it does. It reads the bare JSON, which a newer release may have changed elsewhere.
    pub(super) fn is_outdated(&self, message: &Value) -> bool {
        let result = &message["reply"]["result"];
        let outdated = match result["ok"]["welcome"]["app"].as_str() {
            Some(served) => build::own().is_some_and(|own| own != served),
            None if result["refused"].get("protocol_unknown").is_some() => true,
            None => return false,
        };
        if !outdated {
            build::settle();
        } else if !build::reload_once() {
            self.dispatch(Action::Parting(Parting::Outdated));
        }
        outdated
    }
}
