//! Asks for the games beyond the catalogue's first page that the page needs, and keeps them current.

use parlor_shared::game::GameId;
use parlor_shared::limits::CATALOGUE_PAGE;
use parlor_shared::protocol::GamesRequest;
use yew::prelude::*;

use crate::screens::Page;
use crate::state::{Panel, State};

/// The mirror takes in the answers.
#[hook]
pub fn use_game_loader(page: &Page) {
    let Page { state, client } = page;
    let client = client.clone();
    use_effect_with((wanted(state), state.catalogue_revision), move |(games, _)| {
        if !games.is_empty() {
            client.ask(GamesRequest::Find { games: games.clone() }, |_, _| {});
        }
    });
}

fn wanted(state: &State) -> Vec<GameId> {
    let mirror = &state.mirror;
    let of_panel = match &state.panel {
        Some(Panel::Game(id) | Panel::History(id) | Panel::Create(Some(id))) => Some(id),
        _ => None,
    };
    let needed = of_panel.into_iter().chain(mirror.room().map(|room| &room.game.id));
    let lined_up = mirror.room().into_iter().flat_map(|room| &room.evening.line_up);
    let needed = needed.chain(lined_up.map(|item| &item.game));
    let unknown = needed.filter(|id| mirror.is_unknown(id));
    unknown.chain(mirror.outdated_games()).take(CATALOGUE_PAGE).cloned().collect()
}
