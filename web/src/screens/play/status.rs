//! The strip over a running match: whose move it is, and for how long.

use yew::prelude::*;

use crate::games::ScreenProps;
use crate::t;
use crate::widgets::{Clock, Icon, avatar};

/// More awaited players than this are counted, not named.
const NAMED: usize = 3;

pub fn draw(props: &ScreenProps) -> Html {
    let current = &props.current;
    let awaited: Vec<_> = props.rows().filter(|row| row.awaited).take(NAMED).collect();
    let others = current.awaited.saturating_sub(1);
    let sentence = match current.awaited {
        0 => t!("awaiting-nobody"),
        _ if props.is_awaited() => t!("awaiting-you", others = others),
        count if count == awaited.len() => {
            let names: Vec<_> = awaited.iter().map(|row| row.name.as_str()).collect();
            t!("awaiting-names", names = names.join(", "))
        }
        count => t!("awaiting-count", count = count),
    };
    html! {
        <>
            if props.seat.is_none() {
                <p class="watching">{Icon::EYE.draw()}<span>{t!("watching")}</span></p>
            }
            <div class={classes!("turn", props.is_awaited().then_some("yours"))}>
                <span class="huddle">{for awaited.iter().map(|row| avatar(&row.name))}</span>
                <p aria-live="polite">{sentence}</p>
                if let Some(countdown) = current.countdown {
                    <Clock {countdown} client={props.client.clone()} />
                }
            </div>
        </>
    }
}
