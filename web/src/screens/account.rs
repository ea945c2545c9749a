//! An account's own drawer: a new password, its deletion, and the operator's way to the console.

use parlor_shared::password::Secret;
use parlor_shared::protocol::{AccountRequest, Request};
use yew::prelude::*;

use super::Page;
use crate::state::Action;
use crate::t;
use crate::widgets::{Button, bind, field, on_submit};

pub fn draw(page: &Page) -> Html {
    html! { <Account ..page.clone() /> }
}

#[component]
fn Account(Page { state, client }: &Page) -> Html {
    let (current, new) = (use_state(String::new), use_state(String::new));
    let password = Secret::new(&*current);
    let delete = Request::Account(AccountRequest::Delete { password: password.clone() });
    let change =
        Request::Account(AccountRequest::ChangePassword { password, new: Secret::new(&*new) });
    let changer = client.clone();
    let onsubmit = on_submit(move || {
        changer.act_then(change.clone(), |client| {
            client.dispatch(Action::Show(None));
            client.dispatch(Action::Toast(t!("account-changed")));
        })
    });
    let secret = |id: &'static str, label, typed: &UseStateHandle<String>| {
        let (value, oninput) = (String::clone(typed), bind(typed));
        field(
            id,
            label,
            html! { <input {id} type="password" autocomplete={id} {value} {oninput} /> },
        )
    };
    html! {
        <form class="account" {onsubmit}>
            if state.mirror.me.as_ref().is_some_and(|me| me.is_operator) {
                <a class="button" href="admin" target="_blank">{t!("account-console")}</a>
            }
            {secret("current-password", t!("account-current"), &current)}
            {secret("new-password", t!("account-new"), &new)}
            {Button::new(t!("account-change")).primary().submit()}
            <details>
                <summary>{t!("account-delete-open")}</summary>
                <p>{t!("account-delete-warning")}</p>
                {Button::new(t!("account-delete")).class("danger").on(client.sends(delete))}
            </details>
        </form>
    }
}
