//! What a member has to know of their own place: that they only watch, or go by another name.

use parlor_shared::protocol::{Role, RoomRequest, RoomView};
use yew::prelude::*;

use crate::screens::Page;
use crate::t;
use crate::widgets::{Button, Icon};

/// Nothing for most.
pub fn draw(Page { state, client }: &Page, room: &RoomView) -> Html {
    let Some((me, own)) = state.mirror.me.as_ref().zip(state.mirror.membership()) else {
        return Html::default();
    };
    let name = own.name.as_str();
    let has_free_seat = room.taken() < usize::from(room.settings.seats);
    let (icon, text) = match own.role {
        Role::Watcher if has_free_seat => (Icon::EYE, t!("watcher")),
        Role::Watcher => (Icon::EYE, t!("watcher-no-seat")),
        _ if !own.approved => (Icon::CLOCK, t!("name-unapproved", name = name)),
        _ if own.name != me.name => (Icon::PEOPLE, t!("name-changed", name = name)),
        _ => return Html::default(),
    };
    html! {
        <div class="watching">
            {icon.draw()}
            <span role="status">{text}</span>
            if own.role == Role::Watcher && has_free_seat {
                {Button::new(t!("take-seat")).primary().class("small").on(client.sends(RoomRequest::TakeSeat))}
            }
        </div>
    }
}
