//! Where the host of a quiz picks the room's questions, between matches.

use parlor_shared::protocol::{PackRow, SetSummary};
use yew::prelude::*;

use super::actions::importing::Destination;
use super::actions::{drafts, library, room};
use super::import;
use super::state::SetsState;
use super::storage::Entry;
use crate::client::Client;
use crate::screens::Page;
use crate::state::State;
use crate::t;
use crate::widgets::{Button, Icon, card};

pub fn cards(page: &Page) -> Html {
    html! { <RoomQuestions ..page.clone() /> }
}

#[component]
fn RoomQuestions(Page { state, client }: &Page) -> Html {
    let lister = client.clone();
    use_effect_with((), move |()| library::list_entries_and_packs(&lister));
    let body = SetsState::with(client, |sets| body(client, sets, state));
    card("own-questions", t!("sets-card-title"), Html::default(), body)
}

fn body(client: &Client, sets: &SetsState, state: &State) -> Html {
    let in_use = state.own_content();
    let button = |label| Button::new(label).class("small");
    let resume = |label, entry: &Entry| {
        let id = entry.id.clone();
        button(label).on(client.on_click(move |client| drafts::resume(client, id.clone())))
    };
    let library = |label| button(label).on(client.on_click(|client| drafts::show(client, false)));
    let unsaved = sets.drafts().into_iter().find(Entry::is_changed_draft);
    let edited = if in_use.is_some() { sets.room_draft(state) } else { unsaved.clone() };
    let other = unsaved.filter(|other| edited.as_ref().is_none_or(|entry| entry.id != other.id));
    html! {
        <>
            {in_use.map(in_use_note)}
            {import::drop_zone(client, sets, Destination::NewSet)}
            <div class="button-row">
                {edited.map(|entry| resume(t!("sets-edit-questions"), &entry))}
                {other.map(|entry| resume(t!("sets-resume", title = entry.title.as_str()), &entry))}
                {library(t!("sets-paste"))}
                {button(t!("sets-write")).on(client.on_click(drafts::write_new))}
                {library(t!("sets-mine"))}
                {library(t!("sets-shared"))}
                if in_use.is_some() { {button(t!("sets-withdraw")).on(client.on_click(room::withdraw))} }
            </div>
            if !sets.packs.is_empty() {
                <details class="set-packs">
                    <summary>{t!("sets-packs")}</summary>
                    <div class="button-row">{for sets.packs.iter().map(|pack| pack_button(client, pack, in_use))}</div>
                </details>
            }
        </>
    }
}

/// The set that a game of the line-up has. Nothing if it has none.
pub fn of_item(Page { state, client }: &Page, sets: &SetsState) -> Html {
    let Some(set) = state.open_item().and_then(|item| item.set.as_ref()) else {
        return Html::default();
    };
    let edit = sets.room_draft(state).map(|entry| {
        let resume = client.on_click(move |client| drafts::resume(client, entry.id.clone()));
        Button::new(t!("sets-edit-questions")).class("small").on(resume)
    });
    html! {
        <div class="card">
            {in_use_note(set)}
            <div class="button-row">
                {edit}
                {Button::new(t!("sets-withdraw")).class("small").on(client.on_click(room::withdraw))}
            </div>
        </div>
    }
}

fn in_use_note(set: &SetSummary) -> Html {
    html! {
        <p class="outcome set-in-use" role="status">
            {Icon::CHECK.draw()}
            <span>{t!("sets-in-use", title = set.title.as_str(), count = set.items)}</span>
        </p>
    }
}

fn pack_button(client: &Client, pack: &PackRow, in_use: Option<&SetSummary>) -> Html {
    let is_in_use =
        in_use.is_some_and(|set| set.title == pack.title && set.items == pack.questions);
    let id = pack.id.clone();
    let onclick = client.on_click(move |client| room::use_pack(client, id.clone()));
    html! {
        <button type="button" class="button small" aria-pressed={is_in_use.to_string()} {onclick}>
            if is_in_use { {Icon::CHECK.draw()} }
            <span>{&pack.title}</span>
        </button>
    }
}
