//! The parts of the app that come after the first screen.
//!
//! The server's optimised build cuts the program up by what each function of [`list`] can reach.
//! So the rest of the app calls into a part only through a [`Later`], never by name.

pub mod list;
mod loading;
mod needs;

use std::sync::OnceLock;

use yew::prelude::*;

pub use list::*;
pub use loading::{Loader, fetch_ahead, load_with};
pub use needs::soon_needed;

use crate::browser::build;
use crate::client::Client;
use crate::t;
use crate::widgets::{Button, Icon};

/// A function of a part, which draws from an `A`.
pub struct Later<A> {
    pub part: Part,
    function: OnceLock<fn(&A) -> Html>,
}

impl<A> Later<A> {
    /// Until the part is here, it fetches it and draws the wait.
    pub fn draw(&self, client: &Client, from: &A) -> Html {
        self.function.get().map_or_else(|| wait(client, self.part), |function| function(from))
    }

    /// For a card on a screen that can do without it for a moment.
    pub fn draw_unhurried(&self, client: &Client, from: &A) -> Html {
        let drawn = self.draw(client, from);
        let is_coming = self.function.get().is_none() && !loading::has_failed(self.part);
        if is_coming { Html::default() } else { drawn }
    }
}

fn wait(client: &Client, part: Part) -> Html {
    if loading::has_failed(part) {
        let retry = client.on_click(move |client| loading::retry(client, part));
        return html! {
            <div class="card part-failed">
                {Icon::PLUG.draw()}
                <h1>{t!("part-failed-title")}</h1>
                <p role="alert">{t!("part-failed")}</p>
                {Button::new(t!("part-retry")).primary().on(retry)}
            </div>
        };
    }
    loading::fetch(client, part, true);
    waiting()
}

/// It is blank at first, so a short wait is not seen.
pub fn waiting() -> Html {
    html! {
        <div class="part-coming belated">
            <div role="status"><h1 class="waiting">{t!("part-loading")}</h1></div>
            {Button::new(t!("part-slow")).class("quiet small").on((|_| _ = build::reload()).into())}
        </div>
    }
}
