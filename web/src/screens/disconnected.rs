use yew::prelude::*;

use super::{Page, flashes};
use crate::browser::address;
use crate::t;
use crate::widgets::Icon;

pub fn draw(page: &Page) -> Html {
    html! {
        <section class="card disconnected" aria-live="polite">
            {Icon::PLUG.draw()}
            <h1>{t!("disconnected-title")}</h1>
            <p>{t!("disconnected-text", server = address::server())}</p>
            <p class="muted waiting">{t!("disconnected-retrying")}</p>
            {flashes::alert(&page.state)}
        </section>
    }
}
