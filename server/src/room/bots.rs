//! The seats that the host has filled with bots. A bot is no member, so it is never the host and
//! keeps no room open.

use parlor_shared::game::Level;
use parlor_shared::limits::BOTS_PER_ROOM;
use parlor_shared::name::{Name, NameKey};
use parlor_shared::protocol::{Notice, Refusal};

use super::Room;

const NAMES: [&str; 8] = ["Pawn", "Rook", "Joker", "Domino", "Meeple", "Marble", "Ace", "Dice"];

pub struct RoomBot {
    pub name: Name,
    pub key: NameKey,
    pub level: Level,
    pub wins: u32,
}

impl RoomBot {
    pub fn new(name: Name, level: Level) -> Self {
        Self { key: name.key(), name, level, wins: 0 }
    }
}

impl Room {
    pub(super) fn add_bot(&mut self, level: Option<Level>) -> Result<(), Refusal> {
        let level = self.edition.bot_level(level)?;
        self.check_vacancy()?;
        if self.bots.len() >= BOTS_PER_ROOM {
            return Err(Refusal::TooManyBots { max: BOTS_PER_ROOM });
        }
        self.seat_bot(level);
        self.just_filled = self.taken() == self.settings.seats;
        if let Some(bot) = self.bots.last() {
            self.announce(Notice::JoinedRoom { name: bot.name.clone() });
        }
        Ok(())
    }

    pub(super) fn seat_bot(&mut self, level: Level) {
        let unused =
            NAMES.iter().find(|name| self.bots.iter().all(|bot| bot.name.as_str() != **name));
        let name = self.free_name(unused.unwrap_or(&NAMES[self.bots.len() % NAMES.len()]), None);
        self.bots.push(RoomBot::new(name, level));
    }

    pub(super) fn remove_bot(&mut self, name: &Name) -> Result<(), Refusal> {
        let index = self.bots.iter().position(|bot| bot.name == *name);
        let bot = self.bots.remove(index.ok_or(Refusal::NoSuchMember)?);
        self.just_filled = false;
        self.announce(Notice::LeftRoom { name: bot.name });
        Ok(())
    }

    /// Keeps the bots that the game of the next match can play and seat.
    pub(super) fn fit_bots(&mut self) {
        let seats = usize::from(self.edition.manifest().max_players);
        self.bots.truncate(seats.saturating_sub(self.players().count()));
        let edition = &self.edition;
        self.bots.retain_mut(|bot| {
            let level = edition.bot_level(Some(bot.level)).or_else(|_| edition.bot_level(None));
            level.map(|level| bot.level = level).is_ok()
        });
    }
}
