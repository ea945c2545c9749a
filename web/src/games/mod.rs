//! The screens of the bundled games, and the iframe of an uploaded one.
//!
//! A game's screen takes [`ScreenProps`] and draws only the game. The room around it draws the
//! scores, whose turn it is, the countdown, the result and the chat. A screen lives for one match,
//! and keeps showing the final state after the match is over.

mod bundled;
pub mod events;
mod focus;
mod frame;
pub mod how_to_play;
mod included;
pub mod projector;
mod props;
mod ranking;
mod toolbar;

// The bundled games. Add a new one here.
pub mod duel;
pub mod quiz;
pub mod words;
bundled::register!(quiz, duel, words);

pub use bundled::{BundledGame, GameScreens};
use parlor_shared::game::GameId;
use parlor_shared::protocol::SeatRow;
pub use props::ScreenProps;
pub use ranking::{headline, ranked};
pub use toolbar::toolbar;
use yew::prelude::*;

use self::bundled::Registration;
use crate::browser::styles;
use crate::parts::{self, Lazy, Part};

/// The screen of every uploaded game.
static FRAME: Lazy<fn(&ScreenProps) -> Html> = Lazy::new("frame");

pub fn install_frame() {
    FRAME.set(|props| frame::screen(props.clone()));
}

fn find(id: &str) -> Option<&'static Registration> {
    BUNDLED.iter().find(|bundled| bundled.game.id == id)
}

/// Makes a game's screens available, once its part has loaded.
pub fn install(id: &str, screens: GameScreens) {
    if let Some(bundled) = find(id) {
        bundled.install(screens);
    }
}

/// Gives every element with a bundled game's `data-game` that game's accent colour.
pub fn add_accent_styles() {
    for Registration { game, .. } in &BUNDLED {
        styles::add(&format!(r#"[data-game="{}"] {{ --accent: {} }}"#, game.id, game.accent));
    }
}

pub fn screen(props: ScreenProps) -> Html {
    let game = &props.current.game;
    match find(&game.id.0) {
        Some(bundled) => {
            bundled.screens.draw_with(&props.client, |screens| (screens.screen)(props.clone()))
        }
        None if game.package.is_some() => FRAME.draw(&props.client, &props),
        None => events::list(props),
    }
}

/// `None` for a game that has no screen made for a projector.
pub fn big_screen(props: ScreenProps) -> Option<Html> {
    projector::add_styles();
    let game = &props.current.game;
    let Some(Registration { screens, .. }) = find(&game.id.0) else {
        props.client.state().downloads.bundle(game)?.declared("big_screen")?;
        return Some(projector::package(&props));
    };
    match screens.get() {
        Some(screens) => screens.big_screen.map(|draw| draw(props)),
        None => Some(parts::placeholder(&props.client, screens.part)),
    }
}

/// The part of the app that draws a game.
pub fn part(game: &GameId) -> Part {
    find(&game.0).map_or(FRAME.part, |bundled| bundled.screens.part)
}

pub fn bundled_parts() -> impl Iterator<Item = Part> {
    BUNDLED.iter().map(|bundled| bundled.screens.part)
}

pub fn is_knocked_out(game: &GameId, row: &SeatRow) -> bool {
    find(&game.0).is_some_and(|bundled| (bundled.game.is_knocked_out)(row))
}

/// The game's icon on a small card of its accent colour.
pub fn emblem(game: &GameId) -> Html {
    let icon = find(&game.0).map_or_else(|| included::icon(game), |bundled| bundled.game.emblem);
    html! { <span class="emblem" data-game={game.to_string()}>{icon.draw()}</span> }
}
