//! The games that are still to come, and the host's way to the evening's screens.

use parlor_shared::protocol::{LineUpRow, RoomView};
use yew::prelude::*;

use super::next::Next;
use crate::screens::Page;
use crate::state::{Panel, Plan, State};
use crate::widgets::{Button, Icon, card, tag};
use crate::{games, t};

pub fn draw(page @ Page { state, client }: &Page, room: &RoomView) -> Html {
    let evening = &room.evening;
    let opens = |label, icon, plan| {
        Button::new(label).icon(icon).class("small").on(client.toggles(Panel::Evening(plan)))
    };
    // The host may pass over the present game, or stop early. The obvious step has its own button.
    let obvious = Next::if_played(room);
    let skip = evening.line_up.first().filter(|_| !matches!(obvious, Some(Next::Game(_))));
    let may_end =
        !evening.legs.is_empty() && !evening.is_over && !matches!(obvious, Some(Next::End));
    let others = skip.map(Next::Game).into_iter().chain(may_end.then_some(Next::End));
    let body = html! {
        <>
            if !evening.line_up.is_empty() {
                <ol class="rows line-up">{for evening.line_up.iter().map(|item| html! { <li>{summary(state, item)}</li> })}</ol>
            } else if evening.teams.is_empty() {
                <p class="hint">{t!("evening-hint")}</p>
            }
            if state.is_host() {
                if !evening.teams.is_empty() { <p class="tags">{for team_sizes(room)}</p> }
                <div class="button-row">
                    {opens(t!("line-up-title"), Icon::LIST, Plan::LineUp)}
                    {opens(t!("teams-title"), Icon::PEOPLE, Plan::Teams)}
                    if !evening.matches.is_empty() { {opens(t!("standings-correct"), Icon::SLIDERS, Plan::Standings)} }
                    {for others.map(|next| next.button(page, |button| button.class("small")))}
                </div>
            }
        </>
    };
    let title = if state.is_host() { t!("evening-title") } else { t!("line-up-up-next") };
    card("evening", title, Html::default(), body)
}

fn team_sizes(room: &RoomView) -> impl Iterator<Item = Html> {
    room.evening
        .teams
        .iter()
        .map(|team| tag("", t!("option-value", label = team.name.as_str(), value = team.size)))
}

/// Its place in the line-up and its game: "2. Quiz".
pub fn numbered(state: &State, item: &LineUpRow) -> String {
    let items = state.mirror.room().map_or(&[][..], |room| &room.evening.line_up);
    let before = items.iter().take_while(|other| other.id != item.id).count();
    t!("line-up-numbered", number = before + 1, game = state.title(&item.game, &item.title))
}

/// A game's emblem and name, with its set.
pub fn summary(state: &State, item: &LineUpRow) -> Html {
    let takes_deck = state.mirror.game(&item.game).is_some_and(|it| it.manifest.deck.is_some());
    let set = item.set.as_ref().map(|set| match takes_deck {
        true => t!("line-up-cards", count = set.items),
        false => t!("line-up-set", title = set.title.as_str(), count = set.items),
    });
    html! {
        <>
            {games::emblem(&item.game)}
            <div class="row-text">
                <strong>{state.title(&item.game, &item.title)}</strong>
                if let Some(set) = set { <small>{set}</small> }
            </div>
        </>
    }
}
