//! A player's colour and emblem. Until they pick their own, both follow from the name, and so are
//! the same on every page.

use std::cell::RefCell;
use std::rc::Rc;

use parlor_shared::look::Look;
use parlor_shared::name::Name;
use yew::prelude::*;

use super::Icon;
use crate::state::Looks;

/// `tokens.css` has this many `--player-N`.
pub const COLOURS: u8 = 12;

/// In the order of the message `look-emblem`. The first is the name's initial.
pub const EMBLEMS: [Option<Icon>; 12] = [
    None,
    Some(Icon::STAR),
    Some(Icon::THEME),
    Some(Icon::new("M12 20 4.5 12.5a4.7 4.7 0 0 1 7.5-5.5 4.7 4.7 0 0 1 7.5 5.5z")),
    Some(Icon::new("M14 3 5 14h6l-1 7 9-11h-6z")),
    Some(Icon::new("M7 17C3 9 10 4 20 4c0 10-5 17-13 13zM4 20l9-9")),
    Some(Icon::new("M2 12c4-7 11-7 15-1l4-4v10l-4-4c-4 6-11 6-15-1zM8 11v.1")),
    Some(Icon::new("M4 4l5 4h6l5-4v10c0 8-16 8-16 0zM9 13v.5M15 13v.5M12 16v.1")),
    Some(Icon::new("M5 21V10a7 7 0 0 1 14 0v11l-3.5-3-3.5 3-3.5-3zM9.5 10v1M14.5 10v1")),
    Some(Icon::new("M12 2c4 4 4 9 3 15H9C8 11 8 6 12 2zM9 12l-4 7 4-2M15 12l4 7-4-2M12 20v2")),
    Some(Icon::new("M3 13a9 9 0 0 1 18 0zM9.5 13 9 20h6l-.5-7M9 9v.1M14 8v.1")),
    Some(Icon::new("M11 3v13H4zM14 7l5 9h-5M4 19l2 2h12l2-2z")),
];

thread_local! {
    /// Kept here so that a name is all that is needed to draw a player, in a game's screen too.
    static LOOKS: RefCell<Rc<Looks>> = RefCell::default();
}

/// The app calls this before it draws.
pub fn show_looks(looks: Rc<Looks>) {
    LOOKS.set(looks);
}

pub(super) fn looks() -> Rc<Looks> {
    LOOKS.with_borrow(Rc::clone)
}

/// The look of someone who has picked none.
pub fn default_look(name: &str) -> Look {
    let fnv = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    let hash = name.bytes().fold(0x811c_9dc5, fnv);
    Look { colour: ((hash >> 8) % u32::from(COLOURS)) as u8, emblem: 0 }
}

fn look_of(name: &Name) -> Look {
    looks().of(name.as_str()).unwrap_or_else(|| default_look(name.as_str()))
}

fn colour(look: Look) -> String {
    format!("--player:var(--player-{})", look.colour % COLOURS)
}

/// A `style` attribute that sets `--player` to this player's colour. White text reads on it.
pub fn player_colour(name: &Name) -> String {
    colour(look_of(name))
}

/// The player's chip, hidden from screen readers. `--avatar` on any ancestor sets its size.
pub fn avatar(name: &Name) -> Html {
    avatar_with(name.as_str(), look_of(name))
}

/// The same for a look that is being tried on, perhaps before there is a name.
pub fn avatar_with(name: &str, look: Look) -> Html {
    let emblem = EMBLEMS[usize::from(look.emblem) % EMBLEMS.len()];
    let initial = emblem.is_none().then(|| name.chars().next().unwrap_or('?').to_string());
    html! {
        <span class="avatar" style={colour(look)} data-initial={initial} aria-hidden="true">
            {emblem.map(Icon::draw)}
        </span>
    }
}

/// The avatar and the name, which is cut short where it does not fit.
pub fn player(name: &Name) -> Html {
    html! {
        <span class="player">{avatar(name)}<bdi class="player-name">{name.as_str()}</bdi></span>
    }
}
