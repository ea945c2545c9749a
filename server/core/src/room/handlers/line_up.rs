//! The host lines up games, each with its options and its set, and plays them.

use std::sync::Arc;

use parlor_engine::catalogue::{ContentSet, GameVersion};
use parlor_shared::game::{GameId, Options, StartRule};
use parlor_shared::ids::ItemId;
use parlor_shared::protocol::{Refusal, RoomSettings, SetError, Turns};
use rand::RngExt;

use crate::evening::Item;
use crate::room::Room;
use crate::room::content::set_count;

impl Room {
    /// Adds an item, or with an `id` changes it.
    pub(super) fn line_up(
        &mut self,
        id: Option<ItemId>,
        game: &GameId,
        options: Options,
        turns: Option<Turns>,
    ) -> Result<(), Refusal> {
        let game = self.catalogue.get(game).ok_or(Refusal::NoSuchGame)?;
        let game = game.manifest();
        let settings = RoomSettings { options, turns, ..RoomSettings::defaults(game, 0) };
        let options = settings.checked(game, 0)?.options;
        let item = Item { game: game.id.clone(), title: game.name.clone(), options, turns };
        let Some(id) = id else { return Ok(self.evening.line_up.add(item)?) };
        *self.evening.line_up.get_mut(id)? = item;
        if self.content.item_set(id).is_some_and(|set| !set.fits(game)) {
            self.content.replace_item_set(id, None);
        }
        Ok(())
    }

    pub(super) fn remove_item(&mut self, id: ItemId) -> Result<(), Refusal> {
        self.evening.line_up.remove(id)?;
        self.content.replace_item_set(id, None);
        Ok(())
    }

    /// With `None`, the item is played with the server's set.
    pub(super) fn set_item_content(
        &mut self,
        id: ItemId,
        set: Option<ContentSet>,
        count: Option<usize>,
    ) -> Result<(), Refusal> {
        let game = self.game_of(id)?;
        if set.as_ref().is_some_and(|set| !set.fits(game.manifest())) {
            return Err(Refusal::Set(SetError::WrongGame));
        }
        let options = &mut self.evening.line_up.get_mut(id)?.options;
        set_count(game.manifest(), set.as_ref(), options, count);
        self.content.replace_item_set(id, set.map(Arc::new));
        self.storage.require();
        Ok(())
    }

    pub(super) fn play_item(&mut self, id: ItemId) -> Result<(), Refusal> {
        let game = self.game_of(id)?;
        let game = game.manifest();
        let Item { mut options, turns, .. } = self.evening.line_up.get_mut(id)?.clone();
        // The game may have been updated since it was lined up.
        options.retain(|key, value| {
            game.options.iter().any(|spec| spec.key == *key && spec.kind.allows(value))
        });
        let is_same_game = game.id == self.game.manifest().id;
        let RoomSettings { seats, start_rule, .. } = self.settings;
        self.switch_game(&game.id, options.clone(), None, turns)?;
        // Switching has fitted the number of questions to the last set, not to this item's.
        self.settings.options.extend(options);
        if is_same_game {
            self.settings.start_rule = start_rule;
        }
        // Seats that need not be filled stay open for latecomers.
        if self.settings.turns.is_some() || self.settings.start_rule == StartRule::AnyTime {
            let most = Turns::most_seats(self.settings.turns, game);
            self.settings.seats = self.settings.seats.max(seats.min(most));
        }

        let set = self.content.item_set(id).filter(|set| set.fits(game)).cloned();
        if set.is_some() || self.content.own_set_for(game).is_some() {
            self.content.replace_own_set(game, set, self.rng.random());
        }
        self.remove_item(id)
    }

    fn game_of(&mut self, id: ItemId) -> Result<Arc<GameVersion>, Refusal> {
        self.catalogue.get(&self.evening.line_up.get_mut(id)?.game).ok_or(Refusal::NoSuchGame)
    }
}
