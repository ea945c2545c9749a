//! *My games*: where an author uploads a package, and finds those that they have uploaded.

use parlor_shared::limits::MIB;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::own_game::OwnGame;
use super::progress;
use crate::client::Client;
use crate::screens::Page;
use crate::state::Upload;
use crate::t;
use crate::widgets::{Button, Icon, empty};
use crate::words::WORDS;

pub fn my_games(page @ Page { state, client }: &Page) -> Html {
    if !client.has_account() {
        return empty(Icon::UPLOAD, t!("my-games-account-needed"));
    }
    let mut games = Vec::new();
    for game in state.mirror.catalogue.iter() {
        if game.author.as_ref().is_some_and(|author| state.is_me(author)) {
            let id = game.manifest.id.clone();
            games.push(
                html! { <OwnGame key={id.to_string()} page={page.clone()} id={id.clone()} /> },
            );
        }
    }
    let hint = match state.may_upload() {
        Ok(()) => t!("upload-hint", max_mib = state.policy().max_package_bytes / MIB),
        Err(refusal) => WORDS.refusal(&refusal, &()),
    };
    html! {
        <div class="stack">
            {picker(page, "button primary", t!("upload-new"))}
            <p class="hint">{hint}</p>
            <div class="upload">{status(client, &state.upload)}</div>
            if games.is_empty() { {empty(Icon::CARDS, t!("my-games-empty"))} }
            <ul>{games}</ul>
        </div>
    }
}

/// A button that opens the device's file chooser, and uploads what is chosen.
pub fn picker(Page { state, client }: &Page, class: &'static str, label: String) -> Html {
    if state.may_upload().is_err() {
        return Html::default();
    }
    let client = client.clone();
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            client.upload(&file);
        }
        // Or choosing the same file again, once it is mended, would be no change.
        input.set_value("");
    };
    let disabled = matches!(state.upload, Upload::Sending { .. });
    html! {
        <label {class}>
            {Icon::UPLOAD.draw()}{label}
            <input type="file" class="unseen" accept=".zip,application/zip" {disabled} {onchange} />
        </label>
    }
}

fn status(client: &Client, upload: &Upload) -> Html {
    let (role, text) = match upload {
        Upload::Idle => return Html::default(),
        &Upload::Sending { sent, size } => {
            let label = if sent < size { t!("upload-sending") } else { t!("upload-checking") };
            let cancel = Button::new(t!("cancel")).class("small").disabled(sent >= size);
            return html! { <>{progress(label, sent, size)}{cancel.on(client.on_click(Client::cancel_upload))}</> };
        }
        Upload::Accepted(text) => ("status", text),
        Upload::Refused(text) => ("alert", text),
    };
    html! { <p class="outcome" {role}>{text.clone()}</p> }
}
