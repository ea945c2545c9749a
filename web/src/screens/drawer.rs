//! The panels that slide over a screen and leave it running.

use web_sys::HtmlElement;
use yew::prelude::*;

use super::{Page, log};
use crate::client::Client;
use crate::state::{Action, Panel};
use crate::widgets::{Button, Icon};
use crate::{browser, parts, t};

pub fn draw(page: &Page) -> Html {
    let (title, children) = match &page.state.panel {
        Some(Panel::Log) => (t!("log-title"), log::draw(page)),
        Some(Panel::Invitations) => (t!("invitations-title"), page.draw(&parts::INVITATIONS)),
        Some(Panel::Account) => (t!("account-title"), page.draw(&parts::ACCOUNT)),
        Some(Panel::Desk) => (t!("desk-title"), page.draw(&parts::DESK)),
        Some(Panel::Online) => (t!("online-title"), page.draw(&parts::ONLINE)),
        Some(Panel::Game(_)) => (t!("details-title"), page.draw(&parts::DETAILS)),
        Some(Panel::MyGames) => (t!("my-games-title"), page.draw(&parts::MY_GAMES)),
        Some(Panel::Downloads) => (t!("downloads-title"), page.draw(&parts::DOWNLOADS)),
        Some(Panel::HowToPlay) => return page.draw(&parts::HOW_TO_PLAY),
        _ => return Html::default(),
    };
    html! { <Drawer {title} client={page.client.clone()}>{children}</Drawer> }
}

#[derive(PartialEq, Properties)]
struct DrawerProps {
    title: String,
    client: Client,
    children: Html,
}

/// Takes the keyboard's focus while it is open, and gives it back.
#[component]
fn Drawer(DrawerProps { title, client, children }: &DrawerProps) -> Html {
    let drawer = use_node_ref();
    use_effect_with(drawer.clone(), |drawer| {
        let opener = browser::focused();
        browser::focus(drawer.cast::<HtmlElement>());
        move || browser::focus(opener)
    });
    let on_escape = client.clone();
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Escape" {
            on_escape.dispatch(Action::Show(None));
        }
    };
    html! {
        <aside class="drawer" ref={drawer} tabindex="-1" aria-label={title.clone()} {onkeydown}>
            <header class="card-head">
                <h2>{title}</h2>
                {Button::icon_only(Icon::CLOSE, t!("close")).on(client.dispatches(Action::Show(None)))}
            </header>
            <div class="drawer-body">{children.clone()}</div>
        </aside>
    }
}
