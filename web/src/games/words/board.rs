//! The grid. A tile is too small for a thumb on a phone, so a tap there also zooms in around it,
//! and a second tap can correct the first.

use parlor_words::{Claim, Letter, Run, SIZE, Tile, Verdict, View};
use yew::prelude::*;

use super::draft::{Draft, Edit};
use crate::t;

pub const ID: &str = "words-board";

pub fn draw(view: &View, draft: Draft, placing: bool, edit: &Callback<Edit>) -> Html {
    let highlights = highlights(view, draft);
    let newest = view.latest.as_ref().map(|placed| placed.tile);
    let cell = |tile: Tile| {
        let (placed, chosen) = (view.grid.letter(tile), draft.tile == Some(tile));
        let letter = placed.or(draft.letter.filter(|_| chosen)).map(Letter::as_char);
        let in_line = draft.tile.is_some_and(|at| at.row == tile.row || at.col == tile.col);
        let class = classes!(
            letter.map(|_| "filled"),
            highlights.iter().rfind(|(run, _)| run.covers(tile)).map(|(_, look)| *look),
            (newest == Some(tile)).then_some("newest"),
            in_line.then_some("in-line"),
        );
        let (row, col) = (tile.row + 1, tile.col + 1);
        let label = match letter {
            Some(letter) => {
                t!("words-tile-letter", row = row, col = col, letter = letter.to_string())
            }
            None => t!("words-tile", row = row, col = col),
        };
        let onclick = placing.then(|| edit.reform(move |_| Edit::Tap(tile)));
        html! {
            <div role="gridcell" id={id(tile)} {class} aria-label={label} aria-selected={chosen.to_string()} {onclick}>
                {letter}
            </div>
        }
    };
    let row =
        |row| html! { <div role="row">{for (0..SIZE).map(|col| cell(Tile { row, col }))}</div> };
    let focus = draft.tile.map(|Tile { row, col }| format!("--row:{row};--col:{col}"));
    html! {
        <div class={classes!("words-board", placing.then_some("placing"), draft.zoomed.then_some("zoomed"))}>
            <div id={ID} role="grid" tabindex="0" style={focus} aria-label={t!("words-board")} aria-activedescendant={draft.tile.map(id)}>
                {for (0..SIZE).map(row)}
            </div>
        </div>
    }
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
