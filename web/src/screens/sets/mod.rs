//! A host's own question sets: importing, editing, saving and exporting them.

mod actions;
mod autosave;
mod card;
mod draft;
mod editor;
mod export;
mod import;
mod library;
mod open_draft;
mod set_row;
mod state;
mod storage;

use std::sync::Once;

pub use card::cards;
pub use export::export;
pub use import::on_file;
use web_sys::HtmlElement;
use yew::prelude::*;

use self::actions::drafts;
use self::state::SetsState;
use super::Page;
use crate::browser::styles;
use crate::browser::tab_storage::{self, Key};
use crate::state::Action;
use crate::widgets::{Button, Icon};
use crate::{browser, parts, t};

pub fn draw(page: &Page) -> Html {
    // Added here, so that the first load does without them.
    static STYLES: Once = Once::new();
    STYLES.call_once(|| styles::add(include_str!("editor/editor.css")));
    html! { <Questions ..page.clone() /> }
}

/// The editor if a draft is open, and else the sets that there are.
#[component]
fn Questions(page: &Page) -> Html {
    let Page { state, client } = page;
    let heading = use_node_ref();
    let is_editing = SetsState::with(client, |sets| sets.is_editing);
    use_effect_with((is_editing, heading.clone()), {
        let client = client.clone();
        move |(is_editing, heading)| {
            browser::scroll_to_top();
            browser::focus(heading.cast::<HtmlElement>());
            if !is_editing {
                drafts::restore(&client);
                actions::library::list(&client);
                actions::library::list_entries_and_packs(&client);
            }
        }
    });
    use_effect({
        let client = client.clone();
        move || {
            let wanted = SetsState::with(&client, |sets| {
                sets.open.as_mut().filter(|_| is_editing)?.focus.take()
            });
            browser::focus(wanted.and_then(|selector| browser::find(&selector)));
        }
    });
    let title = match state.open_item() {
        _ if is_editing => t!("sets-editor-title"),
        Some(item) => super::evening::line_up::numbered(state, item),
        None if state.mirror.room().is_some() => t!("sets-card-title"),
        None => t!("sets-mine"),
    };
    // The screen has the accent colour of the game that takes question sets.
    let game = state.mirror.games().find(|game| game.manifest.content.is_some());
    let game = game.map(|game| game.manifest.id.to_string());
    let back = client.on_click(|client| drafts::set_editing(client, false));
    let body = SetsState::with(client, |sets| match &sets.open {
        Some(open) if is_editing => editor::draw(page, sets, open),
        None if tab_storage::read(Key::OpenDraft).is_some() => parts::waiting(),
        _ => library::draw(page, sets),
    });
    html! {
        <div class="screen sets" data-game={game}>
            <header class="screen-head">
                if is_editing { {Button::icon_only(Icon::BACK, t!("sets-back")).on(back)} }
                <h1 ref={heading} tabindex="-1">{title}</h1>
                {Button::new(t!("close")).class("small").on(client.dispatches(Action::Show(state.panel_behind())))}
            </header>
            {body}
        </div>
    }
}

/// What a screen reader says for a control in a list: "Delete: Line 3".
fn named(action: &str, item: &str) -> String {
    t!("sets-action-on", action = action, title = item)
}

/// The buttons that turn the pages of `total` rows, if there is more than one page.
pub fn pager(from: usize, size: usize, total: usize, turn: &Callback<usize>) -> Html {
    let last = total.min(from + size);
    let button = |icon, name, to: usize, is_at_end| {
        Button::icon_only(icon, name).disabled(is_at_end).on(turn.reform(move |_| to))
    };
    html! {
        if from > 0 || total > size {
            <div class="pager">
                {button(Icon::BACK, t!("pager-previous"), from.saturating_sub(size), from == 0)}
                <span aria-live="polite">{t!("pager-range", first = last.min(from + 1), last = last, total = total)}</span>
                {button(Icon::FORWARD, t!("pager-next"), from + size, last == total)}
            </div>
        }
    }
}
