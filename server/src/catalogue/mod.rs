//! The games that this server can run.

mod bundled;
mod deck;
mod edition;

use std::sync::{Arc, PoisonError, RwLock};

use parlor_shared::game::GameId;
use parlor_shared::protocol::GameEntry;

pub use bundled::bundled;
pub use deck::Deck;
pub use edition::Edition;

/// The newest edition of each game. Clones share it. Messages name a game by id, and whoever
/// needs its rules looks them up here.
#[derive(Clone, Default)]
pub struct Catalogue(Arc<RwLock<Vec<Arc<Edition>>>>);

impl Catalogue {
    pub fn new(editions: impl IntoIterator<Item = Edition>) -> Self {
        Self(Arc::new(RwLock::new(editions.into_iter().map(Arc::new).collect())))
    }

    pub fn get(&self, id: &GameId) -> Option<Arc<Edition>> {
        let editions = self.0.read().unwrap_or_else(PoisonError::into_inner);
        editions.iter().find(|edition| edition.manifest().id == *id).cloned()
    }

    pub fn entries(&self) -> Vec<GameEntry> {
        let editions = self.0.read().unwrap_or_else(PoisonError::into_inner);
        editions.iter().map(|edition| edition.entry.clone()).collect()
    }
}
