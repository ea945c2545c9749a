//! A player's colour and initial, which follow from the name and so are the same on every page.

use parlor_shared::name::Name;
use yew::prelude::*;

/// `tokens.css` has this many `--player-N`.
const COLOURS: u32 = 12;

/// A `style` attribute that sets `--player` to this player's colour. White text reads on it.
pub fn player_colour(name: &Name) -> String {
    let fnv = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    let hash = name.as_str().bytes().fold(0x811c_9dc5, fnv);
    format!("--player:var(--player-{})", (hash >> 8) % COLOURS)
}

/// A chip with the initial, hidden from screen readers. `--avatar` on any ancestor sets its size.
pub fn avatar(name: &Name) -> Html {
    let initial: String = name.as_str().chars().take(1).collect();
    html! {
        <span class="avatar" style={player_colour(name)} data-initial={initial} aria-hidden="true" />
    }
}

/// The avatar and the name, which is cut short where it does not fit.
pub fn player(name: &Name) -> Html {
    html! {
        <span class="player">{avatar(name)}<bdi class="player-name">{name.as_str()}</bdi></span>
    }
}
