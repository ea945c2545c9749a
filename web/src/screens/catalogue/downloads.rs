//! Asks a player to download the room's game, and lists what they have downloaded.

use parlor_shared::protocol::{GameRef, RoomRequest};
use yew::prelude::*;

use super::{heading, progress};
use crate::client::Client;
use crate::screens::Page;
use crate::state::{Action, Step};
use crate::t;
use crate::widgets::{Button, Icon, card, checkbox, empty, facts};

/// Nothing while the player has what the room needs.
pub fn download_prompt(page @ Page { state, client }: &Page) -> Html {
    let Some((game, step)) = &state.downloads.pending else { return Html::default() };
    let (status, is_fetching) = match *step {
        Step::Looking => return Html::default(),
        Step::Fetching(bytes) => (progress(t!("download-running"), bytes, size(game)), true),
        Step::Failed => {
            (html! { <p class="outcome" role="alert">{t!("download-failed")}</p> }, false)
        }
        Step::Asking => (html! { <p role="status">{t!("download-question")}</p> }, false),
    };
    let decline = match state.replay {
        Some(_) => client.dispatches(Action::Show(None)),
        None => client.sends(RoomRequest::Leave),
    };
    let body = html! {
        <>
            {summary(game, Html::default())}
            {status}
            {automatic(page)}
            <div class="dock">
                {Button::new(t!("decline")).on(decline)}
                {Button::new(t!("download"))
                    .primary()
                    .icon(Icon::DOWNLOAD)
                    .disabled(is_fetching)
                    .on(client.on_click(Client::download))}
            </div>
        </>
    };
    card("download", t!("download-title"), Html::default(), body)
}

pub fn download_list(page: &Page) -> Html {
    html! { <DownloadList ..page.clone() /> }
}

#[component]
fn DownloadList(page: &Page) -> Html {
    let Page { state, client } = page;
    let lister = client.clone();
    use_effect_with((), move |()| lister.list_downloads());
    let mut rows = Vec::new();
    for game in state.downloads.copies() {
        let label = t!("download-delete", game = game.name.as_str());
        let deleted = game.clone();
        let delete = client.on_click(move |client| client.delete_download(deleted.clone()));
        rows.push(
            html! { <li>{summary(&game, Button::icon_only(Icon::BIN, label).on(delete))}</li> },
        );
    }
    html! {
        <>
            {automatic(page)}
            if rows.is_empty() { {empty(Icon::DOWNLOAD, t!("downloads-empty"))} }
            <ul class="stack">{rows}</ul>
        </>
    }
}

fn automatic(Page { state, client }: &Page) -> Html {
    let client = client.clone();
    let set = Callback::from(move |on| client.set_auto_download(on));
    checkbox(t!("download-unasked"), state.downloads.automatic, set)
}

fn summary(game: &GameRef, end: Html) -> Html {
    let size = match (size(game) / 1024.0).ceil() {
        kib if kib < 1000.0 => t!("size-kib", size = kib),
        kib => t!("size-mib", size = (kib / 102.4).round() / 10.0),
    };
    let about = facts(&[t!("game-version", version = game.version.as_str()), size]);
    heading(&game.id, game.name.clone(), about, end)
}

fn size(game: &GameRef) -> f64 {
    game.package.as_ref().map_or(0.0, |package| package.size as f64)
}
