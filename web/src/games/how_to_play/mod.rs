//! *How to play*: a few steps, each a picture and a sentence or two.
//!
//! Step N of a bundled game is `pictures/GAME-N.svg` and the message `GAME-how-N`. An uploaded game
//! has its steps in its download, or else shows its description.

mod packaged;

use std::fmt::Write;

use include_dir::{Dir, include_dir};
use parlor_shared::game::GameId;
use yew::prelude::*;

use crate::client::Client;
use crate::state::{Action, State};
use crate::widgets::{Button, Dialog};
use crate::{t, words};

static PICTURES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/games/how_to_play/pictures");

#[derive(Debug, PartialEq)]
struct Step<'a> {
    picture: Option<&'a [u8]>,
    text: String,
    /// `None` for the page's own.
    language: Option<String>,
}

pub fn dialog(state: &State, client: &Client) -> Html {
    let Some(room) = state.mirror.room() else { return Html::default() };
    let game = &room.game;
    let steps = match game.package {
        None => Some(bundled(&game.id)),
        Some(_) => {
            state.downloads.bundle(game).and_then(|it| packaged::steps(it, words::language()))
        }
    };
    let description = state.mirror.game(&game.id).map(|it| words::game_description(&it.manifest));
    let closing = client.clone();
    let on_escape = Callback::from(move |_| closing.dispatch(Action::Show(None)));
    html! {
        <Dialog label={t!("how-to-play")} {on_escape}>
            <div class="how-to-play">
                <header>
                    {super::emblem(&game.id)}
                    <h2><small>{t!("how-to-play")}</small>{words::game_name(&game.id, &game.name)}</h2>
                </header>
                if let Some(steps) = steps.filter(|steps| !steps.is_empty()) {
                    <ol>{for steps.into_iter().map(draw)}</ol>
                } else {
                    <p>{description}</p>
                }
                {Button::new(t!("how-to-play-done")).primary().on(client.dispatches(Action::Show(None)))}
            </div>
        </Dialog>
    }
}

fn bundled(game: &GameId) -> Vec<Step<'static>> {
    let step = |number: u32| {
        let picture = Some(PICTURES.get_file(format!("{game}-{number}.svg"))?.contents());
        Some(Step {
            picture,
            text: words::text(&format!("{game}-how-{number}"), &[]),
            language: None,
        })
    };
    (1..).map_while(step).collect()
}

fn draw(Step { picture, text, language }: Step) -> Html {
    html! {
        <li>
            if let Some(picture) = picture { <img src={address_of(picture)} alt="" /> }
            <p lang={language}>{text}</p>
        </li>
    }
}

/// In an `<img>`, a stranger's SVG can run no script and load nothing.
fn address_of(picture: &[u8]) -> String {
    let kind = if picture.starts_with(b"\x89PNG") { "png" } else { "svg+xml" };
    picture.iter().fold(format!("data:image/{kind},"), |mut address, byte| {
        let _ = write!(address, "%{byte:02x}");
        address
    })
}
