//! The names of the players who have joined, by team if there are teams. Each new one is animated.

use parlor_shared::protocol::{RoomView, TeamRow};
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::screens::evening::teams;
use crate::state::State;
use crate::widgets::{bot_tag, player};
use crate::{browser, t};

/// Font sizes for the names, in `em`. There are few steps, so that most arrivals do not resize the
/// list.
const SIZES: [f32; 10] = [2.0, 1.6, 1.3, 1.1, 0.95, 0.8, 0.7, 0.6, 0.5, 0.35];

/// A team of more is only counted.
const NAMED_IN_TEAM: usize = 8;

pub fn draw(state: &State, room: &RoomView) -> Html {
    let teams = room.evening.teams.iter().map(|it| team(room, it));
    // The feed does not say which teams the newest are in.
    let newest = room.newest.iter().filter(|_| room.evening.teams.is_empty());
    let mut first: Vec<_> = room.members.rows.values().filter(|it| it.team.is_none()).collect();
    first.sort_unstable_by_key(|member| member.arrival);
    let first = first.into_iter().map(|member| (member.arrival, &member.name));
    let people = first.chain(newest.map(|(arrival, name)| (*arrival, name)));
    let people = people.map(|(arrival, name)| html! { <li key={arrival}>{player(name)}</li> });
    let bots = room.bots.iter().filter(|bot| bot.team.is_none()).map(|bot| {
        html! { <li key={format!("bot {}", bot.name)}>{player(&bot.name)}{bot_tag(Some(bot.level))}</li> }
    });
    let unnamed = room.members.total.saturating_sub(room.members.rows.len() + room.newest.len());
    html! {
        <section class="big-players" aria-label={t!("big-players")}>
            <h2>{t!("big-count", count = room.taken())}</h2>
            <Names>{for teams.chain(bots).chain(people)}</Names>
            <p>
                if let Some(crash) = &state.crash {
                    {crash}
                } else if unnamed > 0 && room.evening.teams.is_empty() {
                    {t!("big-more", count = unnamed)}
                } else if room.taken() > 0 {
                    {t!("next-host-starts", host = room.host_name.as_str())}
                }
            </p>
            {super::between::later(state, room, 0)}
        </section>
    }
}

fn team(room: &RoomView, team: &TeamRow) -> Html {
    let people = room.members.rows.values().map(|member| (member.team, &member.name));
    let members = people.chain(room.bots.iter().map(|bot| (bot.team, &bot.name)));
    let names: Vec<_> =
        members.filter(|it| it.0 == Some(team.id)).map(|it| it.1.as_str()).collect();
    let are_named = names.len() == team.size && (1..=NAMED_IN_TEAM).contains(&team.size);
    html! {
        <li key={format!("team {}", team.id)} class="big-team">
            {teams::team(team)}
            <small>{if are_named { browser::list(&names) } else { t!("teams-size", count = team.size) }}</small>
        </li>
    }
}

#[derive(PartialEq, Properties)]
struct NamesProps {
    children: Html,
}

/// As large as will fit.
#[component]
fn Names(NamesProps { children }: &NamesProps) -> Html {
    let space = use_node_ref();
    let list = use_node_ref();
    let space_ref = space.clone();
    let list_ref = list.clone();
    use_effect(move || {
        fit(&space_ref, &list_ref);
        let refit = Box::new(move |_: &_| fit(&space_ref, &list_ref));
        let resizing = web_sys::window().map(|window| browser::listen(&window, "resize", refit));
        move || drop(resizing)
    });
    html! { <div class="big-names" ref={space}><ul ref={list}>{children.clone()}</ul></div> }
}

fn fit(space: &NodeRef, list: &NodeRef) {
    let Some((space, list)) = space.cast::<HtmlElement>().zip(list.cast::<HtmlElement>()) else {
        return;
    };
    for size in SIZES {
        let _ = list.set_attribute("style", &format!("font-size:{size}em"));
        if list.offset_height() <= space.offset_height() {
            break;
        }
    }
}
