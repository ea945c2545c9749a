//! The teams, of which a player picks one.

use parlor_shared::protocol::{EveningRequest, Role, RoomView, TeamRow};
use yew::prelude::*;

use crate::screens::Page;
use crate::t;
use crate::widgets::{COLOURS, Icon, card};

/// Teams that were made together get colours that are far apart.
const COLOUR_STEP: u64 = 5;

/// Nothing while teams are off.
pub fn draw(Page { state, client }: &Page, room: &RoomView) -> Html {
    let teams = &room.evening.teams;
    if teams.is_empty() || state.role() != Some(Role::Player) {
        return Html::default();
    }
    let own = state.mirror.membership().and_then(|own| own.team);
    let own = teams.iter().find(|team| Some(team.id) == own);
    let button = |it: &TeamRow| {
        let is_own = own == Some(it);
        let onclick = client.sends(EveningRequest::PickTeam { team: it.id });
        html! {
            <button type="button" class="button" aria-pressed={is_own.to_string()} {onclick}>
                {team(it)}
                <small>{t!("teams-size", count = it.size)}</small>
                if is_own { {Icon::CHECK.draw()} }
            </button>
        }
    };
    let buttons = html! { <div class="team-buttons">{for teams.iter().map(button)}</div> };
    let body = html! {
        <>
            <p role="status">
                {own.map_or_else(|| t!("teams-pick"), |own| t!("teams-yours", team = own.name.as_str()))}
            </p>
            // Once the evening is under way, few want another team.
            if own.is_some() && !room.evening.legs.is_empty() {
                <details><summary>{t!("teams-change")}</summary>{buttons}</details>
            } else {
                {buttons}
            }
        </>
    };
    card("teams", t!("teams-title"), Html::default(), body)
}

/// A team's chip and name, which are laid out as a player's are.
pub fn team(team: &TeamRow) -> Html {
    let initial: String = team.name.chars().take(1).collect();
    let colour = u64::from(team.id.0) * COLOUR_STEP % u64::from(COLOURS);
    html! {
        <span class="player">
            <span class="avatar team-chip" style={format!("--player:var(--player-{colour})")} data-initial={initial} aria-hidden="true" />
            <bdi class="player-name">{&team.name}</bdi>
        </span>
    }
}
