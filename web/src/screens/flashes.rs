//! Notices and refusals. Neither moves the page or takes a click meant for what is under it.

use yew::prelude::*;

use crate::state::State;
use crate::widgets::Icon;

pub fn toasts(state: &State) -> Html {
    let toasts = state.toasts.iter().map(|toast| html! { <p key={toast.number}>{&toast.text}</p> });
    html! { <div class="toasts" role="status" aria-atomic="false">{for toasts}</div> }
}

/// The latest refusal. Nothing else in the app has the role `alert`.
pub fn alert(state: &State) -> Html {
    let alert = state.alert.iter().map(|alert| {
        html! {
            <p key={alert.number} class="alert" role="alert">
                {Icon::ALERT.draw()}<span>{&alert.text}</span>
            </p>
        }
    });
    alert.collect()
}
