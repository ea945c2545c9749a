//! The score table. Its rows slide when the order changes.

use parlor_shared::limits::ROOM_PAGE;
use parlor_shared::protocol::{Answer, RoomRequest, SeatRow};
use yew::prelude::*;

use super::{ranked, score};
use crate::games::ScreenProps;
use crate::widgets::{Icon, Pager, Query, card, player, tag};
use crate::{t, words};

pub fn scores(props: &ScreenProps) -> Html {
    let current = &props.current;
    let later = props.clone();
    let draw = move |answer| match answer {
        Answer::Seats(rows) => table(&later, ranked(rows.iter())),
        _ => Html::default(),
    };
    let request = |Query { offset, .. }| RoomRequest::ListSeats { offset }.into();
    let body = html! {
        <Pager
            client={props.client.clone()}
            first={table(props, ranked(props.rows()))}
            // Only a room has further pages to give.
            total={if props.is_replay { 0 } else { current.table.total }}
            page_size={ROOM_PAGE}
            revision={current.turn.wrapping_mul(2) + u32::from(current.awaited == 0)}
            {request}
            {draw}
        />
    };
    // A game whose score is not points says what it is.
    let unit = words::translated(&format!("{}-score-unit", current.game.id), &t!("score-unit"));
    card("scores", t!("scores-title"), html! { <small>{unit}</small> }, body)
}

/// The rows are in reading order. Each is also told its place, which is what moves it.
fn table(props: &ScreenProps, rows: Vec<&SeatRow>) -> Html {
    let style = format!("--rows:{}", rows.len());
    let rows = rows.into_iter().enumerate().map(|(place, it)| row(props, place, it));
    html! { <div class="scroller" tabindex="0"><ol class="score-table" {style}>{for rows}</ol></div> }
}

fn row(props: &ScreenProps, place: usize, row: &SeatRow) -> Html {
    let is_mine = props.my_seat() == Some(row.seat);
    let class = classes!(is_mine.then_some("mine"), row.left.then_some("left"));
    html! {
        <li key={row.seat.0} {class} style={format!("--place:{place}")}>
            <span class="rank">{row.rank}</span>
            {player(&row.name)}
            if is_mine { <small>{t!("you")}</small> }
            <span class="row-end">
                if row.left {
                    {tag("bad", t!("seat-left"))}
                } else if row.won {
                    {mark(Icon::CROWN, t!("seat-won"))}
                } else if row.awaited && !props.is_over() {
                    {mark(Icon::CLOCK, t!("seat-awaited"))}
                }
            </span>
            <strong class="score">{score(row)}</strong>
        </li>
    }
}

fn mark(icon: Icon, meaning: String) -> Html {
    html! { <span class="mark" role="img" aria-label={meaning.clone()} title={meaning}>{icon.draw()}</span> }
}
