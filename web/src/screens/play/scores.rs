//! The score table, a page at a time.

use parlor_shared::limits::ROOM_PAGE;
use parlor_shared::protocol::{Answer, RoomRequest, SeatRow};
use yew::prelude::*;

use super::standings::Standings;
use crate::games::{ScreenProps, ranked};
use crate::widgets::{OnRequest, Pager, Query, card};
use crate::{i18n, t};

pub fn scores(props: &ScreenProps) -> Html {
    let current = &props.current;
    let scroller = |rows| html! { <div class="scroller" tabindex="0">{rows}</div> };
    let captured = props.clone();
    let draw = move |answer| match answer {
        // Who is awaited changes more often than a page is asked for.
        Answer::Seats(rows) => scroller(table(&captured, ranked(rows.iter()), false)),
        _ => Html::default(),
    };
    let request = |Query { offset, .. }| RoomRequest::ListSeats { offset }.into();
    let only_top = props.has_top_rows_only();
    let has_pages = props.may_list_seats();
    let live = || scroller(table(props, ranked(props.rows()), !props.is_over()));
    let pages = html! {
        <Pager
            key={current.number.0}
            client={props.client.clone()}
            first={(!(only_top && has_pages)).then(live)}
            total={if has_pages { current.table.total } else { 0 }}
            page_size={ROOM_PAGE}
            revision={props.page_revision()}
            {request}
            {draw}
        />
    };
    let body = html! {
        if only_top && !current.top_five {
            // A hall, in which thousands of pages must not each ask for a page at every turn.
            {live()}
            <OnRequest class="all-scores" summary={t!("scores-all")}>{pages}</OnRequest>
        } else {
            {pages}
            if only_top {
                <p class="hint">{if has_pages { t!("top-five-host") } else { t!("top-five-note") }}</p>
            }
        }
    };
    // A game whose score is not points says what it is.
    let unit = i18n::translated(&format!("{}-score-unit", current.game.id), &t!("score-unit"));
    card("scores", t!("scores-title"), html! { <small>{unit}</small> }, body)
}

/// The top of the table alone.
pub fn best_rows(props: &ScreenProps, count: usize) -> Html {
    let mut rows = ranked(props.rows());
    rows.truncate(count);
    table(props, rows, !props.is_over())
}

fn table(props: &ScreenProps, rows: Vec<&SeatRow>, marks_awaited: bool) -> Html {
    let rows: Vec<_> = rows.into_iter().cloned().collect();
    html! { <Standings {rows} mine={props.my_seat()} {marks_awaited} is_draw={props.current.draw} /> }
}
