//! Every player's guess at a number. Other kinds of answer are not public.

use std::cmp::Ordering;

use parlor_quiz::{Decimal, Reveal, View};
use parlor_shared::limits::ROOM_PAGE;
use parlor_shared::protocol::{Answer, RoomRequest};
use parlor_shared::question::QuestionKind;
use yew::prelude::*;

use super::figure::{figure, written};
use super::guess::Guess;
use super::{bars, leaders};
use crate::games::ScreenProps;
use crate::t;
use crate::widgets::{Icon, OnRequest, Pager, Query, player};

/// With more players, the leaders are shown before the list, which would push them off a phone's
/// screen.
const SHORT_LIST: usize = 6;
const LEADERS: usize = 3;
/// Where no list of guesses follows them.
const LEADERS_ALONE: usize = 5;

/// Those who did not answer come last, and are left out once they have gone.
pub fn closest_first<'a>(props: &'a ScreenProps, reveal: &Reveal) -> Vec<Guess<'a>> {
    let Ok(answer) = reveal.answer.parse::<Decimal>() else { return Vec::new() };
    let miss =
        |guess: &Guess| (guess.value.is_none(), guess.value.map(|value| value.distance(answer)));
    let mut guesses: Vec<Guess> = Vec::new();
    for guess in props.rows().map(Guess::of) {
        if guess.value.is_some() || !guess.row.left {
            // A page is short, and `sort` would add kilobytes to the download.
            guesses.insert(guesses.partition_point(|other| miss(other) <= miss(&guess)), guess);
        }
    }
    guesses
}

pub fn draw(props: &ScreenProps, view: &View, reveal: &Reveal) -> Html {
    if reveal.prompt.kind != QuestionKind::Number {
        return leaders::draw(props, view, LEADERS_ALONE);
    }
    let table = &props.current.table;
    let is_whole = table.rows.len() == table.total;
    let known = || list(props, view, reveal, &closest_first(props, reveal));
    if is_whole && table.total <= SHORT_LIST {
        return known();
    }
    html! {
        <>
            {leaders::draw(props, view, LEADERS)}
            if !is_whole && props.may_list_seats() {
                <OnRequest class="quiz-all" summary={t!("quiz-every-answer")}>
                    {pages(props, view, reveal)}
                </OnRequest>
            } else {
                <details class="quiz-all" open={is_whole}>
                    <summary>
                        {if is_whole { t!("quiz-every-answer") } else { t!("quiz-leaders-answers") }}
                    </summary>
                    {known()}
                </details>
            }
        </>
    }
}

/// The pages are in the table's order, because the server pages them that way.
fn pages(props: &ScreenProps, view: &View, reveal: &Reveal) -> Html {
    let best_first = Vec::from_iter(leaders::best_first(props).into_iter().map(Guess::of));
    let first = (!props.has_top_rows_only()).then(|| list(props, view, reveal, &best_first));
    let screen = props.clone();
    let view = view.clone();
    let reveal = reveal.clone();
    let draw = move |page| match page {
        Answer::Seats(page) => {
            list(&screen, &view, &reveal, &Vec::from_iter(page.iter().map(Guess::of)))
        }
        _ => Html::default(),
    };
    html! {
        <Pager
            client={props.client.clone()}
            {first}
            total={props.current.table.total}
            page_size={ROOM_PAGE}
            request={|Query { offset, .. }| RoomRequest::ListSeats { offset }.into()}
            {draw}
            revision={props.page_revision()}
        />
    }
}

fn list(props: &ScreenProps, view: &View, reveal: &Reveal, guesses: &[Guess]) -> Html {
    let Ok(answer) = reveal.answer.parse() else { return Html::default() };
    let mark = || if reveal.prompt.by_closeness { Icon::CROWN.draw() } else { bars::mark(true) };
    let row = |guess: &Guess| {
        let &Guess { row, value, won, .. } = guess;
        let own = props.my_seat() == Some(row.seat);
        html! {
            <li class={classes!(won.then_some("closest"), own.then_some("own"))}>
                {player(&row.name)}
                <span class="quiz-points">{won.then(mark)}{guess.gain(view)}</span>
                <span class="quiz-guess">
                    {value.map(|value| figure(&value, None))}
                    <small>
                        {value.map_or_else(|| t!("quiz-no-answer"), |value| miss(value, answer))}
                    </small>
                </span>
            </li>
        }
    };
    html! { <ol class="quiz-guesses" aria-label={t!("quiz-guesses")}>{for guesses.iter().map(row)}</ol> }
}

/// How far off a guess is, and on which side.
pub fn miss(guess: Decimal, answer: Decimal) -> String {
    let by = written(&guess.distance(answer));
    match guess.cmp(&answer) {
        Ordering::Less => t!("quiz-under", by = by),
        Ordering::Equal => t!("quiz-exact"),
        Ordering::Greater => t!("quiz-over", by = by),
    }
}
