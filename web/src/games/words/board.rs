//! The grid. A tile is too small for a thumb on a phone, so a tap there also zooms in around it,
//! and a second tap can correct the first. Fingers can also pinch it and drag it.

use std::cell::RefCell;
use std::rc::Rc;

use parlor_words::{Claim, Letter, Run, SIZE, Tile, Verdict, View};
use web_sys::Element;
use yew::prelude::*;

use super::draft::{Draft, Edit};
use super::pointers::Pointers;
use super::viewport::Gesture;
use crate::t;

pub const ID: &str = "words-board";
/// Where a tile is too small to hit.
const SMALL_TILES: &str = "(pointer: coarse), (max-width: 36rem)";

#[derive(Clone, Copy, PartialEq)]
struct Square {
    letter: Option<char>,
    highlight: Option<&'static str>,
    newest: bool,
    chosen: bool,
}

pub fn draw(
    view: &View,
    draft: Draft,
    placing: bool,
    edit: &Callback<Edit>,
    pointers: &Rc<RefCell<Pointers>>,
) -> Html {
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
    let on_tap = edit.clone();
    let tapping = pointers.clone();
    let onclick = move |event: MouseEvent| {
        let was_gesture = std::mem::take(&mut tapping.borrow_mut().have_moved);
        let clicked = event.target_unchecked_into::<Element>().id();
        if let Some(tile) = Tile::all().find(|&tile| placing && !was_gesture && id(tile) == clicked)
        {
            on_tap.emit(Edit::Tap { tile, small: has_small_tiles() });
        }
    };
    let on_gesture = edit.clone();
    let pointers = pointers.clone();
    let on_pointer = Callback::from(move |event: PointerEvent| {
        if let Some(gesture) = gesture(&mut pointers.borrow_mut(), &event) {
            on_gesture.emit(Edit::Gesture(gesture));
        }
    });
    let class = classes!(
        "words-board",
        placing.then_some("placing"),
        draft.viewport.is_zoomed().then_some("zoomed"),
        draft.is_dragging.then_some("dragging"),
    );
    html! {
        <div
            {class}
            style={draft.viewport.style()}
            onpointerdown={&on_pointer}
            onpointermove={&on_pointer}
            onpointerup={&on_pointer}
            onpointercancel={&on_pointer}
        >
            <div
                id={ID}
                role="grid"
                tabindex="0"
                style={draft.tile.map(position)}
                {onclick}
                aria-label={t!("words-board")}
                aria-describedby={placing.then_some("words-keys")}
                aria-activedescendant={draft.tile.map(id)}
            >
                {for (0..SIZE).map(row)}
            </div>
            {points(view)}
        </div>
    }
}

fn gesture(pointers: &mut Pointers, event: &PointerEvent) -> Option<Gesture> {
    match event.type_().as_str() {
        "pointerdown" => pointers.press(event),
        "pointermove" => {
            let board = event.target_unchecked_into::<Element>().closest(".words-board").ok()??;
            return pointers.slide(event, &board.get_bounding_client_rect());
        }
        _ => pointers.lift(event),
    }
    None
}

fn has_small_tiles() -> bool {
    let query = web_sys::window().and_then(|window| window.match_media(SMALL_TILES).ok()?);
    query.is_some_and(|query| query.matches())
}

/// What the newest letter has scored. It rises from its tile, anew for each word.
fn points(view: &View) -> Option<Html> {
    let placed = view.latest.as_ref()?;
    let accepted = placed.claims.iter().filter(|claim| claim.verdict == Some(Verdict::Accepted));
    let points: usize = accepted.map(|claim| claim.run.word.len()).sum();
    let style = position(placed.tile);
    let key = format!("{style} {points}");
    (points > 0).then(
        || html! { <b {key} class="words-points" {style} aria-hidden="true">{"+"}{points}</b> },
    )
}

fn position(Tile { row, col }: Tile) -> String {
    format!("--row:{row};--col:{col}")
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
    // The last verdict is hidden once the player has chosen a letter.
    let mut runs: Vec<_> = judged.filter(|_| draft.letter.is_none()).chain(drafted).collect();
    if runs.first().is_some_and(|(_, look)| *look == "claimed") {
        runs.reverse();
    }
    runs
}

fn id(Tile { row, col }: Tile) -> String {
    format!("tile-{row}-{col}")
}
