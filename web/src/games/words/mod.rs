//! The word grid's screen: the board, and beside it this player's move or the vote.

mod ballot;
mod board;
mod composer;
mod draft;
mod passes;

use parlor_shared::game::Seat;
use parlor_words::{Direction, Phase, View};
use yew::prelude::*;

use self::draft::{Draft, Edit};
use super::ScreenProps;
use crate::t;

pub fn screen(props: ScreenProps) -> Html {
    html! { <Words ..props /> }
}

#[component]
fn Words(props: &ScreenProps) -> Html {
    let stored = use_reducer(Draft::default);
    let Some(view) = props.view::<View>() else { return Html::default() };
    let turn = props.current.turn;
    let draft = stored.for_turn(turn);
    let dispatcher = stored.dispatcher();
    let edit = Callback::from(move |edit: Edit| dispatcher.dispatch((turn, edit)));
    let placing = view.phase == Phase::Placing && props.is_awaited();

    let (screen, grid, on_key) = (props.clone(), view.grid.clone(), edit.clone());
    let onkeydown = move |event: KeyboardEvent| {
        let is_shortcut = event.ctrl_key() || event.meta_key() || event.alt_key();
        let on_board = event.target_unchecked_into::<web_sys::Element>().id() == board::ID;
        match Edit::for_key(&event.key()) {
            _ if is_shortcut => return,
            Some(edit) if placing || matches!(edit, Edit::Step(..)) => on_key.emit(edit),
            None if placing && on_board && event.key() == "Enter" => {
                composer::send(&screen, &grid, draft)
            }
            _ => return,
        }
        event.prevent_default();
    };
    html! {
        <div class="words" {onkeydown}>
            <h2
                class={classes!("words-prompt", props.is_awaited().then_some("yours"))}
                aria-live="polite"
            >
                {prompt(props, &view, draft)}
            </h2>
            {board::draw(&view, draft, placing, &edit)}
            <div class="words-side">
                if placing { {composer::draw(props, &view.grid, draft, &edit)} }
                {view.latest.as_ref().map(|placed| ballot::draw(props, placed))}
                if !props.is_over() { {passes::draw(props, view.passes, placing)} }
            </div>
        </div>
    }
}

/// The one next thing to do, or what is being waited for.
fn prompt(props: &ScreenProps, view: &View, draft: Draft) -> String {
    let mover = name(props, view.mover);
    match (view.phase, props.is_awaited()) {
        (Phase::Placing, false) => t!("words-their-turn", name = mover),
        (Phase::Placing, true) => match draft.tile.map(|tile| view.grid.check(tile)) {
            None if passes::is_last_chance(props, view.passes) => t!("words-pick-tile-or-end"),
            None => t!("words-pick-tile"),
            Some(Err(_)) => t!("words-pick-empty-tile"),
            Some(Ok(())) if draft.letter.is_none() => t!("words-pick-letter"),
            Some(Ok(())) if draft.runs(&view.grid).any(|run| run.is_claimable()) => {
                t!("words-pick-claims")
            }
            Some(Ok(())) => t!("words-confirm"),
        },
        (Phase::Voting, true) => t!("words-your-vote"),
        (Phase::Voting, false) => t!("words-their-vote"),
        (Phase::AllPassed, _) => t!("words-ended-passed"),
        (Phase::GridFull, _) => t!("words-ended-full"),
        (Phase::PlayerLeft(seat), _) => t!("words-ended-left", name = name(props, seat)),
    }
}

fn name(props: &ScreenProps, seat: Seat) -> &str {
    props.row(seat).map_or("", |row| row.name.as_str())
}

fn direction_name(direction: Direction) -> String {
    match direction {
        Direction::Across => t!("words-across"),
        Direction::Down => t!("words-down"),
    }
}
