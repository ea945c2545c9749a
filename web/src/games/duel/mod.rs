//! The duel's screen: the fighters as the last round left them, and the moves to pick from.

mod big_screen;
mod command;
mod controls;
mod fighter;

use parlor_duel::{Detail, Move, Refusal, View};
use parlor_shared::game::Phrase;
use parlor_shared::protocol::SeatRow;
use yew::prelude::*;

use super::{BundledGame, GameScreens, ScreenProps, events, focus};
use crate::t;
use crate::widgets::Icon;

const SWORD: Icon = Icon::new("M20 4h-4.5L7 13l4 4 9-8.5zM5 11l8 8M9 15l-5 5");
const SHIELD: Icon = Icon::new("M12 3l8 3v6q0 6.5-8 9-8-2.5-8-9V6z");
const BOLT: Icon = Icon::new("M13.5 2.5 5 13.5h6l-.5 8L19 10.5h-6z");

/// The id of the line that says what to do.
const HINT: &str = "duel-hint";
/// With more fighters than this, a screen reader announces only the moves that involve the player.
const FEW: usize = 4;

pub const GAME: BundledGame = BundledGame {
    id: "duel",
    emblem: Icon::new("M4 4l16 16M20 4 4 20M14 19l5-5M5 14l5 5M4 7V4h3M17 4h3v3"),
    accent: "#b53626",
    is_knocked_out: |row| status(row).is_some_and(|fighter| !fighter.is_active()),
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
    let Some(View { round }) = props.view() else { return Html::default() };
    let is_target = |row: &&SeatRow| Some(row.seat) != props.my_seat() && is_active(row);
    let targets: Vec<_> = props.rows().filter(is_target).collect();
    let fighting = props.is_live() && props.my_row().is_some_and(is_active);
    // With one opponent there is nobody to choose, and the attack joins the other moves.
    let only_target = targets.first().copied().filter(|_| targets.len() == 1);

    let fighters = props.rows().map(|row| {
        let aimable = fighting && only_target.is_none() && targets.contains(&row);
        fighter::draw(
            &props,
            row,
            round,
            aimable.then(|| move_button(&props, Move::Attack(row.seat))),
        )
    });
    let layout = if props.current.table.total == 2 { "pair" } else { "crowd" };
    html! {
        <div class="duel">
            <h2 class="duel-round" aria-live="polite">{heading(&props, round)}</h2>
            <ul
                class={classes!("duel-fighters", layout)}
                aria-label={t!("duel-fighters")}
                data-versus={t!("duel-versus")}
            >
                {for fighters}
            </ul>
            if fighting {
                {controls::draw(&props, only_target.map(|row| row.seat))}
            } else if props.is_live() && props.my_row().is_some() {
                <p id={HINT} role="status" tabindex="-1">{t!("duel-you-are-out")}</p>
            }
            {events::narration(&props, &|event| is_told(&props, event))}
            {focus::keep(&props, HINT)}
        </div>
    }
}

fn heading(props: &ScreenProps, round: u32) -> String {
    match props.current.winners {
        None => t!("duel-round", round = round),
        Some(1) => t!("duel-decided", round = round),
        Some(_) => t!("duel-draw", round = round),
    }
}

fn is_told(props: &ScreenProps, event: &Phrase) -> bool {
    let own = props.my_seat().map(|seat| u64::from(seat.0));
    let is_own = |key| event.params().and_then(|params| params.get(key)?.as_u64()) == own;
    match event.code() {
        // The heading and the hint tell these.
        "round_began" | "you_attack" | "you_block" | "you_charge" | "pick_again" => false,
        "knocked_out" | "left" | "draw" => true,
        _ if props.current.table.total <= FEW => true,
        _ => own.is_some() && (is_own("seat") || is_own("target_seat")),
    }
}

fn status(row: &SeatRow) -> Option<Detail> {
    ScreenProps::detail(row)
}

fn is_active(row: &SeatRow) -> bool {
    status(row).is_some_and(|status| status.is_active())
}

fn own_pick(props: &ScreenProps) -> Option<Move> {
    props.seat_view::<parlor_duel::SeatView>()?.pick
}

fn icon(action: Move) -> Icon {
    match action {
        Move::Attack(_) => SWORD,
        Move::Block => SHIELD,
        Move::Charge => BOLT,
    }
}

/// The server's own check, made before sending.
fn check(props: &ScreenProps, action: Move) -> Result<Move, Refusal> {
    let row = props.my_row().ok_or(Refusal::YouAreOut)?;
    let own = status(row).ok_or(Refusal::YouAreOut)?;
    own.check(row.seat, action, |seat| status(props.row(seat)?)).map(|()| action)
}

/// A move that the rules forbid is dimmed but can be pressed, so that the player is told why.
fn move_button(props: &ScreenProps, action: Move) -> Html {
    let (label, name) = match action {
        Move::Attack(seat) => {
            let name = props.row(seat).map_or("", |row| row.name.as_str());
            (t!("duel-attack"), Some(t!("duel-attack-name", name = name)))
        }
        Move::Block => (t!("duel-block"), None),
        Move::Charge => (t!("duel-charge"), None),
    };
    let checked = check(props, action);
    let pick = own_pick(props);
    let look = match (pick, &checked) {
        (Some(pick), _) if pick == action => "primary picked",
        (None, Ok(_)) => "primary",
        _ => "unready",
    };
    let screen = props.clone();
    let onclick = move |_| match &checked {
        _ if pick.is_some() => {}
        Ok(action) => screen.play(action),
        Err(refusal) => screen.refuse(refusal),
    };
    // Not `disabled`, which would take the keyboard's focus away in every round.
    let is_spent = pick.map(|_| "true");
    html! {
        <button type="button" class={classes!("button", "duel-move", look)} aria-label={name} aria-disabled={is_spent} {onclick}>
            {icon(action).draw()}<span>{label}</span>
        </button>
    }
}
