//! The stylesheets that the first screen and the lobby do without.

use std::sync::Once;

use crate::browser::styles;

const SHEETS: &str = concat!(
    include_str!("../../styles/countdown.css"),
    include_str!("../../styles/dialog.css"),
    include_str!("../../styles/invitation.css"),
    include_str!("../../styles/account.css"),
    include_str!("../../styles/play-now.css"),
    include_str!("../../styles/look.css"),
    include_str!("../../styles/form.css"),
    include_str!("../../styles/room.css"),
    include_str!("../../styles/host-controls.css"),
    include_str!("../../styles/big-screen.css"),
    include_str!("../../styles/match.css"),
    include_str!("../../styles/result.css"),
    include_str!("../../styles/game-toolbar.css"),
    include_str!("../../styles/catalogue.css"),
    include_str!("../../styles/history.css"),
    include_str!("../../styles/sets.css"),
);

pub fn add() {
    static ADDED: Once = Once::new();
    ADDED.call_once(|| styles::add_first(SHEETS));
}
