//! A sound that goes with what a big screen draws.

use yew::prelude::*;

use crate::browser::music::{self, Tune};

/// Something that happens once, such as the reveal of question 3.
#[derive(Clone, Copy, PartialEq)]
pub struct Moment {
    /// Tells it from the last one with the same tune.
    pub number: usize,
    pub tune: &'static Tune,
}

/// Plays each new moment's tune. The one that it is first drawn with is silent, so that a reload or
/// a reconnect repeats nothing.
pub fn sound(moment: Option<Moment>) -> Html {
    html! { <Sound {moment} /> }
}

#[derive(PartialEq, Properties)]
struct Props {
    moment: Option<Moment>,
}

#[component]
fn Sound(&Props { moment }: &Props) -> Html {
    let is_first = use_mut_ref(|| true);
    use_effect_with(moment, move |moment| {
        let is_first = is_first.replace(false);
        let playing = moment.filter(|_| !is_first).and_then(|moment| music::play(moment.tune, 0.0));
        move || drop(playing)
    });
    Html::default()
}
