use parlor_duel::Move;
use parlor_shared::game::Seat;
use yew::prelude::*;

use super::command::CommandField;
use super::{HINT, move_button, own_pick, status};
use crate::games::ScreenProps;
use crate::t;

pub fn draw(props: &ScreenProps, only_target: Option<Seat>) -> Html {
    let moves = [Move::Charge, Move::Block].into_iter().chain(only_target.map(Move::Attack));
    html! {
        <div class="duel-controls">
            <p id={HINT} role="status" tabindex="-1">{hint(props)}</p>
            <div class="duel-moves">{for moves.map(|action| move_button(props, action))}</div>
            <CommandField ..props.clone() />
        </div>
    }
}

fn hint(props: &ScreenProps) -> String {
    let latest = props
        .events
        .iter()
        .rev()
        .find(|event| matches!(event.code(), "pick_again" | "round_began"));
    let charged = props.my_row().and_then(status).is_some_and(|own| own.charged);
    match (own_pick(props), latest) {
        (Some(Move::Attack(seat)), _) => {
            t!("duel-picked-attack", name = props.row(seat).map_or("", |row| row.name.as_str()))
        }
        (Some(Move::Block), _) => t!("duel-picked-block"),
        (Some(Move::Charge), _) => t!("duel-picked-charge"),
        (None, Some(event)) if event.code() == "pick_again" => props.worded(event),
        (None, _) if charged => t!("duel-hint-charged"),
        (None, _) => t!("duel-hint-empty"),
    }
}
