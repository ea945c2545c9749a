//! The standings, a page at a time, and how they come about.

use std::hash::{DefaultHasher, Hash, Hasher};

use parlor_shared::limits::ROOM_PAGE;
use parlor_shared::name::Name;
use parlor_shared::protocol::{
    AdjustedPoints, Answer, EveningRequest, LegRow, RoomView, StandingRow,
};
use yew::prelude::*;

use super::teams;
use crate::screens::Page;
use crate::state::State;
use crate::widgets::{Pager, Query, card, player, tag};
use crate::{i18n, t};

/// A longer list scrolls.
const ROWS_IN_SIGHT: usize = 8;

/// Nothing until a match counts.
pub fn draw(page @ Page { state, .. }: &Page, room: &RoomView) -> Html {
    let evening = &room.evening;
    if evening.legs.is_empty() {
        return Html::default();
    }
    let struck = evening.matches.values().filter(|counted| counted.struck).count();
    let is_in_sight = |own: &StandingRow| {
        room.standings.rows.values().take(ROWS_IN_SIGHT).any(|row| row.id == own.id)
    };
    let out_of_sight = own_row(state, room).filter(|own| !is_in_sight(own));
    let body = html! {
        <>
            {table(page, room, Callback::from(|_| Html::default()))}
            if let Some(own) = out_of_sight {
                <ol class="standing-rows own">{row(state, room, own, Html::default())}</ol>
            }
            <p class="hint">{explanation(room)}</p>
            {for evening.adjustments.iter().map(|it| html! { <p class="hint adjusted">{adjustment(state, room, it)}</p> })}
            if struck > 0 { <p class="hint">{t!("standings-struck-count", count = struck)}</p> }
        </>
    };
    let count: usize = evening.legs.iter().map(|leg| leg.matches).sum();
    let matches = html! { <small>{t!("standings-matches", count = count)}</small> };
    card("standings", t!("standings-title"), matches, body)
}

/// `row_end` draws what follows each row's points.
pub fn table(page: &Page, room: &RoomView, row_end: Callback<StandingRow, Html>) -> Html {
    let state = page.state.clone();
    let list = move |rows: Vec<StandingRow>| {
        let Some(room) = state.mirror.room() else { return Html::default() };
        let scrolls = rows.len() > ROWS_IN_SIGHT;
        let rows = rows.iter().map(|it| row(&state, room, it, row_end.emit(it.clone())));
        html! { <ol class={classes!("standing-rows", scrolls.then_some("scroller"))} tabindex={scrolls.then_some("0")}>{for rows}</ol> }
    };
    let standings = &room.standings;
    // If only the top five are named, only the host gets the rest.
    let only_top = room.settings.staging.top_five && standings.rows.len() < standings.total;
    let has_pages = !only_top || page.state.is_host();
    let first =
        (!(only_top && has_pages)).then(|| list(standings.rows.values().cloned().collect()));
    let draw = move |answer| match answer {
        Answer::Standings(rows) => list(rows),
        _ => Html::default(),
    };
    let request = |Query { offset, .. }| EveningRequest::ListStandings { offset }.into();
    html! {
        <Pager
            client={page.client.clone()}
            {first}
            total={if has_pages { standings.total } else { 0 }}
            page_size={ROOM_PAGE}
            revision={revision(room)}
            {request}
            {draw}
        />
    }
}

/// Changes with whatever can change a page that the feed does not carry.
fn revision(room: &RoomView) -> u32 {
    let mut hasher = DefaultHasher::new();
    for (number, counted) in &room.evening.matches {
        (number, counted.struck).hash(&mut hasher);
    }
    for adjusted in &room.evening.adjustments {
        (&adjusted.name, adjusted.points.to_bits()).hash(&mut hasher);
    }
    room.evening.teams.len().hash(&mut hasher);
    hasher.finish() as u32
}

/// The player's own row, or their team's.
pub fn own_row<'a>(state: &'a State, room: &'a RoomView) -> Option<&'a StandingRow> {
    let listed = room.standings.rows.values().find(|row| is_own(state, room, row));
    listed.or(state.mirror.membership()?.standing.as_ref())
}

fn is_own(state: &State, room: &RoomView, row: &StandingRow) -> bool {
    state.mirror.membership().is_some_and(|own| match room.evening.teams.is_empty() {
        true => !row.bot && own.name.as_str() == row.name,
        false => own.team == Some(row.id),
    })
}

pub fn row(state: &State, room: &RoomView, row: &StandingRow, end: Html) -> Html {
    let is_own = is_own(state, room, row);
    let own = if room.evening.teams.is_empty() { t!("you") } else { t!("standings-your-team") };
    let legs = &room.evening.legs;
    let totals = legs.iter().zip(&row.totals).filter_map(|(leg, total)| {
        let text =
            t!("standings-leg-total", game = leg_name(state, leg), total = i18n::number((*total)?));
        Some(html! { <span>{text}</span> })
    });
    html! {
        <li key={row.id.0} class={classes!(is_own.then_some("mine"), (row.rank == 1).then_some("first"))}>
            <span class="rank">{row.rank}</span>
            <span class="entrant">
                {entrant(room, row)}
                if is_own { <small>{own}</small> }
                if row.bot { {tag("bot", t!("bot"))} }
            </span>
            <strong class="score">{i18n::number(row.points)}</strong>
            {end}
            if legs.len() > 1 { <span class="facts">{for totals}</span> }
        </li>
    }
}

/// A row's chip and name.
pub fn entrant(room: &RoomView, row: &StandingRow) -> Html {
    match room.evening.teams.iter().find(|team| team.id == row.id) {
        Some(team) => teams::team(team),
        None => player(&Name::stored(row.name.clone())),
    }
}

pub fn leg_name(state: &State, leg: &LegRow) -> String {
    state.title(&leg.game, &leg.title)
}

pub fn explanation(room: &RoomView) -> String {
    let points = match room.evening.legs.as_slice() {
        [leg] if leg.adds_up => t!("standings-by-scores"),
        [_] => t!("standings-by-wins"),
        _ => t!("standings-by-legs"),
    };
    match room.evening.teams.is_empty() {
        true => points,
        false => format!("{points} {}", t!("standings-by-teams")),
    }
}

pub fn adjustment(state: &State, room: &RoomView, adjusted: &AdjustedPoints) -> String {
    let AdjustedPoints { leg, name, points, reason } = adjusted;
    let sign = if *points < 0.0 { '−' } else { '+' };
    t!(
        "standings-adjusted",
        name = name.as_str(),
        points = format!("{sign}{}", i18n::number(points.abs())),
        game = room.evening.legs.get(*leg).map(|leg| leg_name(state, leg)).unwrap_or_default(),
        reason = reason.as_str(),
    )
}
