//! The host's controls, in a drawer that opens before, during and after a match.

mod manage;
mod people;
mod projector;

use parlor_shared::protocol::{Moderation, RoomRequest};
use yew::prelude::*;

use super::{Page, room};
use crate::t;
use crate::widgets::checkbox;

pub fn draw(page: &Page) -> Html {
    let state = &page.state;
    let Some((room, desk)) = state.mirror.room().zip(state.desk()) else { return Html::default() };
    html! {
        <div class="desk">
            if state.has_host_powers() {
                if state.is_match_running() {
                    {part(t!("desk-clock"), html! { <div class="button-row">{room::clock_buttons(page)}</div> })}
                }
                {part(t!("desk-room"), switches(page, room.moderation))}
                <people::People ..page.clone() />
            } else {
                <p class="desk-note">{t!("desk-equal-powers")}</p>
            }
            {part(t!("desk-screen"), projector::draw(page, &desk.screen_key))}
        </div>
    }
}

fn part(title: String, body: Html) -> Html {
    html! { <section aria-label={title.clone()}><h3>{title}</h3>{body}</section> }
}

fn switches(Page { state, client }: &Page, now: Moderation) -> Html {
    let switch = |label, part: fn(&mut Moderation) -> &mut bool| {
        let (client, mut wanted) = (client.clone(), now);
        let is_on = *part(&mut wanted);
        *part(&mut wanted) = !is_on;
        checkbox(label, is_on, Callback::from(move |_| client.act(RoomRequest::Moderate(wanted))))
    };
    html! {
        <>
            {switch(t!("desk-lock"), |it| &mut it.locked)}
            if state.policy().may_chat().is_ok() { {switch(t!("desk-chat-off"), |it| &mut it.chat_off)} }
            {switch(t!("desk-approve"), |it| &mut it.approve_names)}
            <p class="hint">{t!("desk-approve-hint")}</p>
        </>
    }
}
