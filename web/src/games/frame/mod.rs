//! The screen of an uploaded game: its own page, in a sandboxed frame. `docs/sandbox.md` has the
//! messages between the two.

mod gate;
mod host;

use web_sys::Element;
use yew::prelude::*;

use self::host::Host;
use super::ScreenProps;
use crate::state::Bundle;
use crate::t;
use crate::widgets::{Button, Icon, empty};

pub fn screen(screen: ScreenProps) -> Html {
    let state = screen.client.state();
    let bundle = state.downloads.bundle(&screen.current.game).cloned();
    html! { <Frame {screen} {bundle} events_heard={state.events_heard} /> }
}

#[derive(PartialEq, Properties)]
struct FrameProps {
    screen: ScreenProps,
    /// A frame that has started outlives its bundle, which a new version may replace.
    bundle: Option<Bundle>,
    events_heard: usize,
}

#[component]
fn Frame(FrameProps { screen, bundle, events_heard }: &FrameProps) -> Html {
    let (holder, host, cut_off) =
        (use_node_ref(), use_mut_ref(|| None::<Host>), use_state(|| false));
    let (place, set_cut_off, is_cut_off) = (holder.clone(), cut_off.setter(), *cut_off);
    let (screen, bundle, events_heard) = (screen.clone(), bundle.clone(), *events_heard);
    use_effect(move || {
        let mut host = host.borrow_mut();
        if is_cut_off {
            *host = None;
        } else if let (None, Some(bundle), Some(place)) = (&*host, bundle, place.cast::<Element>())
        {
            let on_escape = Callback::from(move |()| set_cut_off.set(true));
            *host = Host::open(&place, &bundle, &screen, on_escape);
        }
        if let Some(host) = &mut *host {
            host.update(&screen, events_heard);
        }
    });
    html! {
        <>
            <div class="game-frame" ref={holder} />
            if is_cut_off {
                {empty(Icon::ALERT, t!("frame-cut-off"))}
                {Button::new(t!("frame-restart")).on(Callback::from(move |_| cut_off.set(false)))}
            }
        </>
    }
}
