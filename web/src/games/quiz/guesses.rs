//! Every player's answer, closest first.

use parlor_quiz::{Decimal, Detail, Reveal};
use parlor_shared::limits::ROOM_PAGE;
use parlor_shared::protocol::{Answer, RoomRequest, SeatRow};
use yew::prelude::*;

use super::figure::{figure, spaced};
use crate::games::ScreenProps;
use crate::t;
use crate::widgets::{Icon, Pager, Query, player};

pub struct Guess<'a> {
    pub row: &'a SeatRow,
    /// `None` if they did not answer.
    pub value: Option<Decimal>,
    pub closest: bool,
}

/// Those who did not answer come last, and are left out once they have gone.
pub fn closest_first<'a>(
    rows: &mut dyn Iterator<Item = &'a SeatRow>,
    answer: Decimal,
) -> Vec<Guess<'a>> {
    let miss =
        |guess: &Guess| (guess.value.is_none(), guess.value.map(|value| value.distance(answer)));
    let mut guesses: Vec<Guess> = Vec::new();
    for row in rows {
        let Detail { guess: value, closest, .. } = ScreenProps::detail(row).unwrap_or_default();
        let guess = Guess { row, value, closest };
        if value.is_some() || !row.left {
            // A page is short, and `sort` would add kilobytes to the download.
            guesses.insert(guesses.partition_point(|other| miss(other) <= miss(&guess)), guess);
        }
    }
    guesses
}

pub fn list(props: &ScreenProps, reveal: &Reveal, first_page: &[Guess]) -> Html {
    let (screen, shown) = (props.clone(), reveal.clone());
    let draw = move |page| match page {
        Answer::Seats(page) => {
            rows(&screen, &shown, &closest_first(&mut page.iter(), shown.answer))
        }
        _ => Html::default(),
    };
    html! {
        <Pager
            client={props.client.clone()}
            first={rows(props, reveal, first_page)}
            total={props.current.table.total}
            page_size={ROOM_PAGE}
            request={|Query { offset, .. }| RoomRequest::ListSeats { offset }.into()}
            {draw}
            revision={props.current.turn}
        />
    }
}

fn rows(props: &ScreenProps, reveal: &Reveal, guesses: &[Guess]) -> Html {
    let row = |&Guess { row, value, closest }: &Guess| {
        let own = props.my_seat() == Some(row.seat);
        html! {
            <li class={classes!(closest.then_some("closest"), own.then_some("own"))}>
                {player(&row.name)}
                if closest { <span class="quiz-points">{Icon::CROWN.draw()}{points(reveal.winners)}</span> }
                <span class="quiz-guess">
                    {value.map(|value| figure(&value, None))}
                    <small>
                        {value.map_or_else(|| t!("quiz-no-answer"), |value| miss(value, reveal.answer))}
                    </small>
                </span>
            </li>
        }
    };
    html! { <ol class="quiz-guesses" aria-label={t!("quiz-guesses")}>{for guesses.iter().map(row)}</ol> }
}

fn points(ways: usize) -> String {
    t!("quiz-points", ways = ways)
}

/// How far off a guess is, and on which side.
fn miss(guess: Decimal, answer: Decimal) -> String {
    let by = spaced(&guess.distance(answer));
    match guess.cmp(&answer) {
        std::cmp::Ordering::Less => t!("quiz-under", by = by),
        std::cmp::Ordering::Equal => t!("quiz-exact"),
        std::cmp::Ordering::Greater => t!("quiz-over", by = by),
    }
}
