//! The player's matches that were running when the server stopped, and rooms that it had stored.

use parlor_shared::protocol::{InterruptedMatch, LobbyRequest};
use yew::prelude::*;

use crate::client::Client;
use crate::screens::Page;
use crate::widgets::{Button, Icon, card};
use crate::{games, t};

/// Nothing if there are none.
pub fn draw(page: &Page) -> Html {
    let matches = &page.state.mirror.interrupted;
    if matches.is_empty() {
        return Html::default();
    }
    let rows = html! { <ul class="rows">{for matches.iter().map(|it| row(page, it))}</ul> };
    let title = match matches.iter().all(|it| it.between_matches) {
        true => t!("stored-title", count = matches.len()),
        false => t!("interrupted-title", count = matches.len()),
    };
    card("interrupted", title, Html::default(), rows)
}

fn row(Page { state, client }: &Page, interrupted: &InterruptedMatch) -> Html {
    let InterruptedMatch { id, game, host, players, between_matches, .. } = interrupted;
    let next_step = match state.is_me(host) {
        true if *between_matches => t!("stored-yours"),
        false if *between_matches => t!("stored-waiting", host = host.as_str()),
        true => t!("interrupted-yours", players = *players),
        false => t!("interrupted-waiting", host = host.as_str()),
    };
    let request = LobbyRequest::Discard { id: id.clone() };
    let name = state.title(&game.id, &game.name);
    let question =
        if *between_matches { t!("confirm-discard-room") } else { t!("confirm-discard") };
    let loss = match state.keeps_results_so_far(&game.id) {
        _ if *between_matches => t!("loss-stored-room"),
        true => t!("loss-rest-of-interrupted", game = name),
        false => t!("loss-interrupted", game = name),
    };
    let discard = client.on_click(move |client| {
        let request = request.clone();
        let discard = move |client: &Client| client.act(request.clone());
        client.confirm(question.clone(), loss.clone(), t!("discard"), discard);
    });
    html! {
        <li data-game={game.id.to_string()}>
            {games::emblem(&game.id)}
            <div class="row-text">
                <strong>{state.title(&game.id, &game.name)}</strong>
                <small>{next_step}</small>
            </div>
            if state.is_me(host) {
                <div class="button-row">
                    {Button::new(t!("discard")).on(discard)}
                    {Button::new(t!("resume"))
                        .primary()
                        .icon(Icon::PLAY)
                        .on(client.sends(LobbyRequest::Resume { id: id.clone() }))}
                </div>
            }
        </li>
    }
}
