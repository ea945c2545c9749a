//! The uploaded games: keeps the store and the [`Catalogue`] in step, and tells the lobby.

mod downloads;
mod reviews;
mod stored_rules;
mod upload;

use dashmap::DashSet;
use parlor_shared::game::GameId;
use parlor_shared::protocol::{Answer, GamesRequest, Refusal, check_description};
use tokio::sync::Mutex;

pub use stored_rules::stored_edition;

use self::downloads::Downloads;
use crate::activity::Activity;
use crate::catalogue::Catalogue;
use crate::mail::ToLobby;
use crate::store::{Account, Store, StoreError, StoredGame};
use crate::switchboard::Switchboard;

pub struct Library {
    store: Store,
    catalogue: Catalogue,
    switchboard: Switchboard,
    downloads: Downloads,
    /// The accounts that have an upload under way.
    uploading: DashSet<i64>,
    /// One change at a time, so that the catalogue gets them in the store's order.
    changing: Mutex<()>,
}

impl Library {
    /// Adds the stored games to the catalogue. Their rules are compiled when first played.
    pub async fn open(
        store: Store,
        catalogue: Catalogue,
        switchboard: Switchboard,
    ) -> anyhow::Result<Self> {
        let library = Self {
            store,
            catalogue,
            switchboard,
            downloads: Downloads::default(),
            uploading: DashSet::new(),
            changing: Mutex::default(),
        };
        library.install_example().await?;
        library.reload().await?;
        Ok(library)
    }

    /// `account` is the asker's, if they have one.
    pub async fn serve(
        &self,
        account: Option<&Account>,
        request: GamesRequest,
    ) -> Result<Answer, Refusal> {
        let signed_in = account.ok_or(Refusal::AccountNeeded);
        match request {
            GamesRequest::ListReviews { game, offset } => {
                return self.reviews(account, &game, offset).await.map(Answer::Reviews);
            }
            GamesRequest::ListCrashes { game } => {
                self.managed_by(signed_in?, &game).await?;
                return Ok(Answer::Crashes(self.store.crashes(&game).await?));
            }
            GamesRequest::Rate { game, stars, comment } => {
                self.rate(signed_in?, &game, stars, &comment).await?
            }
            GamesRequest::Describe { game, description } => {
                self.describe(signed_in?, &game, &description).await?
            }
            GamesRequest::Remove { game } => self.remove(signed_in?, &game).await?,
        }
        Ok(Answer::Done)
    }

    pub fn catalogue(&self) -> &Catalogue {
        &self.catalogue
    }

    /// [`Self::reload`], and tells the lobby.
    pub async fn refresh(&self) -> Result<(), StoreError> {
        self.reload().await?;
        self.switchboard.to_lobby(ToLobby::CatalogueChanged);
        Ok(())
    }

    /// Brings the catalogue in line with the store, which another node may have changed too.
    pub async fn reload(&self) -> Result<(), StoreError> {
        let _changing = self.changing.lock().await;
        let (games, ratings) = (self.store.games(None).await?, self.store.ratings().await?);
        let shelved = |id: &GameId| self.catalogue.get(id)?.stored_as.clone();
        for id in self.catalogue.entries().into_iter().map(|entry| entry.manifest.id) {
            if shelved(&id).is_some() && games.iter().all(|game| game.package.manifest.id != id) {
                self.catalogue.remove(&id);
            }
        }
        for game in &games {
            if shelved(&game.package.manifest.id).as_ref() != Some(&game.package.id) {
                self.shelve(game);
            }
        }
        self.catalogue.amend(|entry| {
            let id = &entry.manifest.id;
            entry.rating = ratings.iter().find(|(game, _)| game == id).map(|(_, rating)| *rating);
            if let Some(game) = games.iter().find(|game| game.package.manifest.id == *id) {
                entry.author = game.author.as_ref().map(|(_, name)| name.clone());
                entry.manifest.description.clone_from(&game.description);
            }
        });
        Ok(())
    }

    async fn describe(&self, account: &Account, game: &GameId, typed: &str) -> Result<(), Refusal> {
        self.managed_by(account, game).await?;
        let description = check_description(typed)?;
        self.store.describe_game(game, &description).await?;
        Activity::by(&account.name, format_args!("described {game} as: {description}")).record();
        Ok(self.refresh().await?)
    }

    pub async fn remove(&self, account: &Account, game: &GameId) -> Result<(), Refusal> {
        let _changing = self.changing.lock().await;
        self.managed_by(account, game).await?;
        self.store.remove_game(game).await?;
        self.catalogue.remove(game);
        self.switchboard.to_lobby(ToLobby::GameChanged { game: game.clone() });
        Activity::by(&account.name, format_args!("removed the game {game}.")).record();
        Ok(())
    }

    /// The uploaded game, if this account may change it.
    async fn managed_by(&self, account: &Account, game: &GameId) -> Result<StoredGame, Refusal> {
        self.catalogue.get(game).ok_or(Refusal::NoSuchGame)?;
        let stored = self.store.games(Some(game)).await?.pop();
        let is_author =
            |stored: &StoredGame| stored.author.as_ref().is_some_and(|(id, _)| *id == account.id);
        stored
            .filter(|stored| account.is_operator || is_author(stored))
            .ok_or_else(|| Refusal::NotYourGame { id: game.clone() })
    }

    fn shelve(&self, game: &StoredGame) {
        let mut edition = stored_edition(&self.store, &game.package);
        edition.entry.author = game.author.as_ref().map(|(_, name)| name.clone());
        edition.entry.manifest.description.clone_from(&game.description);
        self.catalogue.put(edition);
    }
}
