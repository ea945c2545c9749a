//! The host's screens for the line-up, the teams and corrections to the standings.

mod adjust;
mod corrections;
mod item;
mod line_up;
mod members;
mod teams;

use parlor_shared::protocol::RoomView;
use yew::prelude::*;

use crate::client::Client;
use crate::screens::{Page, lazy};
use crate::state::{Action, Panel, Plan};
use crate::t;
use crate::widgets::Button;

pub fn draw(page @ Page { state, client }: &Page, room: &RoomView) -> Html {
    let Some(Panel::Evening(plan)) = state.panel else { return Html::default() };
    let (title, body) = match plan {
        Plan::LineUp => (t!("line-up-title"), line_up::draw(page, room)),
        Plan::Teams => (t!("teams-title"), teams::draw(page, room)),
        Plan::Standings => (t!("standings-correct"), corrections::draw(page, room)),
        Plan::NewItem | Plan::Item(_) => return item::draw(page, room),
        // An item's questions have the screen of the question sets.
        Plan::ItemContent(_) => {
            let title = state.open_item().map(|item| super::line_up::numbered(state, item));
            (title.unwrap_or_default(), lazy::OWN_DECK.draw(client, page))
        }
    };
    html! {
        <div class="planning">
            <header class="screen-head">
                <h1>{title}</h1>
                {Button::new(t!("evening-done")).on(client.dispatches(Action::Show(state.panel_behind())))}
            </header>
            {body}
        </div>
    }
}

/// What a screen reader says for a button in a list: "Strike: Match 2".
fn named(action: &str, title: &str) -> String {
    t!("evening-action-on", action = action, title = title)
}

/// Runs `act` at once if there is no `loss`. Otherwise it asks first, and `verb` goes ahead.
fn act_or_ask(
    client: &Client,
    verb: String,
    loss: Option<String>,
    act: impl Fn(&Client) + 'static,
) {
    match loss {
        Some(loss) => client.confirm(verb.clone(), loss, verb, act),
        None => act(client),
    }
}
