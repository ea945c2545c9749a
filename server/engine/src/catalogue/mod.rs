//! The games that this server can run.

mod card_positions;
mod content_set;
mod deck;
mod version;

use std::sync::{Arc, PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};

pub use card_positions::CardPositions;
pub use content_set::{ContentSet, picture_of};
pub use deck::Deck;
use indexmap::IndexMap;
use parlor_shared::game::GameId;
use parlor_shared::limits::CATALOGUE_PAGE;
use parlor_shared::name::{Name, NameKey};
use parlor_shared::protocol::{GameEntry, GameList};
pub use version::{GameVersion, PackageId};

/// The newest version of each game. Clones share it. Messages name a game by id, and whoever
/// needs its rules looks them up here.
#[derive(Clone, Default)]
pub struct Catalogue {
    items: Arc<RwLock<Items>>,
}

type Items = IndexMap<GameId, Item>;

struct Item {
    game_version: Arc<GameVersion>,
    /// What players are shown. Unlike the version, it changes with each rating.
    entry: Arc<GameEntry>,
    /// Its name, as searches compare it.
    name: NameKey,
}

impl Catalogue {
    pub fn new(game_versions: impl IntoIterator<Item = GameVersion>) -> Self {
        let catalogue = Self::default();
        game_versions.into_iter().for_each(|game_version| catalogue.put(game_version));
        catalogue
    }

    /// Gives each game that takes content the set of its kind.
    pub fn with_default_sets(game_versions: Vec<GameVersion>, sets: &[ContentSet]) -> Self {
        Self::new(game_versions.into_iter().map(|game_version| game_version.with_default_set(sets)))
    }

    pub fn get(&self, id: &GameId) -> Option<Arc<GameVersion>> {
        self.read().get(id).map(|item| item.game_version.clone())
    }

    pub fn first(&self) -> Option<Arc<GameVersion>> {
        self.read().first().map(|(_, item)| item.game_version.clone())
    }

    pub fn games_with_scoresheet(&self) -> Vec<GameId> {
        let items = self.read();
        let games = items.iter().filter(|(_, item)| item.entry.manifest.scoresheet);
        games.map(|(id, _)| id.clone()).collect()
    }

    /// What players are shown of each game. A changed entry gets a new `Arc`, so pointers can be compared.
    pub fn shown(&self) -> Vec<Arc<GameEntry>> {
        self.read().values().map(|item| item.entry.clone()).collect()
    }

    pub fn entries(&self) -> Vec<GameEntry> {
        self.read().values().map(|item| GameEntry::clone(&item.entry)).collect()
    }

    pub fn list(&self, search: &str, author: Option<&Name>, offset: usize) -> GameList {
        let search = NameKey::of_search(search);
        let items = self.read();
        let found = items.values().filter(|item| {
            item.name.holds(&search) && (author.is_none() || item.entry.author.as_ref() == author)
        });
        let page = found.clone().skip(offset).take(CATALOGUE_PAGE);
        let games = page.map(|item| GameEntry::clone(&item.entry)).collect();
        GameList { total: found.count(), games }
    }

    pub fn find(&self, ids: &[GameId]) -> Vec<(GameId, Option<GameEntry>)> {
        let items = self.read();
        let entry = |id: &GameId| items.get(id).map(|item| GameEntry::clone(&item.entry));
        ids.iter().take(CATALOGUE_PAGE).map(|id| (id.clone(), entry(id))).collect()
    }

    /// Adds a game, or replaces its version and keeps its position and its rating.
    pub fn put(&self, game_version: GameVersion) {
        let mut items = self.write();
        let id = game_version.manifest().id.clone();
        let rating = items.get(&id).and_then(|old| old.entry.rating);
        let entry = Arc::new(GameEntry { rating, ..game_version.entry.clone() });
        let name = NameKey::of_search(&entry.manifest.name);
        items.insert(id, Item { game_version: Arc::new(game_version), entry, name });
    }

    pub fn remove(&self, id: &GameId) {
        self.write().shift_remove(id);
    }

    /// Changes what players are shown of a game.
    pub fn update_entry(&self, id: &GameId, change: impl FnOnce(&mut GameEntry)) {
        if let Some(item) = self.write().get_mut(id) {
            let mut entry = GameEntry::clone(&item.entry);
            change(&mut entry);
            if entry != *item.entry {
                item.entry = Arc::new(entry);
            }
        }
    }

    fn read(&self) -> RwLockReadGuard<'_, Items> {
        self.items.read().unwrap_or_else(PoisonError::into_inner)
    }

    fn write(&self) -> RwLockWriteGuard<'_, Items> {
        self.items.write().unwrap_or_else(PoisonError::into_inner)
    }
}
