//! A knock-out's bracket, or the list of heats. Of many, those around the current one.

use std::ops::Range;

use parlor_shared::protocol::{Heats, Turns};
use yew::prelude::*;

use crate::screens::evening::heats::{players, round_name, row, turns_name};

/// The bracket of 16 players fits.
const ROUNDS: usize = 4;
const LISTED: usize = 8;
/// Heats of more than two take several lines each.
const LISTED_GROUPS: usize = 4;

pub fn draw(heats: &Heats) -> Html {
    let name = turns_name(heats.turns);
    html! {
        <section class="big-heats" aria-label={name.clone()}>
            <h2>{name}</h2>
            {if heats.turns == Turns::KnockOut { bracket(heats) } else { list(heats) }}
        </section>
    }
}

fn focus(heats: &Heats) -> usize {
    heats.current.unwrap_or(heats.total.saturating_sub(1))
}

fn list(heats: &Heats) -> Html {
    let are_pairs = heats.rows.values().all(|heat| heat.players.len() <= 2);
    let count = if are_pairs { LISTED } else { LISTED_GROUPS };
    let first = focus(heats).saturating_sub(count / 4).min(heats.total.saturating_sub(count));
    let rows = heats.rows.range(first..first + count).map(|(number, it)| row(heats, *number, it));
    html! { <ol class={classes!("heat-rows", are_pairs.then_some("pairs"))}>{for rows}</ol> }
}

fn bracket(heats: &Heats) -> Html {
    let mut rounds = branch(heats.rounds, focus(heats));
    // In a very large bracket, the other rounds lie beyond the page that the feed carries.
    rounds.retain(|(_, numbers)| heats.rows.contains_key(&numbers.start));
    let columns = rounds.into_iter().map(|(round, numbers)| {
        let pairings = numbers.map(|number| {
            html! {
                <li aria-current={(heats.current == Some(number)).then_some("step")}>
                    {heats.rows.get(&number).map(players)}
                </li>
            }
        });
        html! { <div><h3 class="one-line">{round_name(heats, round)}</h3><ol>{for pairings}</ol></div> }
    });
    html! { <div class={format!("bracket rounds-{}", heats.rounds.min(ROUNDS))}>{for columns}</div> }
}

/// The part of a bracket that is shown around the heat `focus`: each round, with its heats.
fn branch(rounds: usize, focus: usize) -> Vec<(usize, Range<usize>)> {
    let first_of = |round: usize| (1 << rounds) - (1 << (rounds - round));
    let focus_round = (0..rounds).rfind(|round| first_of(*round) <= focus).unwrap_or(0);
    let first_round = focus_round.min(rounds.saturating_sub(ROUNDS));
    let end = rounds.min(first_round + ROUNDS);
    // Each round has half as many heats, down to the one that the branch leads to.
    let width = |round: usize| 1 << (end - 1 - round);
    let column = |round| {
        let branch = (focus - first_of(focus_round)) / width(focus_round);
        let first = first_of(round) + branch * width(round);
        (round, first..first + width(round))
    };
    (first_round..end).map(column).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_bracket_is_shown_whole_and_a_large_one_around_the_current_heat() {
        assert_eq!(branch(3, 5), [(0, 0..4), (1, 4..6), (2, 6..7)]);
        assert_eq!(branch(5, 9), [(0, 8..16), (1, 20..24), (2, 26..28), (3, 29..30)]);
        assert_eq!(branch(5, 30), [(1, 16..24), (2, 24..28), (3, 28..30), (4, 30..31)]);
    }
}
