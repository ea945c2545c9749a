//! The end of the evening.

use parlor_shared::protocol::{RoomView, StandingRow};
use parlor_shared::wording::rounded;
use yew::prelude::*;

use super::standings;
use crate::screens::{Page, play, report, room};
use crate::state::State;
use crate::t;
use crate::widgets::Icon;

/// Of more champions than this, the rest are left to the standings.
const NAMED: usize = 4;
const CONFETTI: usize = 24;

pub fn draw(page @ Page { state, .. }: &Page, room: &RoomView) -> Html {
    html! {
        <play::Frame label={t!("evening-champion", count = champions(room).len())}>
            {crowning(room)}
            <p>{own_place(state, room)}</p>
            <div class="champion-buttons">
                {room::own_answers_button(page, room)}
                if state.is_host() { {export(page, room)} }
            </div>
        </play::Frame>
    }
}

fn champions(room: &RoomView) -> Vec<&StandingRow> {
    room.standings.rows.values().take_while(|row| row.rank == 1).collect()
}

/// The crown, the names and their points, on a phone and on the big screen.
pub fn crowning(room: &RoomView) -> Html {
    let champions = champions(room);
    let names = champions.iter().take(NAMED).map(|row| standings::entrant(room, row));
    let confetti = (0..CONFETTI).map(|piece| html! { <i style={format!("--piece:{piece}")} /> });
    html! {
        <div class={classes!("crowning", (champions.len() > 1).then_some("shared"))}>
            <div class="confetti" aria-hidden="true">{for confetti}</div>
            {Icon::CROWN.draw()}
            <p class="eyebrow">{t!("evening-champion", count = champions.len())}</p>
            <h2>{for names}</h2>
            if champions.len() > NAMED { <p>{t!("evening-champion-others")}</p> }
            if let Some(best) = champions.first() {
                <p class="points">{t!("evening-points", count = rounded(best.points))}</p>
            }
        </div>
    }
}

fn own_place(state: &State, room: &RoomView) -> Option<String> {
    let rank = standings::own_row(state, room)?.rank;
    let total = room.standings.total;
    Some(match (rank, room.evening.teams.is_empty()) {
        (1, true) => t!("evening-you-won"),
        (1, false) => t!("evening-team-won"),
        (_, true) => t!("result-your-place", rank = rank, players = total),
        (_, false) => t!("evening-team-place", rank = rank, total = total),
    })
}

/// The host's buttons that save the whole evening as a spreadsheet.
pub fn export(Page { client, .. }: &Page, room: &RoomView) -> Html {
    let name = t!("evening-file", code = room.code.as_str());
    html! {
        <div class="evening-export">
            <small>{t!("evening-export")}</small>
            <report::Downloads client={client.clone()} path={format!("evenings/{}", room.id)} {name} />
        </div>
    }
}
