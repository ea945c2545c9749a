//! The catalogue's drawers: a game's details, an author's own games, and the downloads.

mod details;
mod downloads;
mod folder_zip;
mod loader;
mod my_games;
mod own_game;
mod rate;
mod search;
mod upload_button;

pub use details::details;
pub use downloads::{download_list, download_prompt};
pub use loader::use_game_loader;
pub use my_games::my_games;
use parlor_shared::game::GameId;
use parlor_shared::protocol::GameEntry;
pub use search::GameSearch;
use yew::prelude::*;

use crate::widgets::{Icon, facts};
use crate::{browser, games, i18n, t};

/// Who made a game, its version and its player range.
pub fn credits(game: &GameEntry) -> Html {
    let manifest = &game.manifest;
    let author = game.author.as_ref().map_or_else(|| t!("app-name"), ToString::to_string);
    let details =
        [i18n::player_range(manifest), t!("game-version", version = manifest.version.as_str())];
    html! { <>{facts(&[t!("game-author", name = author)])}{facts(&details)}</> }
}

pub fn rating(game: &GameEntry) -> Html {
    let text = game.rating.map_or_else(
        || t!("rating-none"),
        |rating| {
            t!("rating", average = (rating.average * 10.0).round() / 10.0, count = rating.count)
        },
    );
    let class = if game.rating.is_some() { "rating rated" } else { "rating" };
    html! { <span {class}>{Icon::STAR.draw()}{text}</span> }
}

/// A game's emblem and name, over `about` and before `end`.
fn heading(game: &GameId, name: String, about: Html, end: Html) -> Html {
    html! {
        <div class="game-heading" data-game={game.to_string()}>
            {games::emblem(game)}
            <div class="row-text"><strong>{name}</strong>{about}</div>
            {end}
        </div>
    }
}

/// A dated entry: a review or a crash report.
fn dated_entry(head: Html, at: u64, text: &str) -> Html {
    html! {
        <li>
            <div>{head}<small>{browser::date(at as f64)}</small></div>
            <p>{text.to_owned()}</p>
        </li>
    }
}

fn progress(label: String, done: f64, total: f64) -> Html {
    let percent = (100.0 * done / total.max(1.0)) as u32;
    html! {
        <label class="progress">
            {label}<progress max="100" value={percent.min(100).to_string()} />
        </label>
    }
}
