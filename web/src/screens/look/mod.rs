//! The drawer in which a player picks their colour and emblem.

use parlor_shared::look::Look;
use yew::prelude::*;

use super::Page;
use crate::client::Client;
use crate::state::Action;
use crate::t;
use crate::widgets::{Button, COLOURS, EMBLEMS, avatar_with, default_look};

pub fn draw(Page { state, client }: &Page) -> Html {
    let name = state.own_name().map_or("", |name| name.as_str());
    let own = state.own_look.unwrap_or_else(|| default_look(name));
    let colours = (0..COLOURS).map(|colour| {
        let label = t!("look-colour", index = colour);
        choice(client, "colour", label, name, Look { colour, ..own }, own)
    });
    let emblems = (0..EMBLEMS.len() as u8).map(|emblem| {
        let label = t!("look-emblem", index = emblem);
        choice(client, "emblem", label, name, Look { emblem, ..own }, own)
    });
    html! {
        <div class="look-picker">
            {avatar_with(name, own)}
            <fieldset><legend>{t!("look-colours")}</legend>{for colours}</fieldset>
            <fieldset><legend>{t!("look-emblems")}</legend>{for emblems}</fieldset>
            {Button::new(t!("look-done")).primary().class("large").on(client.dispatches(Action::Show(None)))}
        </div>
    }
}

/// A radio button that shows the look that it would give.
fn choice(
    client: &Client,
    group: &'static str,
    label: String,
    name: &str,
    look: Look,
    own: Look,
) -> Html {
    let client = client.clone();
    let onchange = move |_| client.pick_look(look);
    html! {
        <label title={label.clone()}>
            <input type="radio" name={group} aria-label={label} checked={look == own} {onchange} />
            {avatar_with(name, look)}
        </label>
    }
}
