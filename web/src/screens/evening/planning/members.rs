//! Who is in which team, for the host to change.

use parlor_shared::ids::{EntrantId, PlayerId};
use parlor_shared::limits::ROOM_PAGE;
use parlor_shared::protocol::{Answer, EveningRequest, MemberRow, RoomRequest, RoomView};
use yew::prelude::*;

use super::act_or_ask;
use crate::screens::Page;
use crate::t;
use crate::widgets::{Button, Pager, Query, card, player, select};

pub fn draw(page: &Page, room: &RoomView) -> Html {
    let teams = &room.evening.teams;
    let has_picks = teams.iter().any(|team| team.size > 0);
    let deal = page.client.on_click(move |client| {
        let loss = has_picks.then(|| t!("teams-deal-loss"));
        act_or_ask(client, t!("teams-deal"), loss, |it| it.act(EveningRequest::DealTeams));
    });
    let body = html! {
        <>
            <p class="hint">{t!("teams-unpicked")}</p>
            <Members ..page.clone() />
        </>
    };
    card("", t!("teams-members"), Button::new(t!("teams-deal")).class("small").on(deal), body)
}

#[component]
fn Members(page: &Page) -> Html {
    // The feed does not say who has moved beyond its first page, so each change asks again.
    let seen = use_mut_ref(|| (Default::default(), 0));
    let Some(room) = page.state.mirror.room() else { return Html::default() };
    let (before, revision) = &mut *seen.borrow_mut();
    let now = (room.evening.teams.clone(), room.members.clone());
    if *before != now {
        *before = now;
        *revision += 1;
    }
    let first = list(page, room.members.rows.iter().map(|(id, row)| (*id, row.clone())).collect());
    let captured = page.clone();
    let draw = move |answer| match answer {
        Answer::Members(members) => list(&captured, members),
        _ => Html::default(),
    };
    let request = |Query { offset, search }| RoomRequest::ListMembers { offset, search }.into();
    html! {
        <Pager
            client={page.client.clone()}
            {first}
            total={room.members.total}
            page_size={ROOM_PAGE}
            revision={*revision}
            searchable=true
            {request}
            {draw}
        />
    }
}

fn list(page: &Page, mut members: Vec<(PlayerId, MemberRow)>) -> Html {
    members.sort_unstable_by_key(|(_, member)| member.arrival);
    html! { <ul class="rows team-members">{for members.iter().map(|(id, member)| row(page, *id, member))}</ul> }
}

fn row(Page { state, client }: &Page, id: PlayerId, member: &MemberRow) -> Html {
    let teams = state.mirror.room().map_or(&[][..], |room| &room.evening.teams);
    let none = member.team.is_none().then(|| (String::new(), t!("teams-none")));
    let choices = teams.iter().map(|team| (team.id.to_string(), team.name.clone()));
    let chosen = member.team.map(|team| team.to_string()).unwrap_or_default();
    let client = client.clone();
    let set = Callback::from(move |picked: String| {
        if let Ok(team) = picked.parse() {
            client.act(EveningRequest::MoveToTeam { player: id, team: EntrantId(team) });
        }
    });
    let field = format!("team-of-{id}");
    html! {
        <li key={id.0}>
            {player(&member.name)}
            <label class="unseen" for={field.clone()}>{t!("teams-of", name = member.name.as_str())}</label>
            {select(&field, none.into_iter().chain(choices).collect(), &chosen, set)}
        </li>
    }
}
