use yew::prelude::*;

use super::Page;
use crate::browser::theme;
use crate::state::Panel;
use crate::t;
use crate::widgets::{Button, Icon, player};

pub fn draw(Page { state, client }: &Page) -> Html {
    let me = state.mirror.me.as_ref().map(|me| match me.token {
        None => player(&me.name),
        Some(_) => html! {
            <button class="own-account" title={t!("account-title")} onclick={client.toggles(Panel::Account)}>
                {player(&me.name)}
            </button>
        },
    });
    html! {
        <header class="top-bar">
            <span class="wordmark">{Icon::CARDS.draw()}<span>{t!("app-name")}</span></span>
            {me}
            {Button::icon_only(Icon::LIST, t!("log-title")).on(client.toggles(Panel::Log))}
            {Button::icon_only(Icon::THEME, t!("theme-switch")).on(Callback::from(|_| theme::toggle()))}
            if state.mirror.me.is_some() {
                {Button::new(t!("sign-out")).class("quiet small").on(client.on_click(|client| client.sign_out()))}
            }
        </header>
    }
}
