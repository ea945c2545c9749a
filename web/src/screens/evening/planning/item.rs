//! The form that adds a game to the line-up, or changes one.

use std::rc::Rc;

use parlor_shared::ids::ItemId;
use parlor_shared::protocol::{EveningRequest, RoomSettings, RoomView, Turns};
use yew::prelude::*;

use crate::client::{Client, use_draft};
use crate::screens::Page;
use crate::screens::forms::{Draft, Editor, fresh};
use crate::state::{Action, Panel, Plan};
use crate::widgets::{Button, on_submit};
use crate::{games, i18n, t};

pub fn draw(page @ Page { state, .. }: &Page, room: &RoomView) -> Html {
    let item = state.open_item();
    // A new one starts as a copy of the game before it, as the rounds of a quiz are alike.
    let (game, options) = match item.or(room.evening.line_up.last()) {
        Some(row) => (&row.game, &row.options),
        None => (&room.game.id, &room.settings.options),
    };
    let turns = item.and_then(|item| item.turns);
    let initial = match (state.mirror.game(game), state.mirror.catalogue.first()) {
        (Some(game), _) => {
            let defaults = RoomSettings::defaults(&game.manifest, 1);
            Draft::of(&game.manifest, &RoomSettings { options: options.clone(), turns, ..defaults })
        }
        (None, Some(first)) if !state.mirror.is_unknown(game) => fresh(&first.manifest, state),
        (None, _) => return Html::default(),
    };
    html! { <ItemForm page={page.clone()} item={item.map(|it| it.id)} initial={Rc::new(initial)} /> }
}

#[derive(PartialEq, Properties)]
struct FormProps {
    page: Page,
    item: Option<ItemId>,
    initial: Rc<Draft>,
}

#[component]
fn ItemForm(FormProps { page, item, initial }: &FormProps) -> Html {
    let client = &page.client;
    let draft = use_draft(client, client.draft_key("line-up item"), || Draft::clone(initial));
    // Nobody knows how many will be there by then, so taking turns is never off.
    use_effect({
        let draft = draft.clone();
        move || {
            if draft.turns.is_none() {
                let turns = Some(Turns::default_for(&draft.game));
                draft.set(Draft { turns, ..Draft::clone(&draft) });
            }
        }
    });
    let editor = Editor { draft: draft.clone() };
    let game = &draft.game;
    let (title, verb) = match item {
        Some(_) => (t!("line-up-change-title"), t!("save")),
        None => (t!("line-up-add"), t!("line-up-add-verb")),
    };
    let onsubmit = {
        let (client, draft, item) = (client.clone(), draft.clone(), *item);
        on_submit(move || submit(&client, item, &draft))
    };
    html! {
        <form class="card room-form" data-game={game.id.to_string()} novalidate=true {onsubmit}>
            <h1>{title}</h1>
            {editor.game(page)}
            <div class="about-game">
                {games::emblem(&game.id)}
                <p>{i18n::game_description(game)}{" "}<small>{i18n::player_range(game)}</small></p>
            </div>
            if Turns::offered_for(game).len() > 1 { {editor.turns()} }
            {editor.options()}
            <div class="dock">
                {Button::new(t!("cancel")).on(client.on_click(close))}
                {Button::new(verb).primary().submit()}
            </div>
        </form>
    }
}

fn submit(client: &Client, item: Option<ItemId>, draft: &Draft) {
    // Seats are settled when the game's time comes, so nobody counts as present.
    match draft.checked(0) {
        Ok(RoomSettings { options, .. }) => {
            let game = draft.game.id.clone();
            let turns = draft.turns;
            client.act_then(EveningRequest::LineUp { item, game, options, turns }, close);
        }
        Err(refusal) => client.refuse(refusal),
    }
}

fn close(client: &Client) {
    client.dispatch(Action::Show(Some(Panel::Evening(Plan::LineUp))));
}
