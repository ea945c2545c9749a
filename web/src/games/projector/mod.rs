//! What the games' big screens share: a heading with the countdown, sounds, and the podium.

mod ending;
mod podium;
mod sound;

use std::sync::Once;

pub use ending::ending;
pub use podium::{fanfare, podium, points};
pub use sound::{Moment, sound};
use yew::prelude::*;

use super::ScreenProps;
use crate::browser::music::tunes;
use crate::browser::{self, styles};
use crate::t;
use crate::widgets::Clock;

/// More awaited players than this are counted, not named.
const NAMED: usize = 2;

pub(super) fn add_styles() {
    static STYLES: Once = Once::new();
    STYLES.call_once(|| styles::add(include_str!("style.css")));
}

/// What is happening, a line under it, and the countdown.
pub fn heading(props: &ScreenProps, title: String, note: Option<String>) -> Html {
    html! {
        <header class="projector-heading">
            <div>
                <h2 aria-live="polite">{title}</h2>
                if let Some(note) = note { <p class="one-line">{note}</p> }
            </div>
            {clock(props)}
        </header>
    }
}

pub fn clock(props: &ScreenProps) -> Html {
    html! {
        if let Some(countdown) = props.current.countdown {
            <Clock {countdown} client={props.client.clone()} />
        }
    }
}

/// Whom the match is waiting for, if anyone.
pub fn awaited(props: &ScreenProps) -> Option<String> {
    let names = props.rows().filter(|row| row.awaited).map(|row| row.name.as_str());
    match props.current.awaited {
        0 => None,
        1..=NAMED => Some(t!("awaiting-names", names = browser::list(&Vec::from_iter(names)))),
        count => Some(t!("awaiting-count", count = count)),
    }
}

/// A package whose page takes the whole stage.
pub(super) fn package(props: &ScreenProps) -> Html {
    let page = html! { <div class="big-frame">{super::screen(props.clone())}</div> };
    html! { <>{ending(props, page, points)}{sound(Some(package_moment(props)))}</> }
}

/// The sounds of a package that is shown as a watcher sees it, and so has no podium.
pub fn watcher_sounds(props: &ScreenProps) -> Html {
    let result = podium::result_moment(props, &tunes::WIN);
    sound(result.or(Some(package_moment(props))))
}

/// The app cannot read a package's view. A turn that waits for nobody is taken to be a reveal.
fn package_moment(props: &ScreenProps) -> Moment {
    let tune = if props.current.awaited == 0 { &tunes::CHIME } else { &tunes::STEP };
    Moment { number: props.current.turn as usize, tune }
}
