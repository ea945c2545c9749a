//! What a room keeps over its matches, as its members see it: standings, teams, heats, the line-up
//! and the champion. The host changes them in [`planning`].

pub mod champion;
pub mod heats;
pub mod line_up;
pub mod next;
pub mod planning;
pub mod standings;
pub mod teams;

use std::sync::Once;

use parlor_shared::protocol::RoomView;
use yew::prelude::*;

use super::Page;
use crate::browser::styles;

/// Added on first use, so that the first load does without them.
pub fn add_styles() {
    static STYLES: Once = Once::new();
    STYLES.call_once(|| styles::add(include_str!("evening.css")));
}

/// Whether the room is at more than one game played over and over. Then the standings matter more
/// than the last match, and the evening has an end.
pub fn is_planned(room: &RoomView) -> bool {
    let evening = &room.evening;
    evening.legs.len() > 1
        || !evening.teams.is_empty()
        || !evening.line_up.is_empty()
        || evening.heats.is_some()
        || evening.is_over
        || (room.settings.staging.presenter && evening.matches.len() > 1)
}

/// Draws one of the evening's cards for the player's room.
pub fn in_room(page: &Page, draw: fn(&Page, &RoomView) -> Html) -> Html {
    add_styles();
    page.state.mirror.room().map(|room| draw(page, room)).unwrap_or_default()
}

/// What comes first between the matches of a planned evening.
pub fn overview(page: &Page, room: &RoomView) -> Html {
    html! {
        <>
            if !room.evening.is_over {
                {heats::draw(&page.state, room)}
                {teams::draw(page, room)}
            }
            {standings::draw(page, room)}
        </>
    }
}
