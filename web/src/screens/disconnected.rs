use yew::prelude::*;

use super::{Page, flashes};
use crate::browser::{address, build};
use crate::state::Parting;
use crate::t;
use crate::widgets::{Button, Icon};

pub fn draw(page: &Page) -> Html {
    html! {
        <section class="card disconnected" aria-live="polite">
            {Icon::PLUG.draw()}
            <h1>{t!("disconnected-title")}</h1>
            {reason(page)}
            <p class="muted waiting">{t!("disconnected-retrying")}</p>
            {flashes::alert(&page.state)}
        </section>
    }
}

fn reason(Page { state, .. }: &Page) -> Html {
    let with_button = |text: String, label, act: Callback<MouseEvent>| {
        html! { <><p>{text}</p>{Button::new(label).primary().on(act)}</> }
    };
    match (state.parting, address::after_move(state.port_move)) {
        (Some(Parting::Outdated), _) => with_button(
            t!("server-upgraded"),
            t!("server-reload"),
            (|_| _ = build::reload()).into(),
        ),
        (_, Some(url)) => {
            let follow = move |_| _ = address::visit(&url);
            with_button(t!("server-moved"), t!("server-follow"), follow.into())
        }
        (Some(Parting::ShutDown), None) => html! { <p>{t!("server-shutting-down")}</p> },
        (None, None) => html! { <p>{t!("disconnected-text", server = address::server())}</p> },
    }
}
