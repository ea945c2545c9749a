//! The lobby: rooms to join, games to host, who is online, and the chat.

mod code;
mod game_list;
mod interrupted;
mod invitations;
mod players;
mod rooms;

pub use game_list::game_pages;
pub use invitations::{invitation_dialog, invitation_list};
pub use players::{player_list, player_pages};
use yew::prelude::*;

use super::{Page, history};
use crate::state::Panel;
use crate::t;
use crate::widgets::{Button, ChatBox, Icon, card, tag};

pub fn draw(page: &Page) -> Html {
    let Page { state, client } = page;
    let Some(lobby) = state.mirror.lobby() else { return Html::default() };
    let online = tag("", lobby.players.total.to_string());
    let invitations = state.mirror.invitations.len();
    html! {
        <div class="screen lobby">
            <header class="screen-head">
                <h1>{t!("lobby-title")}</h1>
                {Button::new(t!("history-title")).class("small").on(history::opens(page))}
                {Button::new(t!("invitations-open", count = invitations))
                    .icon(Icon::MAIL)
                    .class(if invitations == 0 { "small" } else { "small attention" })
                    .on(client.toggles(Panel::Invitations))}
                if state.may_create_room() {
                    <div class="dock">
                        {Button::new(t!("play-now")).on(client.toggles(Panel::PlayNow))}
                        {Button::new(t!("create-room"))
                            .primary()
                            .icon(Icon::PLUS)
                            .on(client.toggles(Panel::Create(None)))}
                    </div>
                }
            </header>
            <div class="column">
                {interrupted::draw(page)}
                {rooms::draw(page, &lobby.rooms)}
                {game_list::draw(page)}
            </div>
            <div class="column">
                {card("", t!("online-title"), online, player_list(page))}
                if state.policy().may_chat().is_ok() {
                    <ChatBox chat={lobby.chat.clone()} in_room=false client={client.clone()} />
                }
            </div>
        </div>
    }
}
