//! Where a set comes from: a file, pasted text, a draft, the player's own, a pack, or others.

use parlor_shared::limits::SETS_PAGE;
use parlor_shared::protocol::{PackRow, SetLists, SetRow};
use yew::prelude::*;

use super::actions::importing::Destination;
use super::actions::library::{self, ListedSet};
use super::actions::{drafts, room};
use super::draft::SetHome;
use super::import::{self, PasteBox};
use super::state::SetsState;
use super::storage::Entry;
use super::{named, pager, set_row};
use crate::client::Client;
use crate::screens::Page;
use crate::widgets::{Button, Icon, card, checkbox, empty};
use crate::{browser, t};

pub fn draw(page @ Page { state, client }: &Page, sets: &SetsState) -> Html {
    let new = html! {
        <>
            {import::drop_zone(client, sets, Destination::NewSet)}
            <PasteBox client={client.clone()} destination={Destination::NewSet}>
                {Button::new(t!("sets-write")).icon(Icon::PLUS).on(client.on_click(drafts::write_new))}
            </PasteBox>
        </>
    };
    let unsaved = sets.drafts().into_iter().filter(Entry::is_changed_draft);
    let unsaved: Vec<_> = unsaved.map(|entry| draft_row(client, &entry)).collect();
    let packs = sets.packs.iter().map(|pack| pack_row(client, pack));
    html! {
        <>
            <div class="column">
                {super::card::of_item(page, sets)}
                if !unsaved.is_empty() { {card("", t!("sets-drafts"), Html::default(), list(unsaved))} }
                {card("", t!("sets-new"), Html::default(), new)}
            </div>
            <div class="column">
                {card("", t!("sets-saved"), Html::default(), saved(client, sets))}
                if state.mirror.room().is_some() {
                    {card("", t!("sets-packs"), Html::default(), list(packs.collect()))}
                }
                {sets.lists.as_ref().map(|lists| shared(client, lists, sets.shared_from))}
            </div>
        </>
    }
}

fn list(rows: Vec<Html>) -> Html {
    html! { <ul class="rows set-list" data-context={rows.len().to_string()}>{rows}</ul> }
}

fn saved(client: &Client, sets: &SetsState) -> Html {
    let in_account = sets.lists.iter().flat_map(|lists| &lists.own);
    let in_browser = sets.entries.iter().filter(|entry| entry.draft.is_none());
    let mut rows: Vec<_> = in_account.map(|set| account_row(client, set)).collect();
    rows.extend(in_browser.map(|entry| browser_row(client, entry)));
    html! {
        <>
            if !rows.is_empty() {
                {list(rows)}
            } else if sets.lists.is_some() {
                {empty(Icon::LIST, t!("sets-mine-empty"))}
            }
            if !client.has_account() { <p class="hint">{t!("sets-guest")}</p> }
        </>
    }
}

fn shared(client: &Client, lists: &SetLists, from: usize) -> Html {
    let turner = client.clone();
    let turn = Callback::from(move |from| {
        SetsState::with(&turner, |sets| sets.shared_from = from);
        library::list(&turner);
    });
    let row = |set: &SetRow| {
        let about =
            [t!("sets-count", count = set.questions), t!("sets-by", name = set.owner.as_str())];
        set_row::row(&set.title, &about, set_row::buttons(client, &set_row::on_server(set, false)))
    };
    let body = html! {
        <>
            if lists.shared.is_empty() {
                {empty(Icon::LIST, t!("sets-shared-empty"))}
            } else {
                {list(lists.shared.iter().map(row).collect())}
            }
            {pager(from, SETS_PAGE, lists.shared_total, &turn)}
        </>
    };
    card("", t!("sets-shared"), Html::default(), body)
}

fn account_row(client: &Client, set: &SetRow) -> Html {
    let id = set.id;
    let sharer = client.clone();
    let share = Callback::from(move |is_shared| library::share(&sharer, id, is_shared));
    let buttons = html! {
        <>
            {set_row::buttons(client, &set_row::on_server(set, true))}
            {checkbox(t!("sets-share"), set.shared, share)}
        </>
    };
    set_row::row(&set.title, &[t!("sets-count", count = set.questions)], buttons)
}

fn browser_row(client: &Client, entry: &Entry) -> Html {
    let home = SetHome::Browser(entry.id.clone());
    let set = ListedSet { home, title: entry.title.clone(), is_own: true };
    let about = [t!("sets-count", count = entry.questions), t!("sets-in-browser")];
    set_row::row(&entry.title, &about, set_row::buttons(client, &set))
}

fn pack_row(client: &Client, pack: &PackRow) -> Html {
    let id = pack.id.clone();
    let name = named(&t!("sets-use-one"), &pack.title);
    let click = client.on_click(move |client| room::use_pack(client, id.clone()));
    let about = [pack.description.clone(), t!("sets-count", count = pack.questions)];
    let button = Button::new(t!("sets-use-one")).named(name).class("small").on(click);
    set_row::row(&pack.title, &about, button)
}

fn draft_row(client: &Client, entry: &Entry) -> Html {
    let title = entry.title.as_str();
    let id = entry.id.clone();
    let resume = client.on_click(move |client| drafts::resume(client, id.clone()));
    let name = named(&t!("sets-discard"), title);
    let question = name.clone();
    let loss = t!("sets-discard-sure", title = title);
    let id = entry.id.clone();
    let discard = client.on_click(move |client| {
        let id = id.clone();
        let discard = move |client: &Client| drafts::discard(client, id.clone());
        client.confirm(question.clone(), loss.clone(), t!("sets-discard"), discard);
    });
    let buttons = html! {
        <div class="button-row">
            {Button::new(t!("sets-continue")).named(named(&t!("sets-continue"), title)).class("small").on(resume)}
            {Button::icon_only(Icon::BIN, name).on(discard)}
        </div>
    };
    let about = [t!("sets-count", count = entry.questions), browser::day_and_time(entry.stored_at)];
    set_row::row(title, &about, buttons)
}
