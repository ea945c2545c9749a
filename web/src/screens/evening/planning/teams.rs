//! Turning teams on and off, and naming them.

use parlor_shared::limits::{MAX_TEAMS, MIN_TEAMS, TEAM_NAME_CHARS};
use parlor_shared::protocol::{EveningRequest, RoomView, TeamDraft, TeamRow};
use yew::prelude::*;

use super::{act_or_ask, members, named};
use crate::client::{Client, use_draft};
use crate::screens::Page;
use crate::widgets::{Button, Icon, on_submit, on_text};
use crate::{browser, t};

pub fn draw(page: &Page, room: &RoomView) -> Html {
    let teams = &room.evening.teams;
    // The key starts the form again from what was saved, so that new teams get their ids.
    let key: String = teams.iter().map(|team| format!("{} {} ", team.id, team.name)).collect();
    let has_points = !room.evening.legs.is_empty();
    html! {
        <>
            <><Names {key} client={page.client.clone()} saved={teams.clone()} {has_points} /></>
            if !teams.is_empty() { {members::draw(page, room)} }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct NamesProps {
    client: Client,
    saved: Vec<TeamRow>,
    has_points: bool,
}

#[component]
fn Names(props @ NamesProps { client, saved, has_points }: &NamesProps) -> Html {
    let drafts = use_draft(client, client.draft_key("teams"), || drafts_of(saved));
    // Saving replaces the form, and the button that had the focus.
    use_effect_with((), |()| browser::focus_heading());
    let add = edit(&drafts, |drafts, _| drafts.push(new_team(drafts)));
    let loss = has_points.then(|| t!("teams-off-loss"));
    let turn_off =
        client.on_click(move |client| set_teams(client, t!("teams-off"), loss.clone(), Vec::new()));
    let verb = if saved.is_empty() { t!("teams-on") } else { t!("teams-save") };
    let onsubmit = {
        let (client, verb, teams) = (client.clone(), verb.clone(), drafts.to_vec());
        let loss = loss_by_saving(props, &teams);
        on_submit(move || set_teams(&client, verb.clone(), loss.clone(), teams.clone()))
    };
    let is_saved = !saved.is_empty() && *drafts == drafts_of(saved);
    html! {
        <form class="card team-names" novalidate=true {onsubmit} data-context={drafts.len().to_string()}>
            <p class="hint">{t!("teams-hint")}</p>
            {for (0..drafts.len()).map(|index| name_field(&drafts, index))}
            <div class="button-row">
                {Button::new(t!("teams-add")).icon(Icon::PLUS).disabled(drafts.len() >= MAX_TEAMS).on(add)}
                if is_saved {
                    {Button::new(t!("teams-off")).on(turn_off)}
                } else {
                    {Button::new(verb).primary().submit()}
                }
            </div>
        </form>
    }
}

fn name_field(drafts: &UseStateHandle<Vec<TeamDraft>>, index: usize) -> Html {
    let name = drafts[index].name.clone();
    let oninput = on_text(edit(drafts, move |drafts, typed| drafts[index].name = typed));
    let remove = edit(drafts, move |drafts, _| _ = drafts.remove(index));
    html! {
        <div class="inline-form">
            <input
                aria-label={t!("teams-name", number = index + 1)}
                maxlength={TEAM_NAME_CHARS.to_string()}
                value={name.clone()}
                {oninput}
            />
            {Button::icon_only(Icon::BIN, named(&t!("remove"), &name)).disabled(drafts.len() <= MIN_TEAMS).on(remove)}
        </div>
    }
}

fn edit<T: 'static>(
    drafts: &UseStateHandle<Vec<TeamDraft>>,
    change: impl Fn(&mut Vec<TeamDraft>, T) + 'static,
) -> Callback<T> {
    let (shown, drafts) = (drafts.to_vec(), drafts.setter());
    Callback::from(move |given| {
        let mut changed = shown.clone();
        change(&mut changed, given);
        drafts.set(changed);
    })
}

fn drafts_of(saved: &[TeamRow]) -> Vec<TeamDraft> {
    let draft = |team: &TeamRow| TeamDraft { id: Some(team.id), name: team.name.clone() };
    let mut drafts: Vec<_> = saved.iter().map(draft).collect();
    while drafts.len() < MIN_TEAMS {
        drafts.push(new_team(&drafts));
    }
    drafts
}

/// Named by a number that none of the `others` has.
fn new_team(others: &[TeamDraft]) -> TeamDraft {
    let mut names = (others.len() + 1..).map(|number| t!("teams-numbered", number = number));
    let name = names.find(|name| others.iter().all(|other| other.name != *name));
    TeamDraft { id: None, name: name.unwrap_or_default() }
}

fn loss_by_saving(props: &NamesProps, drafts: &[TeamDraft]) -> Option<String> {
    let is_removed = |team: &&TeamRow| drafts.iter().all(|draft| draft.id != Some(team.id));
    let names: Vec<_> = props.saved.iter().filter(is_removed).map(|it| it.name.as_str()).collect();
    (props.has_points && !names.is_empty())
        .then(|| t!("teams-removed-loss", names = browser::list(&names)))
}

fn set_teams(client: &Client, verb: String, loss: Option<String>, teams: Vec<TeamDraft>) {
    let request = EveningRequest::SetTeams { teams };
    act_or_ask(client, verb, loss, move |client| client.act(request.clone()));
}
