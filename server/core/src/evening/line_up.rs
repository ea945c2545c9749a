//! The games that are still to come. Their sets are in the room's content.

use parlor_shared::game::{GameId, Options};
use parlor_shared::ids::ItemId;
use parlor_shared::limits::LINE_UP_GAMES;
use parlor_shared::protocol::{EveningError, Turns};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LineUp {
    items: Vec<(ItemId, Item)>,
    last_id: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Item {
    pub game: GameId,
    pub title: String,
    pub options: Options,
    pub turns: Option<Turns>,
}

impl LineUp {
    pub fn items(&self) -> &[(ItemId, Item)] {
        &self.items
    }

    pub(crate) fn get_mut(&mut self, id: ItemId) -> Result<&mut Item, EveningError> {
        let index = self.index_of(id)?;
        Ok(&mut self.items[index].1)
    }

    pub(crate) fn add(&mut self, item: Item) -> Result<(), EveningError> {
        if self.items.len() >= LINE_UP_GAMES {
            return Err(EveningError::LineUpFull { max: LINE_UP_GAMES });
        }
        self.last_id += 1;
        self.items.push((ItemId(self.last_id), item));
        Ok(())
    }

    pub(crate) fn move_to(&mut self, id: ItemId, to: usize) -> Result<(), EveningError> {
        let moved = self.items.remove(self.index_of(id)?);
        self.items.insert(to.min(self.items.len()), moved);
        Ok(())
    }

    pub(crate) fn remove(&mut self, id: ItemId) -> Result<(), EveningError> {
        self.items.remove(self.index_of(id)?);
        Ok(())
    }

    fn index_of(&self, wanted: ItemId) -> Result<usize, EveningError> {
        self.items.iter().position(|(id, _)| *id == wanted).ok_or(EveningError::NoSuchItem)
    }
}
