//! The panels that slide over a screen and leave it running.

use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::{Page, lazy, log};
use crate::client::Client;
use crate::state::{Action, Panel};
use crate::widgets::{Button, Icon};
use crate::{browser, t};

pub fn draw(page: &Page) -> Html {
    let (title, children) = match &page.state.panel {
        Some(Panel::Log) => (t!("log-title"), log::draw(page)),
        Some(Panel::Invitations) => (t!("invitations-title"), page.draw(&lazy::INVITATIONS)),
        Some(Panel::Account) => (t!("account-title"), page.draw(&lazy::ACCOUNT)),
        Some(Panel::Look) => (t!("look-title"), page.draw(&lazy::LOOK)),
        Some(Panel::HostControls) => (t!("host-controls-title"), page.draw(&lazy::HOST_CONTROLS)),
        Some(Panel::Online) => (t!("online-title"), page.draw(&lazy::ONLINE)),
        Some(Panel::Game(_)) => (t!("details-title"), page.draw(&lazy::DETAILS)),
        Some(Panel::MyGames) => (t!("my-games-title"), page.draw(&lazy::MY_GAMES)),
        Some(Panel::Downloads) => (t!("downloads-title"), page.draw(&lazy::DOWNLOADS)),
        Some(Panel::HowToPlay) => return page.draw(&lazy::HOW_TO_PLAY),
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

/// Holds the keyboard's focus while it is open, and gives it back. It is not modal: the screen
/// beside it can still be read and clicked.
#[component]
fn Drawer(DrawerProps { title, client, children }: &DrawerProps) -> Html {
    let drawer = use_node_ref();
    let end = use_node_ref();
    use_effect_with(drawer.clone(), |drawer| {
        let opener = browser::focused();
        browser::focus(drawer.cast::<HtmlElement>());
        move || browser::focus(opener)
    });
    let on_escape = client.clone();
    let whole = drawer.clone();
    let last = end.clone();
    let onkeydown = move |event: KeyboardEvent| match event.key().as_str() {
        "Escape" => on_escape.dispatch(Action::Show(None)),
        // The browser then steps back from the end, to whatever comes last.
        "Tab"
            if event.shift_key() && [whole.cast(), first(&whole)].contains(&browser::focused()) =>
        {
            browser::focus(last.cast());
        }
        _ => {}
    };
    let whole = drawer.clone();
    let wrap = move |_| browser::focus(first(&whole));
    html! {
        <aside class="drawer" ref={drawer} tabindex="-1" aria-label={title.clone()} {onkeydown}>
            <header class="card-head">
                <h2>{title}</h2>
                {Button::icon_only(Icon::CLOSE, t!("close")).on(client.dispatches(Action::Show(None)))}
            </header>
            <div class="drawer-body" tabindex="0">{children.clone()}</div>
            <span class="unseen" ref={end} tabindex="-1" />
            <span class="unseen" tabindex="0" onfocus={wrap} />
        </aside>
    }
}

/// The button that closes it.
fn first(drawer: &NodeRef) -> Option<HtmlElement> {
    drawer.cast::<HtmlElement>()?.query_selector("button").ok()??.dyn_into().ok()
}
