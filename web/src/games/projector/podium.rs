//! The end of a match on the projector: third place rises, then second, then first.

use parlor_shared::limits::TOP_ROWS;
use parlor_shared::protocol::SeatRow;
use parlor_shared::wording::rounded;
use yew::prelude::*;

use super::{Moment, sound};
use crate::browser::music::{Tune, tunes};
use crate::games::{ScreenProps, headline, ranked};
use crate::i18n::number;
use crate::t;
use crate::widgets::{Icon, bot_tag, player};

const STEPS: usize = 3;
const CONFETTI: usize = 48;

/// `score` words the result of each of the best three.
pub fn podium(props: &ScreenProps, score: fn(&SeatRow) -> String) -> Html {
    let playing = ranked(props.rows()).into_iter().filter(|row| !row.left);
    let best = Vec::from_iter(playing.take(TOP_ROWS));
    let (top, next) = best.split_at(best.len().min(STEPS));
    // Multiples of primes scatter the pieces without random numbers.
    let confetti = (0..CONFETTI).map(|piece| {
        let across = piece * 37 % 100;
        let lag = piece * 53 % 29;
        let colour = piece % 12;
        html! { <i style={format!("--across:{across};--lag:{lag};color:var(--player-{colour})")} /> }
    });
    html! {
        <section class="projector-finale" aria-label={t!("result-title")}>
            <div class="projector-confetti">{for confetti}</div>
            <h2>{headline(props)}</h2>
            <ol class="projector-podium">{for top.iter().map(|row| step(row, score(row), row.won && !props.current.draw))}</ol>
            <ol class="projector-runners-up">{for next.iter().copied().map(runner_up)}</ol>
        </section>
    }
}

/// A score that is counted in points.
pub fn points(row: &SeatRow) -> String {
    t!("podium-points", points = rounded(row.score))
}

/// The podium's sound. It has to be drawn before the podium `is_shown`.
pub fn fanfare(props: &ScreenProps, is_shown: bool) -> Html {
    sound(result_moment(props, &tunes::PODIUM).filter(|_| is_shown))
}

/// `None` while the match runs.
pub(super) fn result_moment(props: &ScreenProps, for_a_win: &'static Tune) -> Option<Moment> {
    let is_won = props.current.winners? > 0 && !props.current.draw;
    Some(Moment { number: 0, tune: if is_won { for_a_win } else { &tunes::DRAW } })
}

fn step(row: &SeatRow, score: String, has_won: bool) -> Html {
    html! {
        <li style={format!("--rank:{}", row.rank.min(STEPS))} class={classes!(has_won.then_some("won"))}>
            if has_won { {Icon::CROWN.draw()} }
            {player(&row.name)}{bot_tag(row.bot)}
            <span class="projector-step">
                <strong>{row.rank}</strong>
                <span>{score}</span>
            </span>
        </li>
    }
}

fn runner_up(row: &SeatRow) -> Html {
    html! {
        <li>
            <span>{row.rank}</span>
            {player(&row.name)}{bot_tag(row.bot)}
            <strong>{number(row.score)}</strong>
        </li>
    }
}
