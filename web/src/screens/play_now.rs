//! *Play now*: the games that have bots, each of which starts with one tap.

use parlor_shared::game::{Level, Manifest};
use parlor_shared::protocol::{GameEntry, LobbyRequest};
use yew::prelude::*;

use super::{Page, lobby};
use crate::browser::preference::BOT_LEVEL;
use crate::client::Client;
use crate::i18n::{self, WORDS};
use crate::state::Action;
use crate::widgets::{Button, Icon};
use crate::{games, t};

pub fn draw(page: &Page) -> Html {
    html! { <PlayNow ..page.clone() /> }
}

#[component]
fn PlayNow(page: &Page) -> Html {
    let chosen = use_state(remembered_level);
    let level = *chosen;
    let cards = move |page: &Page, games: &[GameEntry]| {
        let games = games.iter().map(|game| &game.manifest);
        let with_bots = games.filter(|game| !game.bot_levels.is_empty());
        html! { <ul>{for with_bots.map(|game| card(page, game, level))}</ul> }
    };
    html! {
        <div class="screen play-now">
            <header class="screen-head">
                <h1>{t!("play-now-title")}</h1>
                {Button::icon_only(Icon::CLOSE, t!("play-now-leave")).on(page.client.dispatches(Action::Show(None)))}
            </header>
            <div class="chips" role="radiogroup" aria-label={t!("quick-levels")}>
                {for [Level::Easy, Level::Hard].map(|level| chip(level, &chosen))}
            </div>
            <div class="game-list">{lobby::game_pages(page, cards)}</div>
        </div>
    }
}

fn remembered_level() -> Level {
    match BOT_LEVEL.get().as_deref() {
        Some("hard") => Level::Hard,
        _ => Level::Easy,
    }
}

fn chip(level: Level, chosen: &UseStateHandle<Level>) -> Html {
    let choose = chosen.setter();
    let onchange = move |_| {
        BOT_LEVEL.set((level == Level::Hard).then_some("hard"));
        choose.set(level);
    };
    html! {
        <label>
            <input type="radio" name="level" checked={level == **chosen} {onchange} />
            <span>{WORDS.coded("bots", &level, &())}</span>
        </label>
    }
}

fn card(Page { state, client }: &Page, game: &Manifest, level: Level) -> Html {
    html! {
        <li key={game.id.to_string()} data-game={game.id.to_string()}>
            {games::emblem(&game.id)}
            <button onclick={starts(client, game, level)}>{state.title(&game.id, &game.name)}</button>
            <p>{i18n::game_description(game)}</p>
        </li>
    }
}

/// If the game has no bot of this level, the server uses the game's first level.
fn starts(client: &Client, game: &Manifest, level: Level) -> Callback<MouseEvent> {
    client.sends(LobbyRequest::PlayNow {
        game: game.id.clone(),
        level: game.bot_levels.contains(&level).then_some(level),
        language: Some(i18n::language().into()),
    })
}
