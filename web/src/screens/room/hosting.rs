//! The host's buttons outside the host controls drawer.

use parlor_shared::protocol::RoomRequest;
use yew::prelude::*;

use crate::browser::big_screen;
use crate::screens::Page;
use crate::state::Panel;
use crate::t;
use crate::widgets::{Button, Icon};

const MORE_SECONDS: u16 = 30;

/// The clock's buttons over a match. A host who is just one of the players has them only in the
/// drawer, unless the match is paused.
pub fn bar(page @ Page { state, .. }: &Page) -> Html {
    let is_among_people = state
        .mirror
        .room()
        .is_some_and(|room| room.members.total > 1 || room.settings.staging.presenter);
    let is_paused = state.paused_at().is_some() && state.has_host_powers();
    html! {
        if state.is_match_running() && (is_paused || (state.is_game_master() && is_among_people)) {
            <div class="button-row host-bar">{clock_buttons(page)}</div>
        }
    }
}

pub fn clock_buttons(Page { state, client }: &Page) -> Html {
    let is_counting = state.mirror.current_match().is_some_and(|it| it.countdown.is_some());
    // One button for both, so that it keeps the keyboard's focus.
    let (button, request) = match state.paused_at() {
        Some(_) => (Button::new(t!("go-on")).icon(Icon::PLAY).primary(), RoomRequest::GoOn),
        None => (Button::new(t!("pause")).icon(Icon::PAUSE), RoomRequest::Pause),
    };
    html! {
        <>
            {button.on(client.sends(request))}
            {Button::new(t!("more-time", seconds = MORE_SECONDS))
                .icon(Icon::CLOCK)
                .disabled(!is_counting)
                .on(client.sends(RoomRequest::MoreTime { seconds: MORE_SECONDS }))}
        </>
    }
}

/// Nothing for anyone but the host.
pub fn host_controls_button(Page { state, client }: &Page) -> Html {
    let Some(controls) = state.host_controls() else { return Html::default() };
    Button::new(t!("host-controls-title"))
        .named(t!("host-controls-title"))
        .icon(Icon::SLIDERS)
        .class("small opens-host-controls")
        .class(if controls.unapproved.total > 0 { "attention" } else { "quiet" })
        .on(client.toggles(Panel::HostControls))
}

/// The names themselves stay in the drawer, since the host's screen may be seen by all.
pub fn names_waiting(Page { state, client }: &Page) -> Html {
    let count = state.host_controls().map_or(0, |controls| controls.unapproved.total);
    html! {
        if count > 0 && state.has_host_powers() {
            {Button::new(t!("names-waiting", count = count)).class("attention").on(client.toggles(Panel::HostControls))}
        }
    }
}

/// Nothing for anyone but the host.
pub fn big_screen_button(Page { state, .. }: &Page) -> Html {
    let Some(key) = state.host_controls().map(|controls| controls.screen_key.clone()) else {
        return Html::default();
    };
    Button::new(t!("big-open"))
        .icon(Icon::SCREEN)
        .on(Callback::from(move |_| big_screen::open(&key)))
}
