//! The grid. A tile is too small for a thumb on a phone, so a tap there also zooms in around it,
//! and a second tap can correct the first.

use parlor_words::{Claim, Letter, Run, SIZE, Tile, Verdict, View};
use web_sys::Element;
use yew::prelude::*;

use super::draft::{Draft, Edit};
use crate::t;

pub const ID: &str = "words-board";

#[derive(Clone, Copy, PartialEq)]
struct Square {
    letter: Option<char>,
    highlight: Option<&'static str>,
    newest: bool,
    chosen: bool,
}

pub fn draw(view: &View, draft: Draft, placing: bool, edit: &Callback<Edit>) -> Html {
    let highlights = highlights(view, draft);
    let square = |tile: Tile| {
        let chosen = draft.tile == Some(tile);
        Square {
            letter: view.grid.letter(tile).or(draft.letter.filter(|_| chosen)).map(Letter::as_char),
            highlight: highlights.iter().rfind(|(run, _)| run.covers(tile)).map(|(_, look)| *look),
            newest: view.latest.as_ref().is_some_and(|placed| placed.tile == tile),
            chosen,
        }
    };
    let row = |row| html! { <Row {row} squares={std::array::from_fn(|col| square(Tile { row, col }))} /> };
    let edit = edit.clone();
    let onclick = move |event: MouseEvent| {
        let clicked = event.target_unchecked_into::<Element>().id();
        if let Some(tile) = Tile::all().find(|&tile| placing && id(tile) == clicked) {
            edit.emit(Edit::Tap(tile));
        }
    };
    let focus = draft.tile.map(|Tile { row, col }| format!("--row:{row};--col:{col}"));
    html! {
        <div
            class={classes!("words-board", placing.then_some("placing"), draft.zoomed.then_some("zoomed"))}
        >
            <div
                id={ID}
                role="grid"
                tabindex="0"
                style={focus}
                {onclick}
                aria-label={t!("words-board")}
                aria-activedescendant={draft.tile.map(id)}
            >
                {for (0..SIZE).map(row)}
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct RowProps {
    row: usize,
    squares: [Square; SIZE],
}

/// A component, so that a key press draws the rows that changed and not all 400 tiles.
#[component]
fn Row(&RowProps { row, squares }: &RowProps) -> Html {
    let cell = |(col, Square { letter, highlight, newest, chosen }): (usize, Square)| {
        let class = classes!(letter.map(|_| "filled"), highlight, newest.then_some("newest"));
        let label = match letter {
            Some(letter) => {
                t!("words-tile-letter", row = row + 1, col = col + 1, letter = letter.to_string())
            }
            None => t!("words-tile", row = row + 1, col = col + 1),
        };
        html! {
            <div
                role="gridcell"
                id={id(Tile { row, col })}
                {class}
                aria-label={label}
                aria-selected={chosen.to_string()}
            >
                {letter}
            </div>
        }
    };
    html! { <div role="row">{for squares.into_iter().enumerate().map(cell)}</div> }
}

/// The runs that stand out, each with its class. Where two cross, the later one shows.
fn highlights(view: &View, draft: Draft) -> Vec<(Run, &'static str)> {
    let judged = view.latest.iter().flat_map(|placed| &placed.claims).map(
        |Claim { run, verdict, .. }| {
            let look = match verdict {
                None => "claimed",
                Some(Verdict::Accepted) => "accepted",
                Some(Verdict::Rejected | Verdict::Expired) => "rejected",
            };
            (run.clone(), look)
        },
    );
    let drafted = draft.runs(&view.grid).filter(Run::is_claimable).map(|run| {
        let look = if draft.claims(run.direction) { "claimed" } else { "run" };
        (run, look)
    });
    // The last verdict makes way once a player starts on their own move.
    let mut runs: Vec<_> = judged.filter(|_| draft.letter.is_none()).chain(drafted).collect();
    if runs.first().is_some_and(|(_, look)| *look == "claimed") {
        runs.reverse();
    }
    runs
}

fn id(Tile { row, col }: Tile) -> String {
    format!("tile-{row}-{col}")
}
