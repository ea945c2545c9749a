use parlor_shared::game::Level;
use yew::prelude::*;

use super::tag;
use crate::t;

/// Marks a bot as one. Nothing for a person.
pub fn bot_tag(level: Option<Level>) -> Html {
    match level {
        None => Html::default(),
        Some(Level::Easy) => tag("bot", t!("bot-easy")),
        Some(Level::Hard) => tag("bot", t!("bot-hard")),
    }
}
