//! A room, before, during and after a match. It is one screen, so that the game's own screen and
//! a half-typed chat line live through the start and the end.

mod away;
mod bots;
mod controls;
mod hosting;
mod invite;
mod member_notes;
mod rematch;
mod seats;
mod share;

pub use hosting::{big_screen_button, clock_buttons};
use parlor_shared::protocol::{Role, RoomView};
pub use rematch::own_answers_button;
pub use share::{CopyLink, Qr};
use yew::prelude::*;

use super::{Page, catalogue, evening, lazy, play};
use crate::client::Client;
use crate::games::ScreenProps;
use crate::state::Panel;
use crate::widgets::{Button, ChatBox, Icon};
use crate::{games, t};

pub fn draw(page: &Page) -> Html {
    let Page { state, client } = page;
    let Some(room) = state.mirror.room() else { return Html::default() };
    let between_matches = !state.is_match_running();
    let is_over = between_matches && room.evening.is_over;
    let current = play::screen_props(page).filter(|_| !is_over);
    let has_overview = between_matches && evening::is_planned(room);
    let has_line_up = state.is_host() || !room.evening.line_up.is_empty();
    let is_open = room.taken() < usize::from(room.settings.seats) && !room.moderation.locked;
    let about_names =
        html! { <>{member_notes::by_another_name(state)}{hosting::names_waiting(page)}</> };
    // With each turn, the same buttons mean something else.
    let turn = current.as_ref().map(ScreenProps::turn_key);
    html! {
        <div class="screen room">
            {head(page, room)}
            <div class="column" data-context={turn}>
                {member_notes::as_watcher(page, room)}
                if is_over { {lazy::CHAMPION.draw(client, page)} }
                {current.as_ref().map(|current| play::result_with(current, rematch::button(page, room)))}
                if state.is_host() && rematch::has_results(state) { {lazy::LATEST_RESULTS.draw_when_loaded(client, page)} }
                if let Some(crash) = &state.crash {
                    <p class="outcome" role={if state.alert.is_some() { "status" } else { "alert" }}>{crash}</p>
                }
                {catalogue::download_prompt(page)}
                if between_matches { {about_names.clone()} }
                if has_overview { {lazy::OVERVIEW.draw_when_loaded(client, page)} }
                {hosting::bar(page)}
                {current.as_ref().map(|current| play::stage(current, state.saw_start))}
                if state.may_bring_questions() { {lazy::SET_CARDS.draw_when_loaded(client, page)} }
                if between_matches { {controls::draw(page, room)} }
                if state.may_bring_deck() { {lazy::OWN_DECK.draw_when_loaded(client, page)} }
                if between_matches && has_line_up { {lazy::LINE_UP.draw_when_loaded(client, page)} }
                // Under a running match, where their coming and going moves none of its buttons.
                if !between_matches { {about_names} }
                {games::toolbar(client, current.as_ref())}
                if between_matches { {seats::draw(page, room)} }
                if between_matches && is_open && state.may_invite() {
                    <invite::Invite ..page.clone() />
                }
            </div>
            <div class="column">
                {away::draw(page, room)}
                {current.as_ref().map(play::scores)}
                if !has_overview && !room.evening.legs.is_empty() { {lazy::STANDINGS.draw_when_loaded(client, page)} }
                if between_matches { {share::draw(page, room)} }
                if room.moderation.chat_off {
                    <p class="chat empty">{Icon::CHAT.draw()}<span>{t!("chat-off")}</span></p>
                } else if state.policy().may_chat().is_ok() {
                    <ChatBox
                        chat={room.chat.clone()}
                        in_room=true
                        read_only={state.role() == Some(Role::Watcher)}
                        client={client.clone()}
                    />
                }
            </div>
        </div>
    }
}

fn head(page @ Page { state, client }: &Page, room: &RoomView) -> Html {
    html! {
        <header class="screen-head">
            {games::emblem(&room.game.id)}
            <div class="row-text">
                <h1 class="one-line">{state.title(&room.game.id, &room.game.name)}</h1>
                <span class="facts">
                    <b>{room.code.as_str()}</b>
                    if room.watchers > 0 { <span>{t!("watcher-count", count = room.watchers)}</span> }
                    <span class="one-line">{t!("room-name", host = room.host_name.as_str())}</span>
                </span>
            </div>
            {hosting::host_controls_button(page)}
            {Button::icon_only(Icon::PEOPLE, t!("online-open")).on(client.toggles(Panel::Online))}
            {Button::new(t!("leave-room")).class("small leave").on(client.on_click(Client::leave_room))}
        </header>
    }
}
