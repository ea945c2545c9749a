//! Where a host gives the room's game a deck of their own, between matches.

mod actions;
mod preview;

use std::sync::Once;

use js_sys::Array;
use parlor_shared::game::Manifest;
use web_sys::Blob;
use yew::prelude::*;

use self::actions::{Actions, Step};
use super::Page;
use super::sets::on_file;
use crate::browser::styles;
use crate::client::use_draft;
use crate::widgets::{Button, Icon, card, on_text, text_area};
use crate::{i18n, t};

pub fn draw(page: &Page) -> Html {
    // Added here, so that the first load does without them.
    static STYLES: Once = Once::new();
    STYLES.call_once(|| styles::add(include_str!("deck.css")));
    let Some(game) = page.state.content_game() else { return Html::default() };
    // The key drops a preview when the game is switched.
    html! { <><OwnDeck key={game.id.to_string()} ..page.clone() /></> }
}

#[component]
fn OwnDeck(Page { state, client }: &Page) -> Html {
    let step = use_state(Step::default);
    let alert = use_state(|| None);
    let pasted = use_draft(client, client.draft_key("pasted cards"), || None::<String>);
    let Some(game) = state.content_game() else { return Html::default() };
    let actions = Actions {
        client: client.clone(),
        game: game.id.clone(),
        item_query: state.item_query(),
        step: step.clone(),
        alert: alert.clone(),
        pasted: pasted.clone(),
    };
    let body = html! {
        <>
            <div role="status">
                if let Some(set) = state.own_content() {
                    <p class="outcome set-in-use">{Icon::CHECK.draw()}<span>{t!("deck-in-use", count = set.items)}</span></p>
                }
            </div>
            <p class="hint" tabindex="-1">{t!("deck-columns", columns = labels(game).join(" | "))}</p>
            {match &*step {
                Step::Choosing => sources(&actions, state.own_content().is_some()),
                Step::Reading => html! { <p class="hint" role="status">{t!("sets-working")}</p> },
                Step::Previewing(read) => html! {
                    <preview::Preview actions={actions.clone()} game={game.clone()} read={read.clone()} />
                },
            }}
            if let Some(text) = &*alert { <p class="alert" role="alert">{Icon::ALERT.draw()}{text}</p> }
        </>
    };
    card("own-deck", t!("deck-title"), Html::default(), body)
}

fn sources(actions: &Actions, has_own_deck: bool) -> Html {
    let reader = actions.clone();
    let onchange = on_file(move |file| reader.read(file.into(), None));
    let start_pasting = actions.on(|actions| actions.pasted.set(Some(String::new())));
    html! {
        <>
            {actions.pasted.as_deref().map(|text| paste_box(actions, text))}
            <div class="button-row">
                <label class="button small">
                    {Icon::UPLOAD.draw()}{t!("deck-file")}
                    <input type="file" class="unseen" {onchange} />
                </label>
                if actions.pasted.is_none() { {Button::new(t!("sets-paste")).class("small").on(start_pasting)} }
                if has_own_deck { {Button::new(t!("deck-withdraw")).class("small").on(actions.on(Actions::withdraw))} }
            </div>
        </>
    }
}

fn paste_box(actions: &Actions, text: &str) -> Html {
    let pasted = actions.pasted.setter();
    let oninput = on_text(Callback::from(move |typed| pasted.set(Some(typed))));
    let read = actions.on(|actions| {
        let parts = Array::of1(&actions.pasted.as_deref().unwrap_or_default().into());
        if let Ok(file) = Blob::new_with_str_sequence(&parts) {
            actions.read(file, None);
        }
    });
    html! {
        <>
            {text_area(t!("deck-paste-label"), text, oninput)}
            {Button::new(t!("sets-preview")).primary().on(read)}
        </>
    }
}

/// The deck's columns, in the player's language.
fn labels(game: &Manifest) -> Vec<String> {
    let columns = game.deck.iter().flat_map(|deck| &deck.columns);
    columns.map(|column| i18n::own_text(game, &column.label).to_owned()).collect()
}
