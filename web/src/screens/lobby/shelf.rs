//! The catalogue's games. Each opens the form for a room of it.

use parlor_shared::game::Manifest;
use yew::prelude::*;

use crate::screens::Page;
use crate::state::Panel;
use crate::{games, t, words};

pub fn draw(page: &Page) -> Html {
    let games = page.state.mirror.catalogue.iter().map(|game| game_card(page, &game.manifest));
    html! {
        <section class="shelf" aria-label={t!("shelf-title")}>
            <h2>{t!("shelf-title")}</h2>
            <ul>{for games}</ul>
        </section>
    }
}

fn game_card(page: &Page, game: &Manifest) -> Html {
    let name = words::game_name(&game.id, &game.name);
    let onclick = page.client.toggles(Panel::Create(Some(game.id.clone())));
    html! {
        <li data-game={game.id.to_string()}>
            {games::emblem(&game.id)}
            <button aria-label={t!("shelf-host", game = name.as_str())} {onclick}>{&name}</button>
            <p>{words::game_description(game)}</p>
            <small>{t!("player-range", min = game.fewest_seats(), max = game.max_players)}</small>
        </li>
    }
}
