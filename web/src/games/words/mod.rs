//! The word grid's screen: the board, and beside it this player's move or the vote.

mod big_screen;
mod board;
mod composer;
mod draft;
mod passes;
mod pointers;
mod viewport;
mod voting;

use parlor_shared::game::Seat;
use parlor_words::{Direction, Phase, View};
use yew::prelude::*;

use self::draft::{Draft, Edit, Turn};
use self::pointers::Pointers;
use super::{BundledGame, GameScreens, ScreenProps, events, focus};
use crate::client::use_kept_draft;
use crate::t;
use crate::widgets::{Button, Icon};

const ZOOM_OUT: Icon = Icon::new("M10.5 4a6.5 6.5 0 1 0 .01 0zM15.5 15.5 21 21M8 10.5h5");
const ZOOM_IN: Icon = Icon::new("M10.5 4a6.5 6.5 0 1 0 .01 0zM15.5 15.5 21 21M8 10.5h5M10.5 8v5");

pub const GAME: BundledGame = BundledGame {
    id: "words",
    emblem: Icon::new("M4 4h16v16H4zM8.5 16 12 7.5l3.5 8.5M9.7 13.5h4.6"),
    accent: "#176c9c",
    is_knocked_out: |_| false,
};

pub const SCREENS: GameScreens = GameScreens {
    screen,
    big_screen: Some(big_screen::draw),
    styles: &[include_str!("style.css"), include_str!("big-screen.css")],
    how_to_play: &[
        include_bytes!("how_to_play/1.svg"),
        include_bytes!("how_to_play/2.svg"),
        include_bytes!("how_to_play/3.svg"),
        include_bytes!("how_to_play/4.svg"),
    ],
};

fn screen(props: ScreenProps) -> Html {
    html! { <Words ..props /> }
}

#[component]
fn Words(props: &ScreenProps) -> Html {
    let key = props.draft_key();
    let stored = use_reducer(|| props.client.take_draft::<Draft>(&key).unwrap_or_default());
    use_kept_draft(&props.client, key, *stored);
    let pointers = use_mut_ref(Pointers::default);
    let Some(view) = props.view::<View>() else { return Html::default() };
    let turn = Turn { number: props.current.turn, newest: view.latest.as_ref().map(|it| it.tile) };
    let draft = stored.for_turn(turn);
    let dispatcher = stored.dispatcher();
    let edit = Callback::from(move |edit: Edit| dispatcher.dispatch((turn, edit)));
    let placing = view.phase == Phase::Placing && props.is_awaited();

    let screen = props.clone();
    let grid = view.grid.clone();
    let on_key = edit.clone();
    let onkeydown = move |event: KeyboardEvent| {
        let is_shortcut = event.ctrl_key() || event.meta_key() || event.alt_key();
        let on_button = event.target_unchecked_into::<web_sys::Element>().tag_name() == "BUTTON";
        match Edit::for_key(&event.key()) {
            _ if is_shortcut => return,
            Some(edit) if placing || matches!(edit, Edit::Step(..)) => {
                focus::give_to(board::ID);
                on_key.emit(edit);
            }
            None if placing && !on_button && event.key() == "Enter" => {
                composer::send(&screen, &grid, draft)
            }
            _ => return,
        }
        event.prevent_default();
    };
    let zoom = match draft.viewport.is_zoomed() {
        true => Button::icon_only(ZOOM_OUT, t!("words-zoom-out")),
        false => Button::icon_only(ZOOM_IN, t!("words-zoom-in")),
    };
    html! {
        <div class="words" {onkeydown}>
            <div class={classes!("words-prompt", props.is_awaited().then_some("yours"))}>
                <h2 aria-live="polite">
                    {prompt(props, &view, draft)}
                    <span class="unseen">{runs_aloud(&view, draft)}</span>
                </h2>
                {zoom.on(edit.reform(|_| Edit::Zoom))}
            </div>
            {board::draw(&view, draft, placing, &edit, &pointers)}
            <div class="words-side">
                if placing { {composer::draw(props, &view.grid, draft, &edit)} }
                {view.latest.as_ref().map(|placed| voting::draw(props, placed))}
                if !props.is_over() { {passes::draw(props, view.passes, placing)} }
                <p id="words-keys" hidden={!placing}>{t!("words-keys")}</p>
            </div>
            // The prompt tells whose turn it is.
            {events::narration(props, &|event| event.code() != "turn_began")}
            {focus::keep(props, board::ID)}
        </div>
    }
}

/// The runs that the drafted letter makes, for a screen reader.
fn runs_aloud(view: &View, draft: Draft) -> String {
    let runs = draft.runs(&view.grid).filter(|run| run.is_claimable());
    runs.map(|run| format!(" {} ({})", run.word, direction_name(run.direction))).collect()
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
