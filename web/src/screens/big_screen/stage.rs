//! The match, by the game's own big screen or else as a watcher sees it.

use parlor_shared::protocol::RoomView;
use yew::prelude::*;

use super::fitted::Fitted;
use crate::games::{self, ScreenProps};
use crate::screens::play;
use crate::state::State;
use crate::t;
use crate::widgets::Icon;

const ROWS: usize = 8;

pub fn draw(state: &State, room: &RoomView, props: &ScreenProps) -> Html {
    let host_is_away = room.away.rows.contains_key(&room.host);
    html! {
        <section key={props.current.number.0} class="big-stage" aria-label={t!("stage-title")}>
            {games::big_screen(props.clone()).unwrap_or_else(|| as_watched(state, props))}
            if props.is_paused() {
                <div class="big-message" role="status">
                    {Icon::PAUSE.draw()}
                    <h2>{t!("paused")}</h2>
                    if host_is_away { <p>{t!("paused-for-host")}</p> }
                </div>
            }
        </section>
    }
}

fn as_watched(state: &State, props: &ScreenProps) -> Html {
    let board = html! {
        <>
            if props.is_live() { {play::turn(props)} }
            if state.download_has_failed() { <p class="outcome">{t!("big-download-failed")}</p> }
            <div class="card board">{games::screen(props.clone())}</div>
            {games::projector::watcher_sounds(props)}
        </>
    };
    beside_scores(props, board, games::headline(props).unwrap_or_else(|| t!("scores-title")))
}

fn beside_scores(props: &ScreenProps, board: Html, heading: String) -> Html {
    html! {
        <div class="big-match">
            <Fitted>{board}</Fitted>
            <section class="big-scores" aria-label={t!("scores-title")}>
                <h2>{heading}</h2>
                {play::best_rows(props, ROWS)}
            </section>
        </div>
    }
}
