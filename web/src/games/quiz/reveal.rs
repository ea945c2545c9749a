use parlor_quiz::Reveal;
use yew::prelude::*;

use super::guesses::{self, Guess};
use super::{figure, number_line};
use crate::games::ScreenProps;
use crate::t;

/// The right answer, who won, and where everyone landed. `action` goes above the long list.
pub fn draw(props: &ScreenProps, reveal: &Reveal, action: Html) -> Html {
    let guesses = guesses::closest_first(&mut props.rows(), reveal.answer);
    html! {
        <div class="quiz-reveal">
            <div class="quiz-table">
                <div role="status">
                    <p class="eyebrow">{t!("quiz-right-answer")}</p>
                    <p class="quiz-answer">{figure(&reveal.answer, reveal.prompt.unit.as_deref())}</p>
                    <p class="quiz-verdict">{verdict(props, reveal, &guesses)}</p>
                </div>
                if reveal.guesses > 0 {
                    {number_line::draw(&guesses, reveal.answer, props.my_seat())}
                }
            </div>
            {action}
            {guesses::list(props, reveal, &guesses)}
        </div>
    }
}

/// In a crowded match the winners may not be on this page's part of the table.
fn verdict(props: &ScreenProps, reveal: &Reveal, guesses: &[Guess]) -> String {
    let winners: Vec<_> =
        guesses.iter().filter(|guess| guess.closest).map(|guess| guess.row).collect();
    let own = winners.iter().any(|row| Some(row.seat) == props.my_seat());
    match (reveal.winners, &winners[..], &reveal.closest[..]) {
        (0, ..) => t!("quiz-nobody-answered"),
        (1, ..) if own => t!("quiz-you-won"),
        (1, [winner], _) => t!("quiz-one-won", name = winner.name.as_str()),
        (1, _, [guess]) => t!("quiz-someone-won", guess = guess.to_string()),
        (2, [one, other], _) => {
            t!("quiz-two-tied", one = one.name.as_str(), other = other.name.as_str())
        }
        (count, ..) if own => t!("quiz-you-tied", count = count),
        (count, ..) => t!("quiz-many-tied", count = count),
    }
}
