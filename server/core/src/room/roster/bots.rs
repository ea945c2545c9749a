//! The seats that the host has filled with bots. A bot is no member, so it is never the host and
//! keeps no room open.

use parlor_engine::catalogue::GameVersion;
use parlor_shared::game::Level;
use parlor_shared::name::{Name, NameKey};
use parlor_shared::protocol::Refusal;

use super::Roster;

const NAMES: [&str; 8] = ["Pawn", "Rook", "Joker", "Domino", "Meeple", "Marble", "Ace", "Dice"];

pub struct RoomBot {
    pub name: Name,
    pub key: NameKey,
    pub level: Level,
}

impl RoomBot {
    pub fn new(name: Name, level: Level) -> Self {
        Self { key: name.key(), name, level }
    }
}

impl Roster {
    pub fn bots(&self) -> &[RoomBot] {
        &self.bots
    }

    /// Returns its name.
    pub fn add_bot(&mut self, level: Level) -> Name {
        let is_unused = |name: &&&str| self.bots.iter().all(|bot| bot.name.as_str() != **name);
        let wanted = NAMES.iter().find(is_unused).unwrap_or(&NAMES[self.bots.len() % NAMES.len()]);
        let name = self.free_name(wanted, None);
        self.bots.push(RoomBot::new(name.clone(), level));
        name
    }

    pub fn remove_bot(&mut self, name: &Name) -> Result<RoomBot, Refusal> {
        let index = self.bots.iter().position(|bot| bot.name == *name);
        Ok(self.bots.remove(index.ok_or(Refusal::NoSuchMember)?))
    }

    /// Drops the bots that the game cannot play. Unless all take turns, also those that it cannot seat.
    pub fn fit_bots(&mut self, game: &GameVersion, takes_turns: bool) {
        if !takes_turns {
            let seats = usize::from(game.manifest().max_players);
            self.bots.truncate(seats.saturating_sub(self.players().count()));
        }
        self.bots.retain_mut(|bot| {
            let level = game.bot_level(Some(bot.level)).or_else(|_| game.bot_level(None));
            level.map(|level| bot.level = level).is_ok()
        });
    }
}
