//! The toolbar under every game's screen: *How to play* and the mute button. It also plays the
//! sounds.

use parlor_shared::ids::MatchNumber;
use yew::prelude::*;

use super::ScreenProps;
use crate::browser::sound;
use crate::client::Client;
use crate::state::Panel;
use crate::t;
use crate::widgets::{Button, Icon};

const BOOK: Icon =
    Icon::new("M12 6.5q-4-2.5-9-1.5v13q5-1 9 1.5 4-2.5 9-1.5V5q-5-1-9 1.5zM12 6.5v13");

const YOUR_MOVE: &[f32] = &[659.3, 880.0];
const WON: &[f32] = &[523.3, 659.3, 784.0, 1046.5];
const OVER: &[f32] = &[523.3, 392.0];

/// An event that has a sound, which plays whenever the cue changes.
#[derive(Clone, Copy, PartialEq)]
enum Cue {
    YourMove(MatchNumber, u32),
    Ended { won: bool },
}

pub fn toolbar(client: &Client, screen: Option<&ScreenProps>) -> Html {
    html! {
        <div class="game-toolbar">
            {Button::new(t!("how-to-play")).icon(BOOK).class("quiet small").on(client.toggles(Panel::HowToPlay))}
            <Sounds cue={screen.and_then(cue)} />
        </div>
    }
}

fn cue(screen: &ScreenProps) -> Option<Cue> {
    let current = &screen.current;
    let own = screen.my_row()?;
    if screen.is_over() {
        return Some(Cue::Ended { won: own.won && !current.draw });
    }
    (screen.is_awaited() && !screen.is_paused())
        .then_some(Cue::YourMove(current.number, current.turn))
}

#[derive(PartialEq, Properties)]
struct SoundsProps {
    cue: Option<Cue>,
}

#[component]
fn Sounds(&SoundsProps { cue }: &SoundsProps) -> Html {
    let muted = use_state(sound::is_muted);
    let is_new = use_mut_ref(|| true);
    let is_muted = *muted;
    use_effect_with(cue, move |cue| match (cue, is_new.replace(false)) {
        _ if is_muted => {}
        (Some(Cue::YourMove(..)), _) => sound::play(YOUR_MOVE),
        // No sound on the first draw, so that a reload does not play the result again.
        (Some(Cue::Ended { won }), false) => sound::play(if *won { WON } else { OVER }),
        _ => {}
    });
    let switch = Callback::from(move |_| {
        sound::set_muted(!is_muted);
        muted.set(!is_muted);
        if is_muted {
            sound::play(YOUR_MOVE);
        }
    });
    match is_muted {
        true => Button::icon_only(Icon::SOUND_OFF, t!("sounds-unmute")).on(switch),
        false => Button::icon_only(Icon::SOUND_ON, t!("sounds-mute")).on(switch),
    }
}
