use gloo_timers::callback::Interval;
use parlor_shared::protocol::Countdown;
use yew::prelude::*;

use crate::client::Client;
use crate::t;

const TICK_MS: u32 = 200;
const URGENT_SECONDS: u32 = 5;

#[derive(PartialEq, Properties)]
pub struct ClockProps {
    pub countdown: Countdown,
    pub client: Client,
}

/// The time left, as a number in a ring that empties. It goes by the server's clock, and stands
/// still while the match is paused.
#[component]
pub fn Clock(ClockProps { countdown, client }: &ClockProps) -> Html {
    let redraw = use_force_update();
    use_memo((), |()| Interval::new(TICK_MS, move || redraw.force_update()));

    let whole = countdown.ends_at.saturating_sub(countdown.starts_at).max(1) as f64;
    let left = (countdown.ends_at as f64 - client.match_now()).min(whole).max(0.0);
    let seconds = (left / 1000.0).ceil() as u32;
    let shown = match seconds {
        0..100 => seconds.to_string(),
        _ => format!("{}:{:02}", seconds / 60, seconds % 60),
    };
    html! {
        <div
            class={classes!("countdown", (seconds <= URGENT_SECONDS).then_some("urgent"))}
            style={format!("--left:{};--length:{}", (left / whole * 1000.0) as u32, shown.len())}
            role="timer"
            aria-label={t!("seconds-left", seconds = seconds)}
        >
            {shown}
        </div>
    }
}
