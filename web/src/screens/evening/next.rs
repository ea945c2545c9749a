//! What the host does once the room's game has been played.

use parlor_shared::protocol::{EveningRequest, LineUpRow, RoomRequest, RoomView};
use yew::prelude::*;

use crate::screens::Page;
use crate::t;
use crate::widgets::{Button, Icon};

#[derive(Clone, Copy)]
pub enum Next<'a> {
    Heat,
    Game(&'a LineUpRow),
    End,
}

impl<'a> Next<'a> {
    /// `None` where the likeliest thing is the same game again.
    pub fn of(room: &'a RoomView) -> Option<Self> {
        let evening = &room.evening;
        if evening.heats.as_ref().is_some_and(|heats| heats.current.is_some()) {
            Some(Self::Heat)
        } else if let Some(item) = evening.line_up.first() {
            Some(Self::Game(item))
        } else {
            (super::is_planned(room) && !evening.legs.is_empty()).then_some(Self::End)
        }
    }

    /// The same, but only once the room's game has had a match.
    pub fn if_played(room: &'a RoomView) -> Option<Self> {
        Self::of(room).filter(|_| room.evening.is_played && !room.evening.is_over)
    }

    /// `style` makes it the primary button, or a small one.
    pub fn button(self, Page { state, client }: &Page, style: fn(Button) -> Button) -> Html {
        let (label, icon, click) = match self {
            Self::Heat => (t!("heats-start"), Icon::PLAY, client.sends(RoomRequest::Start)),
            Self::Game(item) => (
                t!("line-up-next", game = state.title(&item.game, &item.title)),
                Icon::FORWARD,
                client.sends(EveningRequest::PlayItem { item: item.id }),
            ),
            Self::End => (t!("evening-end"), Icon::CROWN, client.sends(EveningRequest::End)),
        };
        style(Button::new(label).icon(icon)).on(click)
    }
}
