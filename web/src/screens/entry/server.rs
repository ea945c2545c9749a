use yew::prelude::*;

use crate::browser::address;
use crate::client::Client;
use crate::state::Action;
use crate::t;
use crate::widgets::{Button, bind, on_submit};

/// This server's address, in a field where another can be typed.
pub fn draw(client: &Client, typed: &UseStateHandle<String>) -> Html {
    let client = client.clone();
    let wanted = typed.clone();
    let onsubmit = on_submit(move || {
        if address::visit(&wanted).is_none() {
            client.dispatch(Action::Alert(t!("server-not-an-address")));
        }
    });
    html! {
        <details class="server">
            <summary>
                {t!("server-is", server = address::server())}{" "}<u>{t!("server-change")}</u>
            </summary>
            <form class="inline-form" {onsubmit}>
                <input
                    aria-label={t!("server-address")}
                    inputmode="url"
                    autocapitalize="none"
                    spellcheck="false"
                    value={(**typed).clone()}
                    oninput={bind(typed)}
                />
                {Button::new(t!("server-go")).submit()}
            </form>
        </details>
    }
}
