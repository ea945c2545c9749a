//! The word grid on a projector: the letters as large as they fit, the vote, and the scores.

use std::rc::Rc;

use parlor_shared::protocol::SeatRow;
use parlor_words::{Phase, Placed, Tile, Verdict, View};
use yew::prelude::*;

use super::draft::Draft;
use super::viewport::Viewport;
use super::{board, name, passes, prompt, voting};
use crate::browser::music::tunes;
use crate::games::projector::{self, Moment};
use crate::games::{ScreenProps, ranked};
use crate::i18n::number;
use crate::t;
use crate::widgets::{Icon, bot_tag, player};

pub fn draw(props: ScreenProps) -> Html {
    let Some(view) = props.view::<View>() else { return Html::default() };
    let letters = Vec::from_iter(Tile::all().filter(|&tile| view.grid.letter(tile).is_some()));
    let mut draft = Draft::default();
    draft.viewport = Viewport::fitting(&letters);
    let voters = projector::awaited(&props).filter(|_| view.phase == Phase::Voting);
    let title =
        if voters.is_some() { t!("words-is-it-a-word") } else { prompt(&props, &view, draft) };
    let scene = html! {
        <div class="words-big">
            {board::draw(&view, draft, false, &Callback::noop(), &Rc::default())}
            {projector::heading(&props, title, voters)}
            <div class="words-news">
                {view.latest.as_ref().map(|placed| news(&props, &view, placed))}
            </div>
            <section class="words-scores" aria-label={t!("scores-title")}>
                <ol>{for ranked(props.rows()).into_iter().map(score)}</ol>
                if view.passes > 0 && !props.is_over() { {passes::draw(&props, view.passes, false)} }
            </section>
        </div>
    };
    let moment = view.latest.as_ref().map(|placed| moment(placed, letters.len()));
    html! { <>{projector::ending(&props, scene, projector::points)}{projector::sound(moment)}</> }
}

/// The words that the newest letter claims, or else the letter.
fn news(props: &ScreenProps, view: &View, placed: &Placed) -> Html {
    if !placed.claims.is_empty() {
        return voting::draw(props, placed);
    }
    let Tile { row, col } = placed.tile;
    let letter = String::from_iter(view.grid.letter(placed.tile).map(|it| it.as_char()));
    let seat = name(props, placed.seat);
    let text = t!("words-event-placed", seat = seat, letter = letter, row = row + 1, col = col + 1);
    html! { <p key={text.clone()}>{text}</p> }
}

fn score(row: &SeatRow) -> Html {
    let score = number(row.score);
    html! {
        <li key={row.seat.0} class={classes!(row.awaited.then_some("awaited"))}>
            {player(&row.name)}
            {bot_tag(row.bot)}
            if row.awaited { <span role="img" aria-label={t!("seat-awaited")}>{Icon::CLOCK.draw()}</span> }
            <strong key={score.clone()}>{score}</strong>
        </li>
    }
}

/// A letter is placed, or all of its words have been decided.
fn moment(placed: &Placed, letters: usize) -> Moment {
    let has = |verdict| placed.claims.iter().any(|claim| claim.verdict == verdict);
    let tune = if placed.claims.is_empty() || has(None) {
        &tunes::STEP
    } else if has(Some(Verdict::Accepted)) {
        &tunes::CHIME
    } else {
        &tunes::REJECTED
    };
    Moment { number: letters, tune }
}
