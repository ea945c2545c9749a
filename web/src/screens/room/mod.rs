//! A room, before, during and after a match. It is one screen, so that the game's own screen and
//! a half-typed chat line live through the start and the end.

mod away;
mod controls;
mod invite;
mod seats;
mod share;

use parlor_shared::protocol::{RoomRequest, RoomView};
use yew::prelude::*;

use super::{Page, catalogue, play};
use crate::browser::address;
use crate::state::Panel;
use crate::widgets::{Button, ChatBox, Icon};
use crate::{games, t, words};

pub fn draw(page: &Page) -> Html {
    let Page { state, client } = page;
    let Some(room) = state.mirror.room() else { return Html::default() };
    let between_matches = !state.is_match_running();
    let current = play::screen_props(page);
    let link =
        state.server.as_ref().map(|server| address::room_link(server, state.port_move, &room.code));
    let has_free_seat = room.members.total < usize::from(room.settings.seats);
    html! {
        <div class="screen room">
            {head(page, room)}
            <div class="column">
                {current.as_ref().map(play::result)}
                if let Some(crash) = &state.crash {
                    <p class="outcome" role={if state.alert.is_some() { "status" } else { "alert" }}>{crash}</p>
                }
                {catalogue::download_prompt(page)}
                if between_matches { {controls::draw(page, room)} }
                {current.as_ref().map(|current| play::stage(current, state.saw_start))}
                if between_matches { {seats::draw(page, room)} }
                if between_matches && has_free_seat && state.may_invite() {
                    <invite::Invite ..page.clone() />
                }
            </div>
            <div class="column">
                {away::draw(page, room)}
                {current.as_ref().map(play::scores)}
                if let Some(link) = link.filter(|_| between_matches) {
                    <share::Share code={room.code.clone()} {link} client={client.clone()} />
                }
                if state.policy().may_chat().is_ok() {
                    <ChatBox chat={room.chat.clone()} in_room=true client={client.clone()} />
                }
            </div>
        </div>
    }
}

fn head(Page { client, .. }: &Page, room: &RoomView) -> Html {
    html! {
        <header class="screen-head">
            {games::emblem(&room.game.id)}
            <div class="row-text">
                <h1>{words::game_name(&room.game.id, &room.game.name)}</h1>
                <span class="facts">
                    <b>{room.code.as_str()}</b>
                    <span class="one-line">{t!("room-name", host = room.host_name.as_str())}</span>
                </span>
            </div>
            {Button::icon_only(Icon::PEOPLE, t!("online-open")).on(client.toggles(Panel::Online))}
            {Button::new(t!("leave-room")).class("small").on(client.sends(RoomRequest::Leave))}
        </header>
    }
}
