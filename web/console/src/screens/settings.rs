//! The server's settings. The edits are saved together, or not at all.

use parlor_shared::console::Call;
use parlor_shared::protocol::{SettingKind, SettingRow, SettingSource};
use parlor_web::widgets::{Button, card, tag};
use yew::prelude::*;

use super::Page;
use crate::browser;
use crate::console::Console;
use crate::words::say;

pub fn draw(page @ Page { state, .. }: Page) -> Html {
    let rows = |live| {
        let rows = state.settings.iter().filter(move |row| row.live == live);
        html! { <ul class="settings">{for rows.map(|row| setting(page, row))}</ul> }
    };
    html! {
        <form class="stack" onsubmit={page.on_submit(save)}>
            {card("", say!("settings-live"), Html::default(), rows(true))}
            {card("", say!("settings-at-start"), Html::default(), rows(false))}
            if !state.changes.is_empty() {
                <div class="card save">
                    {say!("unsaved", count = state.changes.len())}
                    {Button::new(say!("discard")).on(page.console.on_click(|console| console.change(|state| state.changes.clear())))}
                    {Button::new(say!("save")).primary().submit()}
                </div>
            }
        </form>
    }
}

fn save(console: &Console) {
    let (changes, old_port) = (console.state().changes.clone(), console.state().overview.port);
    let new_port = changes.get("port").and_then(|port| port.as_ref()?.trim().parse().ok());
    console.ask(Call::ChangeSettings(changes), move |console, _| {
        console.change(|state| {
            (state.changes, state.done) = (Default::default(), Some(say!("saved")))
        });
        if let Some(new_port @ 1..) = new_port {
            browser::follow_port(old_port, new_port);
        }
    });
}

fn setting(page: Page, row: &SettingRow) -> Html {
    let (key, label) = (row.key.clone(), row.key.replace('_', " "));
    html! {
        <li key={key.clone()}>
            <div>
                <label for={key}>{label}</label>
                if row.source == SettingSource::Flag { {tag("warm", say!("by-flag"))} }
                if row.source == SettingSource::Variable { {tag("warm", say!("by-variable"))} }
                <small>{&row.about}</small>
            </div>
            {control(page, row)}
        </li>
    }
}

fn control(Page { state, console }: Page, row: &SettingRow) -> Html {
    let (id, disabled) = (row.key.clone(), !row.is_editable());
    let value = state.changes.get(&id).unwrap_or(&row.value).clone().unwrap_or_default();
    let (key, saved) = (id.clone(), row.value.clone());
    let edit = move |console: &Console, text: String| {
        console.change(|state| match Some(text) {
            text if text == saved => drop(state.changes.remove(&key)),
            text => drop(state.changes.insert(key.clone(), text)),
        })
    };
    match &row.kind {
        SettingKind::Switch => {
            let (checked, console) = (value == "true", console.clone());
            let onchange = move |_| edit(&console, (!checked).to_string());
            html! { <span class="switch"><input type="checkbox" {id} {disabled} {checked} {onchange} /></span> }
        }
        SettingKind::Choice(choices) => {
            let choices = choices.iter().map(|choice| {
                html! { <option value={choice.clone()} selected={*choice == value}>{choice.replace('_', " ")}</option> }
            });
            html! { <select {id} {disabled} oninput={console.on_input(edit)}>{for choices}</select> }
        }
        kind => {
            let inputmode = matches!(kind, SettingKind::Number { .. }).then_some("numeric");
            let placeholder =
                if row.value.is_none() { say!("secret-set") } else { row.default.clone() };
            html! { <input {id} {disabled} {value} {inputmode} {placeholder} autocomplete="off" oninput={console.on_input(edit)} /> }
        }
    }
}
