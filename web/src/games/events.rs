//! A match told in sentences, for a replay, a screen reader, or a game that this page has no
//! screen for.

use parlor_shared::game::Phrase;
use yew::prelude::*;

use super::ScreenProps;
use crate::t;

/// More than one move can lead to.
const NARRATED: usize = 20;

pub fn list(props: ScreenProps) -> Html {
    let lines = props.events.iter().map(|event| html! { <li>{props.worded(event)}</li> });
    html! { <ol class="rows">{for lines}</ol> }
}

/// Has a screen reader say each new event that `is_told`. It says the lines that are added, so each
/// is keyed by its number among all events.
pub fn narration(props: &ScreenProps, is_told: &dyn Fn(&Phrase) -> bool) -> Html {
    if props.is_replay {
        return Html::default();
    }
    let first = props.client.state().events_heard.wrapping_sub(props.events.len());
    let told: Vec<_> = props.events.iter().enumerate().filter(|(_, it)| is_told(it)).collect();
    let lines = told[told.len().saturating_sub(NARRATED)..].iter().map(|(index, event)| {
        html! { <p key={first.wrapping_add(*index)}>{props.worded(event)}</p> }
    });
    html! { <div class="unseen" role="log" aria-label={t!("narration")}>{for lines}</div> }
}
