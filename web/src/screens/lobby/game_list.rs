//! The catalogue's games. Each opens the form for a room of it.

use parlor_shared::limits::CATALOGUE_PAGE;
use parlor_shared::protocol::{Answer, GameEntry, GamesRequest, LobbyRequest};
use yew::prelude::*;

use crate::screens::{Page, catalogue};
use crate::state::Panel;
use crate::widgets::{Button, Icon, Pager, Query, empty};
use crate::{games, i18n, t};

pub fn draw(page: &Page) -> Html {
    let title = if page.state.may_create_room() {
        t!("game-list-title")
    } else {
        t!("game-list-title-to-browse")
    };
    html! {
        <section class="game-list" aria-label={title.clone()}>
            <header>
                <h2>{title}</h2>
                {Button::new(t!("sets-mine")).class("small").on(page.client.toggles(Panel::Questions))}
                {Button::new(t!("my-games-title")).class("small").on(page.client.toggles(Panel::MyGames))}
                {Button::new(t!("downloads-title")).class("small").on(page.client.toggles(Panel::Downloads))}
            </header>
            {game_pages(page, cards)}
        </section>
    }
}

/// The whole catalogue, a page at a time, each page drawn by `cards`.
pub fn game_pages(page: &Page, cards: impl Fn(&Page, &[GameEntry]) -> Html + 'static) -> Html {
    let first = cards(page, &page.state.mirror.catalogue);
    let request =
        |Query { search, offset }| GamesRequest::List { search, author: None, offset }.into();
    let captured = page.clone();
    let draw = move |answer| match answer {
        Answer::Games(list) if list.games.is_empty() => empty(Icon::CARDS, t!("games-none-found")),
        Answer::Games(list) => cards(&captured, &list.games),
        _ => Html::default(),
    };
    html! {
        <Pager
            client={page.client.clone()}
            {first}
            total={page.state.mirror.game_count()}
            page_size={CATALOGUE_PAGE}
            revision={page.state.catalogue_revision}
            searchable=true
            search_label={t!("games-search")}
            {request}
            {draw}
        />
    }
}

fn cards(page: &Page, games: &[GameEntry]) -> Html {
    html! { <ul>{for games.iter().map(|game| game_card(page, game))}</ul> }
}

fn game_card(page: &Page, entry: &GameEntry) -> Html {
    let game = &entry.manifest;
    let name = page.state.title(&game.id, &game.name);
    let onclick = page.client.toggles(Panel::Create(Some(game.id.clone())));
    html! {
        <li key={game.id.to_string()} data-game={game.id.to_string()}>
            {games::emblem(&game.id)}
            if page.state.may_create_room() {
                <button aria-label={t!("game-list-host", game = name.as_str())} {onclick}>{&name}</button>
            } else {
                <h3>{&name}</h3>
            }
            <p>{i18n::game_description(game)}</p>
            <footer>
                {catalogue::credits(entry)}
                {catalogue::rating(entry)}
                <div class="button-row">
                    if page.state.may_create_room() {
                        {Button::new(t!("quick-match"))
                            .named(t!("quick-match-of", game = name.as_str()))
                            .class("small")
                            .on(page.client.sends(LobbyRequest::QuickMatch { game: game.id.clone() }))}
                    }
                    {Button::new(t!("details-open"))
                        .named(t!("details-of", game = name.as_str()))
                        .class("small")
                        .on(page.client.toggles(Panel::Game(game.id.clone())))}
                </div>
            </footer>
        </li>
    }
}
