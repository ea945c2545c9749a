//! The quiz's screens: a player's, with a question and the way to answer it and then the reveal,
//! and the projector's.

mod adjustments;
mod answer_form;
mod bars;
mod big_screen;
mod choice;
mod closest;
mod figure;
mod guess;
mod guesses;
pub mod host;
mod leaders;
mod number_line;
mod outcome;
mod picture;
mod question;
mod reveal;
mod screen;
mod shrink_to_fit;
mod waiting;

use super::{BundledGame, GameScreens};
use crate::widgets::Icon;

pub const GAME: BundledGame = BundledGame {
    id: "quiz",
    emblem: Icon::new("M7.5 8.5a4.5 4.5 0 1 1 7 3.7c-1.6 1-2.5 1.8-2.5 3.3M12 19.9v.1"),
    accent: "#7444b8",
    is_knocked_out: |_| false,
};

pub const SCREENS: GameScreens = GameScreens {
    screen: screen::draw,
    big_screen: Some(big_screen::draw),
    styles: &[
        include_str!("styles/question.css"),
        include_str!("styles/choices.css"),
        include_str!("styles/reveal.css"),
        include_str!("styles/outcome.css"),
        include_str!("styles/bars.css"),
        include_str!("styles/number-line.css"),
        include_str!("styles/big-screen.css"),
        include_str!("styles/big-screen-kinds.css"),
        include_str!("host/host.css"),
    ],
    how_to_play: &[
        include_bytes!("how_to_play/1.svg"),
        include_bytes!("how_to_play/2.svg"),
        include_bytes!("how_to_play/3.svg"),
        include_bytes!("how_to_play/4.svg"),
    ],
};
