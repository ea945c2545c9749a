//! The guesses as chips on a line, with the right answer in the middle.
//!
//! The line is to scale as far as the sensible guesses reach. A wild one is set past a break at
//! its end, so that it cannot squeeze the others into a dot. Chips that would overlap are stacked.

use parlor_quiz::{Decimal, Distance};
use parlor_shared::game::Seat;
use yew::prelude::*;

use super::figure;
use super::guesses::Guess;
use crate::t;
use crate::widgets::avatar;

/// Places are in percent of the line's width, from its middle. `quiz.css` draws to the same.
const SCALE_END: f64 = 30.0;
const WILD_PLACE: f64 = 46.0;
/// Up to this many chips have room for their numbers.
const LABELLED_CHIPS: usize = 5;
const LABELLED_WIDTH: f64 = 16.0;
/// More stand in columns, since a heap of them could not be read.
const COLUMN_WIDTH: f64 = 6.0;

#[derive(Debug, PartialEq)]
struct Chip {
    place: f64,
    /// 0 is on the line.
    level: usize,
}

/// `guesses` come closest first.
pub fn draw(guesses: &[Guess], answer: Decimal, own_seat: Option<Seat>) -> Html {
    let values: Vec<_> = guesses.iter().filter_map(|guess| guess.value).collect();
    let labelled = values.len() <= LABELLED_CHIPS;
    let reach = reach(&values, answer);
    let chips = lay_out(&values, answer);
    let top = chips.iter().map(|chip| chip.level).max().unwrap_or(0);

    // Drawn from the furthest, so that the closest lie on top.
    let drawn = guesses.iter().zip(&chips).rev().map(|(guess, Chip { place, level })| {
        let own = Some(guess.row.seat) == own_seat;
        let class = classes!("quiz-chip", guess.closest.then_some("closest"), own.then_some("own"));
        html! {
            <span
                {class}
                style={format!("--place:{place};--level:{level}")}
                title={guess.row.name.to_string()}
            >
                {guess.value.filter(|_| labelled).map(|value| figure(&value, None))}
                {avatar(&guess.row.name)}
            </span>
        }
    });
    let wild_end = |side: &'static str, place: f64| {
        let used = chips.iter().any(|chip| chip.place == place);
        html! { if used { <span class={classes!("quiz-wild", side)}>{t!("quiz-far-off")}</span> } }
    };
    html! {
        // The list below says the same in words.
        <div
            class={classes!("quiz-line", labelled.then_some("labelled"))}
            style={format!("--top:{top}")}
            aria-hidden="true"
        >
            <div class="quiz-chips">{for drawn}</div>
            <div class="quiz-axis">
                {wild_end("low", -WILD_PLACE)}
                if let Some(reach) = reach {
                    <span class="quiz-tick low">{"−"}{figure(&reach, None)}</span>
                    <span class="quiz-tick high">{"+"}{figure(&reach, None)}</span>
                }
                <span class="quiz-tick middle">{figure(&answer, None)}</span>
                {wild_end("high", WILD_PLACE)}
            </div>
        </div>
    }
}

/// The largest miss that is not wild, which is to say many times the middling one. A few chips
/// can bear a wider range than a crowd. `None` if nobody missed.
fn reach(closest_first: &[Decimal], answer: Decimal) -> Option<Distance> {
    let missed = closest_first.iter().filter(|&&guess| guess != answer);
    let misses: Vec<_> = missed.map(|guess| guess.distance(answer)).collect();
    let middling = misses.get(misses.len().checked_sub(1)? / 2)?.approximate();
    let times = if misses.len() <= LABELLED_CHIPS { 12.0 } else { 3.0 };
    misses.into_iter().rfind(|miss| miss.approximate() <= middling * times)
}

fn lay_out(closest_first: &[Decimal], answer: Decimal) -> Vec<Chip> {
    let crowded = closest_first.len() > LABELLED_CHIPS;
    let width = if crowded { COLUMN_WIDTH } else { LABELLED_WIDTH };
    let reach = reach(closest_first, answer);
    let mut chips: Vec<Chip> = Vec::new();
    for &guess in closest_first {
        let miss = guess.distance(answer);
        let offset = match reach {
            None => 0.0,
            Some(reach) if miss > reach => WILD_PLACE,
            Some(reach) => {
                let exact = SCALE_END * (miss.approximate() / reach.approximate());
                // Rounded outwards, which keeps the middle column for the right answer.
                if crowded { (exact / width).ceil() * width } else { exact }
            }
        };
        let place = if guess < answer { -offset } else { offset };
        let taken = |level| {
            chips.iter().any(|chip| chip.level == level && (chip.place - place).abs() < width)
        };
        let level = (0..chips.len()).find(|&level| !taken(level)).unwrap_or(chips.len());
        chips.push(Chip { place, level });
    }
    chips
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chips_around_100(guesses: &[&str]) -> Vec<(f64, usize)> {
        let guesses: Vec<_> = guesses.iter().map(|guess| guess.parse().unwrap()).collect();
        let chips = lay_out(&guesses, "100".parse().unwrap());
        chips.into_iter().map(|chip| (chip.place, chip.level)).collect()
    }

    #[test]
    fn a_wild_guess_leaves_the_others_to_scale() {
        let chips = chips_around_100(&["100", "94", "110", "999999999999"]);
        assert_eq!(chips, [(0.0, 0), (-SCALE_END * 0.6, 0), (SCALE_END, 0), (WILD_PLACE, 0)]);
    }

    #[test]
    fn a_crowd_stands_in_columns_on_the_right_side_of_the_answer() {
        let chips = chips_around_100(&["99.9", "100.5", "110", "112", "113", "115"]);
        assert_eq!(chips[..3], [(-COLUMN_WIDTH, 0), (COLUMN_WIDTH, 0), (4.0 * COLUMN_WIDTH, 0)]);
    }

    #[test]
    fn chips_that_would_overlap_are_stacked_with_the_closest_on_the_line() {
        assert_eq!(chips_around_100(&["100", "100", "100"]), [(0.0, 0), (0.0, 1), (0.0, 2)]);
        let levels: Vec<_> =
            chips_around_100(&["90", "89", "120"]).iter().map(|chip| chip.1).collect();
        assert_eq!(levels, [0, 1, 0]);
    }
}
