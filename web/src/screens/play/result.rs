//! The end of a match: who won, and the podium.

use parlor_shared::protocol::SeatRow;
use yew::prelude::*;

use super::{ranked, score};
use crate::games::ScreenProps;
use crate::state::Panel;
use crate::t;
use crate::widgets::{Button, Icon, player};

const STEPS: usize = 3;

/// Nothing while the match runs.
pub fn result(props: &ScreenProps) -> Html {
    let Some(count) = props.current.winners else { return Html::default() };
    let best: Vec<_> = ranked(props.rows()).into_iter().take(STEPS).collect();
    let winners: Vec<_> = best.iter().filter(|row| row.won).map(|row| row.name.as_str()).collect();
    let headline = match count {
        0..=STEPS => t!("result-winners", count = count, names = winners.join(", ")),
        _ => t!("result-many-winners", count = count),
    };
    let own = props.my_row().map(|row| match row.won {
        true => t!("result-you-won", count = count),
        false => t!("result-your-place", rank = row.rank, players = props.current.table.total),
    });
    html! {
        <section class="card felt result" aria-label={t!("result-title")}>
            <div>
                <p class="eyebrow">{t!("result-over")}</p>
                <h2>{headline}</h2>
                <p>{own}</p>
                if props.seat.is_some() && !props.is_replay && props.client.has_account() {
                    {Button::new(t!("rate-open"))
                        .icon(Icon::STAR)
                        .class("quiet small")
                        .on(props.client.toggles(Panel::Game(props.current.game.id.clone())))}
                }
            </div>
            <ol class="podium">{for best.into_iter().map(step)}</ol>
        </section>
    }
}

fn step(row: &SeatRow) -> Html {
    html! {
        <li style={format!("--rank:{}", row.rank.min(STEPS))} class={classes!(row.won.then_some("won"))}>
            if row.won { {Icon::CROWN.draw()} }
            {player(&row.name)}
            <span class="step">
                <strong>{score(row)}</strong>
                <small>{if row.left { t!("seat-left") } else { t!("result-rank", rank = row.rank) }}</small>
            </span>
        </li>
    }
}
