//! The ways in for questions: a file, or pasted text.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::actions;
use super::bench::Bench;
use super::server::blob;
use crate::client::Client;
use crate::t;
use crate::widgets::{Button, Icon, on_text};

/// The file input lies unseen over the whole zone, and so takes a drop by itself.
pub fn drop_zone(client: &Client, bench: &Bench) -> Html {
    let reader = client.clone();
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            let name = file.name();
            let title = name.rsplit_once('.').map_or(&*name, |(stem, _)| stem).to_owned();
            actions::preview(&reader, title, file.into());
        }
        // Or choosing the same file again, once it is mended, would be no change.
        input.set_value("");
    };
    let over = |is: bool| Bench::on(client, move |bench, _: DragEvent| bench.is_dragged_over = is);
    html! {
        <>
            <div class={classes!("drop-zone", bench.is_dragged_over.then_some("over"))}>
                {Icon::UPLOAD.draw()}
                <strong role="status">{if bench.is_busy { t!("sets-working") } else { t!("sets-drop") }}</strong>
                <small id="set-forms">{t!("sets-forms")}</small>
                <input
                    type="file"
                    aria-label={t!("sets-drop")}
                    aria-describedby="set-forms"
                    {onchange}
                    ondragenter={over(true)}
                    ondragleave={over(false)}
                    ondrop={over(false)}
                />
            </div>
            if let Some(failure) = &bench.unread {
                <p class="alert" role="alert">{Icon::ALERT.draw()}{t!("sets-unread", cause = failure.words())}</p>
            }
        </>
    }
}

pub fn paste_box(client: &Client, bench: &Bench) -> Html {
    let oninput = on_text(Bench::on(client, |bench, text| bench.pasted = text));
    let preview = client.on_click(|client| {
        if let Ok(text) = Bench::with(client, |bench| blob(bench.pasted.as_bytes())) {
            actions::preview(client, t!("sets-untitled"), text);
        }
    });
    html! {
        <>
            <div class="field">
                <label for="set-text">{t!("sets-paste-label")}</label>
                <textarea id="set-text" rows="6" placeholder={t!("sets-paste-example")} value={bench.pasted.clone()} {oninput} />
            </div>
            <div class="button-row">
                {Button::new(t!("sets-preview")).primary().on(preview)}
                {Button::new(t!("sets-write")).icon(Icon::PLUS).on(client.on_click(actions::write_new))}
            </div>
        </>
    }
}
