//! Where the host strikes a match, adjusts a total, or starts afresh.

use parlor_shared::ids::MatchNumber;
use parlor_shared::protocol::{CountedMatch, EveningRequest, RoomView, StandingRow};
use yew::prelude::*;

use super::adjust::Adjust;
use super::{act_or_ask, named};
use crate::client::Client;
use crate::screens::Page;
use crate::screens::evening::{champion, standings};
use crate::state::Action;
use crate::widgets::{Button, Icon, card, empty};
use crate::{browser, t};

pub fn draw(page @ Page { client, .. }: &Page, room: &RoomView) -> Html {
    let matches = room.evening.matches.iter().map(|(number, it)| match_row(page, *number, it));
    let afresh = client.on_click(|client| {
        act_or_ask(client, t!("standings-afresh"), Some(t!("standings-afresh-loss")), |client| {
            let close = |client: &Client| client.dispatch(Action::Show(None));
            client.act_then(EveningRequest::StartAfresh, close);
        });
    });
    html! {
        <>
            <Totals ..page.clone() />
            {card("", t!("standings-match-list"), Html::default(), html! { <ol class="rows">{for matches}</ol> })}
            <div class="card">
                {champion::export(page, room)}
                {Button::new(t!("standings-afresh")).class("danger").on(afresh)}
            </div>
        </>
    }
}

#[component]
fn Totals(page @ Page { state, .. }: &Page) -> Html {
    let adjusted = use_state(|| None::<StandingRow>);
    let Some(room) = state.mirror.room() else { return Html::default() };
    let opener = adjusted.setter();
    let button = Callback::from(move |row: StandingRow| {
        let name = named(&t!("standings-adjust"), &row.name);
        let opener = opener.clone();
        let open = Callback::from(move |_| opener.set(Some(row.clone())));
        Button::icon_only(Icon::SLIDERS, name).on(open)
    });
    let closer = adjusted.setter();
    let close = Callback::from(move |()| closer.set(None));
    let adjustments =
        room.evening.adjustments.iter().map(|it| standings::adjustment(state, room, it));
    let body = html! {
        <>
            if room.evening.legs.is_empty() {
                {empty(Icon::LIST, t!("standings-none"))}
            } else {
                {standings::table(page, room, button)}
            }
            {for adjustments.map(|text| html! { <p class="hint adjusted">{text}</p> })}
            if let Some(row) = &*adjusted { <Adjust page={page.clone()} row={row.clone()} {close} /> }
        </>
    };
    card("standings", t!("standings-title"), Html::default(), body)
}

fn match_row(Page { state, client }: &Page, number: MatchNumber, counted: &CountedMatch) -> Html {
    let game = state.title(&counted.game, &counted.title);
    let name = t!("standings-match", number = number.0, game = game);
    let best: Vec<_> = counted.best.iter().map(String::as_str).collect();
    let label = if counted.struck { t!("standings-restore") } else { t!("standings-strike") };
    let toggle = client.sends(EveningRequest::Strike { number, struck: !counted.struck });
    html! {
        <li key={number.0} class={classes!(counted.struck.then_some("struck"))} data-context={label.clone()}>
            <div class="row-text">
                <strong>{&name}</strong>
                if !best.is_empty() { <small>{t!("standings-match-best", names = browser::list(&best))}</small> }
            </div>
            {Button::new(label.clone()).named(named(&label, &name)).class("small").on(toggle)}
        </li>
    }
}
