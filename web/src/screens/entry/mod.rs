//! The first screen: a name, perhaps a room's code, and the ways in.

mod code;
mod seats;
mod server;
mod ways;

use parlor_shared::protocol;
use ways::{Typed, Way};
use yew::prelude::*;

use super::{Page, notifications, top_bar};
use crate::client::Client;
use crate::state::{Action, EntryStatus, Link};
use crate::widgets::{
    Button, avatar_with, bind, default_look, field, insecure_note, on_submit, on_text,
};
use crate::{browser, games, i18n, t};

#[component]
pub fn Entry(page: &Page) -> Html {
    let Page { state, client } = page;
    let name = use_state(String::new);
    let code = use_state(String::new);
    let password = use_state(String::new);
    let typed = Typed { name, code, password };
    let address = use_state(browser::address::server);
    // What the main button does, and so the Enter key.
    let chosen = use_state(|| Way::Join);
    let policy = state.policy();
    let takes_guests = policy.may_be_guest().is_ok();
    let way = if *chosen == Way::Join && !takes_guests { Way::SignIn } else { *chosen };
    use_focus(state.link.is_some(), way, typed.name.is_empty());

    let onsubmit = {
        let client = client.clone();
        let typed = typed.clone();
        on_submit(move || way.go(&client, &typed))
    };
    let chooses = |label, way| {
        let choose = chosen.setter();
        Button::new(label).class("quiet small").on(client.on_click(move |client| {
            client.dispatch(Action::ClearAlert);
            choose.set(way);
        }))
    };
    let may_host = state.link.is_none() && state.may_create_room();
    html! {
        <div class="entry">
            {state.link.as_ref().map_or_else(welcome, invitation)}
            {seats::draw(client, state)}
            <form class="card" novalidate=true {onsubmit}>
                {name_field(page, &typed.name)}
                if state.link.is_none() { {code::draw(&typed.code)} }
                if policy.entry == protocol::Entry::Password { {server_password(client)} }
                if way == Way::Join {
                    {Button::new(t!("join")).primary().class("large").submit()}
                    if may_host {
                        {Button::new(t!("entry-host")).class("large").on(Way::Host.on_click(client, &typed))}
                    }
                } else {
                    {account(page, &typed, way)}
                }
                if !state.disconnected { {notifications::alert(state)} }
                if state.entry_status == EntryStatus::OnlineElsewhere {
                    {Button::new(t!("continue-here"))
                        .primary()
                        .on(client.on_click(|client| client.continue_here()))}
                }
            </form>
            <div class="other-ways">
                if way == Way::Join {
                    if may_host {
                        {Button::new(t!("play-now")).class("quiet small").on(Way::PlayNow.on_click(client, &typed))}
                    }
                    {chooses(t!("sign-in"), Way::SignIn)}
                    if policy.may_register().is_ok() { {chooses(t!("register"), Way::Register)} }
                } else if takes_guests {
                    {chooses(t!("entry-no-account"), Way::Join)}
                }
            </div>
            if state.link.is_none() { {server::draw(client, &address)} }
        </div>
    }
}

/// Once a room is found or an account is wanted, the focus goes to what is left to type.
#[hook]
fn use_focus(is_linked: bool, way: Way, lacks_name: bool) {
    let is_first_drawing = use_mut_ref(|| true);
    use_effect_with((is_linked, way), move |_| {
        if !is_first_drawing.replace(false) || is_linked {
            let next = if lacks_name || way == Way::Join { "#name" } else { "#password" };
            browser::focus(browser::find(next));
        }
    });
}

fn name_field(Page { state, client }: &Page, typed: &UseStateHandle<String>) -> Html {
    let name = browser::composed(typed);
    let look = state.own_look.unwrap_or_else(|| default_look(&name));
    let control = html! {
        <div class="inline-form">
            <input
                id="name"
                class="large"
                autocomplete="username"
                autocapitalize="words"
                spellcheck="false"
                enterkeyhint="go"
                value={(**typed).clone()}
                oninput={bind(typed)}
            />
            {top_bar::look_button(client, avatar_with(&name, look))}
        </div>
    };
    field("name", t!("name"), control)
}

/// The password, and the two things to do with it. `chosen` is the main one.
fn account(Page { state, client }: &Page, typed: &Typed, chosen: Way) -> Html {
    let button = |label, way: Way| match way == chosen {
        true => Button::new(label).primary().submit(),
        false => Button::new(label).on(way.on_click(client, typed)),
    };
    let input = html! {
        <input
            id="password"
            type="password"
            autocomplete={if chosen == Way::Register { "new-password" } else { "current-password" }}
            value={(*typed.password).clone()}
            oninput={bind(&typed.password)}
        />
    };
    html! {
        <>
            {field("password", t!("password"), input)}
            {insecure_note()}
            <div class="button-row">
                {button(t!("sign-in"), Way::SignIn)}
                if state.policy().may_register().is_ok() { {button(t!("register"), Way::Register)} }
            </div>
        </>
    }
}

fn server_password(client: &Client) -> Html {
    let client = client.clone();
    let oninput = on_text(Callback::from(move |typed: String| client.set_server_password(&typed)));
    // Not a password field: it is read out to the room, and a browser would save it as an account's.
    let input = html! {
        <input id="server-password" autocomplete="off" autocapitalize="off" spellcheck="false" {oninput} />
    };
    field("server-password", t!("server-password"), input)
}

fn welcome() -> Html {
    html! {
        <header class="entry-head">
            <h1>{t!("app-name")}</h1>
            <p>{t!("app-tagline")}</p>
        </header>
    }
}

/// The header for a room's link. It keeps its height while the room's name loads.
fn invitation(link: &Link) -> Html {
    html! {
        <header class="entry-head linked">
            if let Some((host, game)) = &link.room {
                {games::emblem(&game.id)}
                <h1>{t!("room-name", host = host.as_str())}</h1>
                <p>{i18n::game_name(&game.id, i18n::look_up(&link.translations, &game.name).unwrap_or(&game.name))}</p>
            }
        </header>
    }
}
