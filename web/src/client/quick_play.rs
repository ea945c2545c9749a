//! *Play now*, from the lobby or straight from the first screen.

use parlor_shared::game::{GameId, Level, Manifest};
use parlor_shared::protocol::{Credentials, LobbyRequest, Refusal};

use super::Client;
use crate::browser::preference::LAST_PICK;
use crate::state::{Action, Door};

/// The game and the level of bots that this device last chose.
#[derive(Clone, Debug, PartialEq)]
pub struct Pick {
    pub game: GameId,
    pub level: Level,
}

impl Pick {
    pub fn last() -> Self {
        let stored = LAST_PICK.get().unwrap_or_default();
        let (game, level) = stored.split_once(' ').unwrap_or_default();
        Self { game: game.into(), level: if level == "hard" { Level::Hard } else { Level::Easy } }
    }

    pub fn keep(&self) {
        let level = if self.level == Level::Hard { "hard" } else { "easy" };
        LAST_PICK.set(Some(&format!("{} {level}", self.game)));
    }

    /// A game that lacks the level plays at its own first.
    pub fn play_now(&self, game: &Manifest) -> LobbyRequest {
        let level = game.bot_levels.contains(&self.level).then_some(self.level);
        LobbyRequest::PlayNow { game: game.id.clone(), level }
    }
}

impl Client {
    /// Enters, and goes on into a match against bots.
    pub fn enter_and_play(&self, credentials: Credentials) {
        self.0.in_a_hurry.set(true);
        self.enter(credentials);
    }

    /// Runs after every message, since the catalogue comes apart from the answer to entering.
    pub(super) fn follow_hurry(&self) {
        let state = self.state();
        let has_games = !state.mirror.catalogue.is_empty();
        if state.door != Door::Hurrying || !has_games || !self.0.in_a_hurry.take() {
            return;
        }
        let pick = Pick::last();
        let games = state.mirror.catalogue.iter().map(|game| &game.manifest);
        let mut games = games.filter(|game| !game.bot_levels.is_empty());
        match games.clone().find(|game| game.id == pick.game).or_else(|| games.next()) {
            Some(game) => self.ask(pick.play_now(game), |client, result| {
                client.end_hurry(result.err());
            }),
            None => self.end_hurry(Some(Refusal::NoSuchGame)),
        }
    }

    fn end_hurry(&self, refusal: Option<Refusal>) {
        self.dispatch(Action::Door(Door::Open));
        if let Some(refusal) = refusal {
            self.refuse(refusal);
        }
    }
}
