use super::Part;
use crate::games;
use crate::state::{Door, State};

/// What the player's next click or two will draw. Nothing until the server has answered, so that
/// the first screen has the line to itself.
pub fn soon_needed(state: &State) -> Vec<Part> {
    if state.server.is_none() || state.disconnected {
        return Vec::new();
    }
    let linked = state.link.as_ref().map(|link| link.room.as_ref().map(|(_, game)| game));
    match (state.mirror.room(), linked) {
        (Some(room), _) if state.projector.is_some() => vec![games::part(&room.game.id)],
        (None, _) if state.projector.is_some() => Vec::new(),
        (Some(room), _) if state.is_host() => {
            vec![Part::Room, games::part(&room.game.id), Part::Lobby, Part::Hosting, Part::Sets]
        }
        (Some(room), _) => vec![Part::Room, games::part(&room.game.id), Part::Lobby],
        (_, Some(Some(game))) => vec![Part::Room, games::part(&game.id)],
        (_, Some(None)) => vec![Part::Room],
        _ if state.door == Door::Hurrying => vec![Part::Room],
        _ if state.mirror.lobby().is_none() => vec![Part::Lobby],
        _ => [Part::Lobby, Part::Room].into_iter().chain(games::bundled_parts()).collect(),
    }
}
