//! Leaves a match's last move up for a moment, and then shows the podium.

use gloo_timers::callback::Timeout;
use parlor_shared::protocol::SeatRow;
use yew::prelude::*;

use super::{fanfare, podium};
use crate::games::ScreenProps;

const LAST_MOVE_MS: u32 = 3000;

/// `scene` until the match is over. `score` words a player's result.
pub fn ending(props: &ScreenProps, scene: Html, score: fn(&SeatRow) -> String) -> Html {
    let podium = props.is_over().then(|| podium(props, score));
    html! { <Ending screen={props.clone()} {scene} {podium} /> }
}

#[derive(PartialEq, Properties)]
struct Props {
    screen: ScreenProps,
    scene: Html,
    podium: Option<Html>,
}

#[component]
fn Ending(Props { screen, scene, podium }: &Props) -> Html {
    // A screen that opens after the end goes straight to the podium.
    let is_due = use_state_eq(|| screen.is_over());
    let set_due = is_due.setter();
    use_effect_with(screen.is_over(), move |is_over| {
        let timeout = is_over.then(|| Timeout::new(LAST_MOVE_MS, move || set_due.set(true)));
        move || drop(timeout)
    });
    let podium = podium.as_ref().filter(|_| *is_due);
    html! { <>{podium.unwrap_or(scene).clone()}{fanfare(screen, *is_due)}</> }
}
