//! The frame around a game's screen, the same for every game.

mod result;
mod scores;
mod standings;
mod status;

use parlor_shared::protocol::{Role, SeatRow};
pub use result::{Frame, result, result_with};
pub use scores::{best_rows, scores};
pub use status::turn;
use yew::prelude::*;

use super::Page;
use crate::games::{self, ScreenProps};
use crate::widgets::Icon;
use crate::{i18n, t};

/// `None` while the room has no match to show.
pub fn screen_props(Page { state, client }: &Page) -> Option<ScreenProps> {
    Some(ScreenProps {
        current: state.mirror.current_match()?.clone(),
        seat: state.mirror.seat().cloned(),
        events: state.events.clone(),
        is_host: state.is_host(),
        is_replay: false,
        client: client.clone(),
    })
}

/// The game's screen. The key recreates it for each match, which also replays the opening
/// animation.
pub fn stage(props: &ScreenProps, with_opening: bool) -> Html {
    let current = &props.current;
    let takes_turns =
        props.client.state().mirror.room().is_some_and(|it| it.evening.heats.is_some());
    html! {
        <section key={current.number.0} class="stage" aria-label={t!("stage-title")}>
            if props.is_live() && props.seat.is_none() && props.client.state().role() == Some(Role::Player) {
                <p class="watching">{Icon::EYE.draw()}<span>{if takes_turns { t!("heats-watching") } else { t!("watching") }}</span></p>
            }
            if props.is_live() { {turn(props)} }
            <div class="card board">{games::screen(props.clone())}</div>
            if with_opening && props.seat.is_some() {
                <div class="opening" aria-hidden="true">
                    {games::emblem(&current.game.id)}
                    <strong>{props.client.state().title(&current.game.id, &current.game.name)}</strong>
                    <span>{t!("match-begins")}</span>
                </div>
            }
        </section>
    }
}

fn score(row: &SeatRow) -> String {
    i18n::number(row.score)
}
