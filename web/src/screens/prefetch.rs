//! Which parts to fetch before they are drawn.

use super::lazy::{HOST_CONTROLS, LOBBY, QUESTIONS, ROOM};
use crate::games;
use crate::parts::Part;
use crate::state::State;

/// The parts that the player's next click or two will draw. None until the server has answered, so
/// that they do not compete with the first screen for bandwidth.
pub fn soon_needed(state: &State) -> Vec<Part> {
    if state.server.is_none() || state.disconnected {
        return Vec::new();
    }
    let linked = state.link.as_ref().map(|link| link.room.as_ref().map(|(_, game)| game));
    match (state.mirror.room(), linked) {
        (Some(room), _) if state.projector.is_some() => vec![games::part(&room.game.id)],
        (None, _) if state.projector.is_some() => Vec::new(),
        (Some(room), _) if state.is_host() => {
            vec![
                ROOM.part,
                games::part(&room.game.id),
                LOBBY.part,
                HOST_CONTROLS.part,
                QUESTIONS.part,
            ]
        }
        (Some(room), _) => vec![ROOM.part, games::part(&room.game.id), LOBBY.part],
        (_, Some(Some(game))) => vec![ROOM.part, games::part(&game.id)],
        (_, Some(None)) => vec![ROOM.part],
        _ if state.mirror.lobby().is_none() => vec![LOBBY.part],
        _ => [LOBBY.part, ROOM.part].into_iter().chain(games::bundled_parts()).collect(),
    }
}
