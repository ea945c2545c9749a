//! Taking in a package. Nothing is stored until it has passed every check.

use actix_web::web::Bytes;
use anyhow::anyhow;
use parlor_shared::limits::CATALOGUE_BYTES;
use parlor_shared::protocol::{GameEntry, GameRef, PackageError, Refusal, ServerMessage};
use sha2::{Digest, Sha256};

use super::Library;
use crate::activity::Activity;
use crate::catalogue::PackageId;
use crate::english::ENGLISH;
use crate::mail::ToLobby;
use crate::store::{Account, Put, StoredGame, StoredPackage};
use crate::{clock, package};

/// So that an operator who removes the example does not get it back.
const EXAMPLE_INSTALLED: &str = "example game installed";
/// The versions of it that earlier releases installed. Any other is the operator's own, and stays.
const EARLIER_EXAMPLES: [&str; 1] = ["1.0"];

/// An account's upload, for as long as this lives.
pub struct Uploading<'a>(&'a Library, i64);

impl Drop for Uploading<'_> {
    fn drop(&mut self) {
        self.0.uploading.remove(&self.1);
    }
}

impl Library {
    /// Adds a game, or a new version of one that the account may change.
    pub async fn upload(
        &self,
        account: &Account,
        zip: Bytes,
        max_games: usize,
    ) -> Result<GameRef, Refusal> {
        let package = examine(zip.clone()).await?;
        let (id, reference) = (package.manifest.id.clone(), package.entry().reference());

        let _changing = self.changing.lock().await;
        let description = package.manifest.description.clone();
        let game = if self.catalogue.get(&id).is_some() {
            let old = self.managed_by(account, &id).await?;
            // An edit to the description stands until the manifest has a new one.
            let is_new = description != old.package.manifest.description;
            let description = if is_new { description } else { old.description };
            StoredGame { package, author: old.author, description }
        } else {
            StoredGame { package, author: Some((account.id, account.name.clone())), description }
        };
        self.check_space_for(game.package.entry())?;
        match self.store.put_game(&game, &zip, (max_games, clock::wall())).await? {
            Put::Stored => self.shelve(&game),
            // Another node has stored one that this catalogue has yet to hear of.
            Put::Taken => return Err(Refusal::NotYourGame { id }),
            Put::TooMany => return Err(Refusal::TooManyGames { max: max_games }),
        }
        let uploaded = format!("uploaded version {} of the game {id}.", reference.version);
        Activity::by(&account.name, uploaded).record();
        self.switchboard.to_lobby(ToLobby::GameChanged { game: id });
        Ok(reference)
    }

    /// An account has one upload at a time, so that a stalled one cannot keep others from theirs.
    pub fn begin_upload(&self, account: &Account) -> Result<Uploading<'_>, Refusal> {
        let is_first = self.uploading.insert(account.id.0);
        is_first.then(|| Uploading(self, account.id.0)).ok_or(Refusal::UploadInProgress)
    }

    fn check_space_for(&self, entry: GameEntry) -> Result<(), Refusal> {
        let mut entries = self.catalogue.entries();
        entries.retain(|other| other.manifest.id != entry.manifest.id);
        entries.push(entry);
        if ServerMessage::Catalogue(entries).encode().len() > CATALOGUE_BYTES {
            return Err(Refusal::CatalogueFull { max_kib: CATALOGUE_BYTES >> 10 });
        }
        Ok(())
    }

    /// Gives a new server one game to download, and an older one this release's version of it.
    pub(super) async fn install_example(&self) -> anyhow::Result<()> {
        let manifest = package::four_in_a_row_manifest();
        let old = self.store.games(Some(&manifest.id)).await?.pop();
        let is_due = match &old {
            None => !self.store.has_reached(EXAMPLE_INSTALLED).await?,
            Some(old) => {
                old.author.is_none() && EARLIER_EXAMPLES.contains(&&*old.package.manifest.version)
            }
        };
        if is_due {
            // The tests examine it. Running its rules here would keep the interpreter in memory.
            let zip = package::four_in_a_row();
            let download = package::bundle(&zip)
                .map_err(|error| anyhow!(ENGLISH.refusal(&Refusal::Package(error), &())))?
                .package;
            let description = old.map_or(manifest.description.clone(), |old| old.description);
            let package = StoredPackage { id: id_of(&zip), manifest, download };
            let game = StoredGame { package, author: None, description };
            // Nodes that start together each store the same bytes, which does no harm.
            self.store.put_game(&game, &zip, (usize::MAX, clock::wall())).await?;
            self.store.reach(EXAMPLE_INSTALLED).await?;
        }
        Ok(())
    }
}

async fn examine(zip: Bytes) -> Result<StoredPackage, Refusal> {
    let examined = tokio::task::spawn_blocking(move || -> Result<_, PackageError> {
        let opened = package::open(&zip)?;
        opened.trial()?;
        let id = id_of(&zip);
        Ok(StoredPackage { id, manifest: opened.manifest, download: opened.bundle.package })
    });
    examined.await.map_err(|_| Refusal::ServerError)?.map_err(Refusal::Package)
}

fn id_of(zip: &[u8]) -> PackageId {
    PackageId(hex::encode(Sha256::digest(zip)))
}
