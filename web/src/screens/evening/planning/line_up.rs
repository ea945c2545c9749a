//! The line-up, with the buttons that change it.

use parlor_shared::limits::LINE_UP_GAMES;
use parlor_shared::protocol::{EveningRequest, LineUpRow, RoomView};
use yew::prelude::*;

use super::{act_or_ask, named};
use crate::client::Client;
use crate::screens::Page;
use crate::screens::evening::line_up::{numbered, summary};
use crate::state::{Action, Panel, Plan};
use crate::widgets::{Button, Icon, tag};
use crate::{games, t};

const UP: Icon = Icon::new("M12 19V5M6 11l6-6 6 6");
const DOWN: Icon = Icon::new("M12 5v14M6 13l6 6 6-6");

pub fn draw(page @ Page { state, client }: &Page, room: &RoomView) -> Html {
    let items = &room.evening.line_up;
    let rows = items.iter().enumerate().map(|(place, item)| row(page, item, place, items.len()));
    html! {
        <div class="card">
            <p class="hint">{t!("line-up-hint")}</p>
            <ol class="rows line-up">
                <li>
                    {games::emblem(&room.game.id)}
                    <div class="row-text">
                        <strong>{state.title(&room.game.id, &room.game.name)}</strong>
                        if let Some(set) = &room.set { <small>{&set.title}</small> }
                    </div>
                    {tag("accent", t!("line-up-now"))}
                </li>
                <>{for rows}</>
            </ol>
            {Button::new(t!("line-up-add"))
                .icon(Icon::PLUS)
                .primary()
                .disabled(items.len() >= LINE_UP_GAMES)
                .on(client.toggles(Panel::Evening(Plan::NewItem)))}
        </div>
    }
}

fn row(Page { state, client }: &Page, row: &LineUpRow, place: usize, count: usize) -> Html {
    let item = row.id;
    let name = numbered(state, row);
    let button =
        |label: String| Button::new(label.clone()).named(named(&label, &name)).class("small");
    let icon = |icon, label: String| Button::icon_only(icon, named(&label, &name));
    let opens = |plan| client.toggles(Panel::Evening(plan));
    let moves = |to| client.sends(EveningRequest::MoveItem { item, to });
    let content = state.mirror.game(&row.game).and_then(|game| {
        let questions = game.manifest.content.as_ref().map(|_| t!("line-up-questions"));
        questions.or_else(|| game.manifest.deck.as_ref().map(|_| t!("line-up-deck")))
    });
    let play = client.on_click(move |client| {
        let close = |client: &Client| client.dispatch(Action::Show(None));
        client.act_then(EveningRequest::PlayItem { item }, close);
    });
    let has_set = row.set.is_some();
    let remove = client.on_click(move |client| {
        let loss = has_set.then(|| t!("line-up-remove-loss"));
        act_or_ask(client, t!("remove"), loss, move |it| {
            it.act(EveningRequest::RemoveItem { item })
        });
    });
    html! {
        // After a move or a removal, another game's buttons are under the finger.
        <li key={item.0} data-context={format!("{place} {count}")}>
            {summary(state, row)}
            <span class="row-end">
                {icon(Icon::PLAY, t!("line-up-play")).on(play)}
                {icon(Icon::BIN, t!("remove")).on(remove)}
            </span>
            <div class="item-buttons">
                {button(t!("line-up-options")).on(opens(Plan::Item(item)))}
                {content.map(|label| button(label).on(opens(Plan::ItemContent(item))))}
                <span class="row-end">
                    {icon(UP, t!("line-up-up")).disabled(place == 0).on(moves(place.saturating_sub(1)))}
                    {icon(DOWN, t!("line-up-down")).disabled(place + 1 == count).on(moves(place + 1))}
                </span>
            </div>
        </li>
    }
}
