//! The buttons that save a report as a spreadsheet.

use parlor_shared::ids::MatchId;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::client::Client;
use crate::state::Action;
use crate::t;
use crate::widgets::{Button, Icon};

/// `of` tells the file from those of other matches.
pub fn buttons(client: &Client, id: &MatchId, of: &str) -> Html {
    let name = t!("results-file", of = of);
    html! { <Downloads client={client.clone()} path={format!("results/{id}")} {name} /> }
}

#[derive(PartialEq, Properties)]
pub struct DownloadsProps {
    pub client: Client,
    /// The route, without its last part.
    pub path: String,
    pub name: String,
}

#[component]
pub fn Downloads(DownloadsProps { client, path, name }: &DownloadsProps) -> Html {
    // The server would refuse a second tap's request while it works on the first.
    let is_busy = use_mut_ref(|| false);
    let button = |label: String, extension: &'static str| {
        let named = t!("results-action-on", action = label.as_str(), title = name.as_str());
        let path = path.clone();
        let name = name.clone();
        let is_busy = is_busy.clone();
        let click = client.on_click(move |client| {
            if is_busy.replace(true) {
                return;
            }
            let client = client.clone();
            let path = path.clone();
            let name = name.clone();
            let is_busy = is_busy.clone();
            spawn_local(async move {
                if let Err(failure) = client.save_spreadsheet(&path, &name, extension).await {
                    client.dispatch(Action::Alert(failure.message()));
                }
                is_busy.replace(false);
            })
        });
        Button::new(label).named(named).icon(Icon::DOWNLOAD).class("small").on(click)
    };
    html! {
        <div class="button-row">{button(t!("results-xlsx"), "xlsx")}{button(t!("results-csv"), "csv")}</div>
    }
}
