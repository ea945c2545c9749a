//! The big screen's volume control, and the sounds that belong to no one game: music, a countdown's
//! last seconds, and the champion's fanfare.

mod ticking;

use std::sync::Once;

use parlor_shared::protocol::MatchView;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::Page;
use crate::browser::music::{self, MAX_VOLUME, Tune, tunes};
use crate::browser::{self, styles};
use crate::games::projector::{Moment, sound};
use crate::t;
use crate::widgets::{Button, Icon};

const SLIDER: &str = "volume";
/// Time for a last reveal, the podium and its fanfare.
const AFTER_RESULT_SECONDS: f64 = 15.0;
const AFTER_CHAMPION_SECONDS: f64 = 10.0;

/// What the room is doing, as far as the music goes.
#[derive(Clone, Copy, PartialEq)]
enum Mood {
    Waiting,
    AgainstTheClock,
    /// With no timer, a host may be reading aloud and tables may be conferring.
    Quiet,
    Result,
    Champion,
}

impl Mood {
    fn of(current: Option<&MatchView>, has_champion: bool) -> Self {
        match current {
            _ if has_champion => Self::Champion,
            None => Self::Waiting,
            Some(current) if current.winners.is_some() => Self::Result,
            Some(current) if current.awaited > 0 && ticking::countdown(current).is_some() => {
                Self::AgainstTheClock
            }
            Some(_) => Self::Quiet,
        }
    }

    /// Its music, and the seconds of silence before that.
    fn music(self) -> Option<(&'static Tune, f64)> {
        match self {
            Self::Waiting => Some((&tunes::WAITING, 0.5)),
            Self::AgainstTheClock => Some((&tunes::THINKING, 0.5)),
            Self::Quiet => None,
            Self::Result => Some((&tunes::WAITING, AFTER_RESULT_SECONDS)),
            Self::Champion => Some((&tunes::WAITING, AFTER_CHAMPION_SECONDS)),
        }
    }
}

pub fn draw(page: &Page) -> Html {
    static STYLES: Once = Once::new();
    STYLES.call_once(|| styles::add(include_str!("style.css")));
    html! { <Music ..page.clone() /> }
}

#[component]
fn Music(Page { state, client }: &Page) -> Html {
    let volume = use_state_eq(music::stored_volume);
    let redraw = use_force_update();
    use_memo((), |()| music::unblock_on_user_input(move || redraw.force_update()));
    let is_wanted = *volume > 0;
    let is_blocked = music::is_blocked();

    let current = state.mirror.current_match().map(|current| &**current);
    let has_champion = state.mirror.room().is_some_and(|room| room.evening.is_over);
    let mood = Mood::of(current, has_champion);
    use_effect_with((is_wanted && !is_blocked).then_some(mood), |mood| {
        let wanted = mood.and_then(Mood::music);
        let playing = wanted.and_then(|(tune, delay)| music::repeat(tune, delay));
        move || drop(playing)
    });
    let client = client.clone();
    use_effect_with(current.and_then(ticking::countdown), move |countdown| {
        let ticking = countdown.map(|countdown| ticking::start(countdown, client));
        move || drop(ticking)
    });

    let set_volume = volume.setter();
    let oninput = move |event: InputEvent| {
        let level = event.target_unchecked_into::<HtmlInputElement>().value_as_number() as u8;
        music::set_volume(level);
        set_volume.set(level);
    };
    // Any click allows sound. This one takes its button away, so the focus moves on.
    let to_slider = Callback::from(|_| browser::focus(browser::find(&format!("#{SLIDER}"))));
    let icon = if is_wanted && !is_blocked { Icon::SOUND_ON } else { Icon::SOUND_OFF };
    html! {
        <div class="big-sound">
            if is_wanted && is_blocked {
                {Button::new(t!("sounds-unmute")).icon(Icon::SOUND_ON).class("delayed").on(to_slider)}
            }
            <label title={t!("volume")}>
                {icon.draw()}
                <input
                    id={SLIDER}
                    type="range"
                    max={MAX_VOLUME.to_string()}
                    value={volume.to_string()}
                    aria-label={t!("volume")}
                    {oninput}
                />
            </label>
            // A sample of each new volume.
            {sound(Some(Moment { number: usize::from(*volume), tune: &tunes::STEP }))}
            {sound(has_champion.then_some(Moment { number: 0, tune: &tunes::CHAMPION }))}
        </div>
    }
}
