//! A match told in sentences, for a replay, or for a game that this page has no screen for.

use yew::prelude::*;

use super::ScreenProps;

pub fn list(props: ScreenProps) -> Html {
    let lines = props.events.iter().map(|event| html! { <li>{props.worded(event)}</li> });
    html! { <ol class="rows">{for lines}</ol> }
}
