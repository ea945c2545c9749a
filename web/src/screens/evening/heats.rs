//! Taking turns: who plays next, and how the heats so far went.

use parlor_shared::protocol::{HeatRow, Heats, Role, RoomView, Turns};
use yew::prelude::*;

use crate::i18n::WORDS;
use crate::state::State;
use crate::widgets::{Icon, card, tag};
use crate::{browser, t};

/// Nothing while everyone plays at once.
pub fn draw(state: &State, room: &RoomView) -> Html {
    let Some(heats) = &room.evening.heats else { return Html::default() };
    let own = state.mirror.membership().filter(|own| own.role == Role::Player);
    let own_part = current(heats).zip(own).map(|((_, heat), own)| {
        match heat.players.iter().any(|name| name == own.name.as_str()) {
            true => {
                html! { <p class="own-part plays">{Icon::PLAY.draw()}{t!("heats-you-play")}</p> }
            }
            false => html! { <p class="own-part">{Icon::EYE.draw()}{t!("heats-you-watch")}</p> },
        }
    });
    let body = html! {
        <>
            <div role="status">{up_next(heats)}{own_part}</div>
            <details>
                <summary>{t!("heats-all")}</summary>
                <ol class="heat-rows">{for heats.rows.iter().map(|(number, heat)| row(heats, *number, heat))}</ol>
            </details>
        </>
    };
    card("heats", t!("heats-title"), tag("accent", turns_name(heats.turns)), body)
}

pub fn turns_name(turns: Turns) -> String {
    WORDS.coded("evening-turns", &turns, &())
}

fn current(heats: &Heats) -> Option<(usize, &HeatRow)> {
    let number = heats.current?;
    Some((number, heats.rows.get(&number)?))
}

/// The next heat, or else how they ended.
pub fn up_next(heats: &Heats) -> Html {
    let Some((number, heat)) = current(heats) else {
        let last = heats.rows.values().next_back().filter(|_| heats.turns == Turns::KnockOut);
        let ending = match last.and_then(|last| last.winners.first()) {
            Some(winner) => t!("heats-won", name = winner.as_str()),
            None => t!("heats-over"),
        };
        return html! { <p class="next-heat">{ending}</p> };
    };
    let players = match heat.players.as_slice() {
        [one, other] => t!("heats-pair", one = one.as_str(), other = other.as_str()),
        all => browser::list(&all.iter().map(String::as_str).collect::<Vec<_>>()),
    };
    html! { <><p class="eyebrow">{name(heats, number, heat)}</p><p class="next-heat">{players}</p></> }
}

fn name(heats: &Heats, number: usize, heat: &HeatRow) -> String {
    match heats.turns {
        Turns::KnockOut => round_name(heats, heat.round),
        _ => t!("heats-number", number = number + 1, total = heats.total),
    }
}

/// In a knock-out.
pub fn round_name(heats: &Heats, round: usize) -> String {
    match heats.rounds.saturating_sub(round) {
        1 => t!("heats-final"),
        2 => t!("heats-semi-final"),
        3 => t!("heats-quarter-final"),
        _ => t!("heats-round", number = round + 1),
    }
}

pub fn row(heats: &Heats, number: usize, heat: &HeatRow) -> Html {
    html! {
        <li key={number} aria-current={(heats.current == Some(number)).then_some("step")}>
            <small>{name(heats, number, heat)}</small>
            {players(heat)}
        </li>
    }
}

/// A heat's players, with a crown for each winner.
pub fn players(heat: &HeatRow) -> Html {
    let player = |name: &String| {
        let has_won = heat.winners.contains(name);
        html! {
            <span class={classes!((heat.is_over && !has_won).then_some("beaten"))}>
                <bdi>{name}</bdi>
                if has_won && heat.players.len() > 1 {
                    <span role="img" aria-label={t!("seat-won")}>{Icon::CROWN.draw()}</span>
                }
            </span>
        }
    };
    let missing = if heat.is_over { t!("heats-bye") } else { t!("heats-open") };
    let gaps = (heat.players.len()..2).map(|_| html! { <i>{missing.clone()}</i> });
    html! { <span class="heat-players">{for heat.players.iter().map(player).chain(gaps)}</span> }
}
