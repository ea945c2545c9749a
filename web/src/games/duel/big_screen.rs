//! The duel on a projector: every fighter at once, as large as their number allows.

use parlor_duel::View;
use parlor_shared::protocol::SeatRow;
use yew::prelude::*;

use super::{fighter, heading, status};
use crate::browser::music::tunes;
use crate::games::projector::{self, Moment};
use crate::games::{ScreenProps, headline};
use crate::t;

/// Up to this many stand in one row.
const ONE_ROW: usize = 4;

pub fn draw(props: ScreenProps) -> Html {
    let Some(View { round }) = props.view() else { return Html::default() };
    let count = props.current.table.total;
    let (layout, columns) = match count {
        ..=2 => ("two", 2),
        3..=ONE_ROW => ("few", count),
        5..=8 => ("several", count.div_ceil(2)),
        9..=12 => ("many", 3),
        _ => ("many", 4),
    };
    let note = headline(&props).or_else(|| projector::awaited(&props));
    let scene = html! {
        <div class="duel-big">
            {projector::heading(&props, heading(&props, round), note)}
            <ul
                class={classes!("duel-arena", layout)}
                style={format!("--columns:{columns}")}
                aria-label={t!("duel-fighters")}
                data-versus={t!("duel-versus")}
            >
                {for props.rows().map(|row| fighter::draw(&props, row, round, None))}
            </ul>
        </div>
    };
    html! { <>{projector::ending(&props, scene, score)}{projector::sound(last_round(&props, round))}</> }
}

fn last_round(props: &ScreenProps, round: u32) -> Option<Moment> {
    // A duel that ends because someone left has no new round to show.
    let has_ended_early = props.is_over() && props.events.last()?.code() == "left";
    let is_hurt = |row| status(row).and_then(|it| it.last).is_some_and(|last| last.damage > 0);
    let tune = if props.rows().any(is_hurt) { &tunes::HIT } else { &tunes::CHIME };
    let number = round as usize + usize::from(props.is_over());
    (!has_ended_early).then_some(Moment { number, tune })
}

fn score(row: &SeatRow) -> String {
    match status(row).map_or(0, |status| status.hits) {
        0 if row.won => t!("duel-state-drew"),
        0 => t!("duel-state-out"),
        hits => t!("duel-hits-left", hits = hits),
    }
}
