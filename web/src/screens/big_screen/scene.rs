//! What the big screen shows just now.

use gloo_timers::callback::Timeout;
use parlor_shared::protocol::{Heats, RoomView};
use yew::prelude::*;

use crate::screens::evening;
use crate::state::State;

/// How long a match's result stays before the standings or the heats take over. It is enough
/// for the last reveal and the podium.
const RESULT_MS: u32 = 15_000;

#[derive(Clone, Copy)]
pub enum Scene<'a> {
    Waiting,
    /// Running, or with its result.
    Match,
    Standings,
    Heats(&'a Heats),
    Champion,
}

impl<'a> Scene<'a> {
    pub fn of(state: &State, room: &'a RoomView, is_result_old: bool) -> Self {
        let evening = &room.evening;
        let has_match = state.mirror.current_match().is_some();
        // After a lone match, the standings would only repeat its result.
        let has_more_to_show = evening::is_planned(room) || evening.matches.len() > 1;
        match &evening.heats {
            _ if has_match && state.is_match_running() => Self::Match,
            _ if evening.is_over => Self::Champion,
            _ if has_match && !(is_result_old && has_more_to_show) => Self::Match,
            Some(heats) => Self::Heats(heats),
            None if !evening.legs.is_empty() && has_more_to_show => Self::Standings,
            None if has_match => Self::Match,
            None => Self::Waiting,
        }
    }
}

/// Whether the result on show has had its time.
#[hook]
pub fn use_is_result_old(state: &State) -> bool {
    let ended = state.mirror.current_match().filter(|it| it.winners.is_some()).map(|it| it.number);
    let old = use_state_eq(|| None);
    let setter = old.setter();
    use_effect_with(ended, move |&ended| {
        let timer = Timeout::new(RESULT_MS, move || setter.set(ended));
        move || drop(timer)
    });
    ended.is_some() && *old == ended
}
