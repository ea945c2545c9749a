use yew::prelude::*;

use super::Page;
use crate::browser::theme;
use crate::client::Client;
use crate::state::{Action, Panel};
use crate::widgets::{Button, Icon, avatar, on_text};
use crate::{i18n, t};

pub fn draw(Page { state, client }: &Page) -> Html {
    let me = state.mirror.me.as_ref().map(|me| {
        let name = html! { <bdi class="player-name">{me.name.as_str()}</bdi> };
        html! {
            <span class="player">
                {look_button(client, avatar(&me.name))}
                if me.token.is_some() {
                    <button class="own-account" title={t!("account-title")} onclick={client.toggles(Panel::Account)}>
                        {name}
                    </button>
                } else {
                    {name}
                }
            </span>
        }
    });
    html! {
        <header class="top-bar">
            <span class="wordmark">{Icon::CARDS.draw()}<span>{t!("app-name")}</span></span>
            {me}
            {Button::icon_only(Icon::LIST, t!("log-title")).on(client.toggles(Panel::Log))}
            {language(client)}
            {Button::icon_only(Icon::THEME, t!("theme-switch")).on(Callback::from(|_| theme::toggle()))}
            if state.mirror.me.is_some() {
                {Button::new(t!("sign-out"))
                    .named(t!("sign-out"))
                    .icon(Icon::EXIT)
                    .class("quiet small sign-out")
                    .on(client.on_click(|client| client.sign_out()))}
            }
        </header>
    }
}

/// The player's own avatar, which opens the drawer for picking another.
pub fn look_button(client: &Client, avatar: Html) -> Html {
    let label = t!("look-title");
    html! {
        <button type="button" class="own-look" aria-label={label.clone()} title={label} onclick={client.toggles(Panel::Look)}>
            {avatar}
        </button>
    }
}

/// The language menu: a native select behind a globe icon, which is understood in any language.
pub fn language(client: &Client) -> Html {
    let client = client.clone();
    let redraw_count = client.redraw_count();
    let done = Callback::from(move |is_loaded: bool| {
        // An alert on screen would still be in the old language.
        client.dispatch(match is_loaded {
            true => Action::ClearAlert,
            false => Action::Alert(t!("language-failed")),
        });
        client.redraw();
    });
    let choose = Callback::from(move |tag| i18n::switch(tag, done.clone()));
    let options = i18n::languages().into_iter().map(|i18n::Language { tag, name, .. }| {
        // `selected` is only a default, so they are made anew after each switch, failed or not.
        let selected = tag == i18n::language();
        html! {
            <option key={format!("{redraw_count} {tag}")} {selected} lang={tag.clone()} value={tag}>{name}</option>
        }
    });
    html! {
        <span class="button icon-only quiet language">
            {Icon::GLOBE.draw()}
            <select aria-label={t!("language-switch")} title={t!("language-switch")} oninput={on_text(choose)}>
                {for options}
            </select>
        </span>
    }
}
