//! The icons of the packages that come with the server. Their colours are in `tokens.css`.

use parlor_shared::game::GameId;

use crate::widgets::Icon;

/// Any other package gets a pair of cards.
pub fn icon(game: &GameId) -> Icon {
    match game.0.as_str() {
        "four-in-a-row" => Icon::new(
            "M7 4a3 3 0 1 0 .01 0zM17 4a3 3 0 1 0 .01 0zM7 14a3 3 0 1 0 .01 0zM17 14a3 3 0 1 0 .01 0z",
        ),
        "bluff" => Icon::new("M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14"),
        "sketch" => Icon::new("M4 20l1-5L16 4l4 4L9 19zM14 6l4 4"),
        "odd-one-out" => Icon::new("M10 3a7 7 0 1 0 .01 0zM15 15l6 6"),
        _ => Icon::CARDS,
    }
}
