//! Between matches: the standings and what is next, or at the end the champion.

use parlor_shared::protocol::{Heats, RoomView, StandingRow};
use yew::prelude::*;

use super::{heats, join_info};
use crate::screens::evening::{self, champion, standings};
use crate::state::State;
use crate::t;

/// More rows than this go in two columns, without their legs.
const ONE_COLUMN: usize = 7;
const ROWS: usize = 20;
const ROWS_BESIDE_HEATS: usize = 6;
/// The champions and those who follow them.
const BEST: usize = 4;
/// How many games are named after the next.
const LATER_GAMES: usize = 3;

pub fn standings(state: &State, room: &RoomView) -> Html {
    let count = room.standings.rows.len().min(ROWS);
    let latest_adjustment = room.evening.adjustments.last();
    html! {
        <div class="big-between">
            <section class="big-standings" aria-label={t!("standings-title")}>
                <h2>{t!("standings-title")}</h2>
                {rows(state, room, room.standings.rows.values().take(count))}
                <p>
                    if room.standings.total > count {
                        {t!("big-more", count = room.standings.total - count)}{" · "}
                    }
                    {standings::explanation(room)}
                </p>
                {latest_adjustment.map(|it| html! { <p class="one-line">{standings::adjustment(state, room, it)}</p> })}
            </section>
            <div class="big-side">{up_next(state, room)}{join_info::draw(state, room)}</div>
        </div>
    }
}

pub fn taking_turns(state: &State, room: &RoomView, heats: &Heats) -> Html {
    html! {
        <div class="big-between with-heats">
            {heats::draw(heats)}
            <div class="big-side">
                <section class="big-next" aria-label={t!("line-up-up-next")}>{evening::heats::up_next(heats)}</section>
                if !room.evening.legs.is_empty() {
                    <section class="big-standings" aria-label={t!("standings-title")}>
                        <h2>{t!("standings-title")}</h2>
                        {rows(state, room, room.standings.rows.values().take(ROWS_BESIDE_HEATS))}
                    </section>
                } else {
                    {join_info::draw(state, room)}
                }
                if heats.current.is_none() { {later(state, room, 0)} }
            </div>
        </div>
    }
}

pub fn champion(state: &State, room: &RoomView) -> Html {
    let others = room.standings.rows.values().take(BEST).filter(|row| row.rank > 1);
    html! {
        <section class="big-champion" aria-label={t!("evening-title")}>
            {champion::crowning(room)}
            {rows(state, room, others)}
        </section>
    }
}

fn rows<'a>(state: &State, room: &RoomView, rows: impl Iterator<Item = &'a StandingRow>) -> Html {
    let rows: Vec<_> = rows.map(|row| standings::row(state, room, row, Html::default())).collect();
    let columns = if rows.len() > ONE_COLUMN { 2 } else { 1 };
    let style = format!("--rows:{}", rows.len().div_ceil(columns).max(1));
    html! { <ol class={classes!("standing-rows", (columns == 2).then_some("split"))} {style}>{rows}</ol> }
}

/// The room's own game until it has been played, and then the first of the line-up.
fn up_next(state: &State, room: &RoomView) -> Html {
    let is_played = room.evening.is_played;
    let (title, set) = match room.evening.line_up.first() {
        _ if !is_played => (state.title(&room.game.id, &room.game.name), &room.set),
        Some(item) => (state.title(&item.game, &item.title), &item.set),
        None => return Html::default(),
    };
    html! {
        <section class="big-next" aria-label={t!("line-up-up-next")}>
            <p class="eyebrow">{t!("line-up-up-next")}</p>
            <h2 class="one-line">{title}</h2>
            {set.as_ref().map(|set| html! { <p class="one-line">{&set.title}</p> })}
            {later(state, room, usize::from(is_played))}
        </section>
    }
}

/// The games of the line-up, but for the `first` few, in one line.
pub fn later(state: &State, room: &RoomView, first: usize) -> Html {
    let items = room.evening.line_up.iter().skip(first);
    let mut names: Vec<_> = items.map(|item| state.title(&item.game, &item.title)).collect();
    if names.len() > LATER_GAMES {
        names.splice(LATER_GAMES.., ["…".to_owned()]);
    }
    html! {
        if !names.is_empty() { <p class="big-later one-line">{t!("line-up-then", games = names.join(" · "))}</p> }
    }
}
