//! The player's own colour and emblem, which the browser remembers.

use parlor_shared::look::Look;
use parlor_shared::protocol::LobbyRequest;

use super::Client;
use crate::browser::preference::LOOK;
use crate::state::Action;

pub(super) fn remembered() -> Option<Look> {
    let stored = LOOK.get()?;
    let (colour, emblem) = stored.split_once(' ')?;
    Some(Look { colour: colour.parse().ok()?, emblem: emblem.parse().ok()? })
}

impl Client {
    pub fn pick_look(&self, look: Look) {
        LOOK.set(Some(&format!("{} {}", look.colour, look.emblem)));
        self.dispatch(Action::Look(look));
        self.send_look();
    }

    pub(super) fn send_look(&self) {
        let state = self.state();
        if let Some(look) = state.own_look.filter(|_| state.mirror.me.is_some()) {
            self.ask(LobbyRequest::SetLook(look), |client, result| {
                if let Err(refusal) = result {
                    client.refuse(refusal);
                }
            });
        }
    }
}
