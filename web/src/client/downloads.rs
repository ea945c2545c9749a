//! Gets the game that the room needs, from an earlier visit or from the server, and tells the room.

use std::cell::{Cell, RefCell};
use std::sync::OnceLock;

use js_sys::Uint8Array;
use parlor_shared::ids::RoomId;
use parlor_shared::protocol::{GameRef, PackageHash, Role, RoomRequest};
use sha2::{Digest, Sha256};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use super::Client;
use crate::browser::game_cache::{self, Operation};
use crate::browser::preference::AUTO_DOWNLOAD;
use crate::browser::transfer::{Transfer, TransferEvent};
use crate::state::{Action, Bundle, DownloadEvent, Step, hash_of};

/// How often a download that arrives damaged is tried again before the player is told.
const RETRIES: u8 = 1;

/// Set by the parts that show a game. A direct call would put all of this file in the first load.
static SYNC: OnceLock<fn(&Client)> = OnceLock::new();

pub fn enable_downloads() {
    let _ = SYNC.set(Client::get_missing_game);
}

#[derive(Default)]
pub(super) struct Downloader {
    transfer: Cell<Option<Transfer>>,
    /// The room and the package for which `Ready` was last sent.
    announced: RefCell<Option<(RoomId, PackageHash)>>,
}

impl Client {
    /// Starts the download that the player has agreed to.
    pub fn download(&self) {
        self.fetch(RETRIES);
    }

    pub fn set_auto_download(&self, on: bool) {
        AUTO_DOWNLOAD.set(on.then_some("yes"));
        self.report(DownloadEvent::Automatic(on));
    }

    pub fn delete_download(&self, game: GameRef) {
        self.report(DownloadEvent::Deleted(game.clone()));
        self.update_cache(Some(Operation::Delete(game)));
    }

    /// Reads the list again, since another tab may have changed it.
    pub fn list_downloads(&self) {
        self.update_cache(None);
    }

    /// Runs after every change of the state, including those that it causes.
    pub(super) fn sync_download(&self) {
        if let Some(sync) = SYNC.get() {
            sync(self);
        }
    }

    fn get_missing_game(&self) {
        let state = self.state();
        let missing = state.missing_game();
        if missing != state.downloads.pending.as_ref().map(|(game, _)| game) {
            self.inner.downloader.transfer.take();
            if let Some(game) = missing {
                spawn_local(self.clone().load_from_cache(game.clone()));
            }
            return self.report(DownloadEvent::Needed(missing.cloned()));
        }
        let room = state.mirror.room().filter(|room| state.downloads.bundle(&room.game).is_some());
        let room = room.filter(|_| state.role() == Some(Role::Player));
        let held = room.and_then(|room| Some((room.id, hash_of(&room.game)?.clone())));
        let has_changed = self.inner.downloader.announced.replace(held.clone()) != held;
        if let Some((_, package)) = held.filter(|_| has_changed) {
            self.ask(RoomRequest::Ready { package }, |client, result| {
                if result.is_err() {
                    // The next change of the state tries again.
                    client.inner.downloader.announced.take();
                }
            });
        }
    }

    async fn load_from_cache(self, game: GameRef) {
        if let Ok(keys) = game_cache::run(Operation::List).await {
            self.report(DownloadEvent::Listed(game_cache::games(keys)));
        }
        let stored = self.state().downloads.stored(&game).cloned();
        let mut bytes = None;
        if let Some(stored) = &stored {
            let read = game_cache::run(Operation::Read(stored.clone())).await;
            bytes = read.ok().as_ref().and_then(JsCast::dyn_ref).map(Uint8Array::to_vec);
        }
        let state = self.state();
        if !matches!(&state.downloads.pending, Some((wanted, Step::Looking)) if *wanted == game) {
            return;
        }
        match bytes.filter(|bytes| is_intact(&game, bytes)) {
            Some(bytes) => self.report(DownloadEvent::Loaded(game, Bundle::open(bytes))),
            // The player has already agreed to a copy that is now damaged.
            None if stored.is_some() || state.downloads.automatic => self.download(),
            None if game.package.is_some_and(|package| package.included) => self.download(),
            None => self.report(DownloadEvent::Reached(Step::Asking)),
        }
    }

    fn fetch(&self, retries: u8) {
        let Some((game, _)) = self.state().downloads.pending.clone() else { return };
        let Some(path) = hash_of(&game).map(|hash| format!("downloads/{hash}")) else { return };
        let client = self.clone();
        let on_event = Callback::from(move |event| match event {
            TransferEvent::Progress(bytes) => {
                client.report(DownloadEvent::Reached(Step::Fetching(bytes)))
            }
            TransferEvent::Ended(bytes) if is_intact(&game, &bytes) => {
                client.keep(game.clone(), bytes)
            }
            TransferEvent::Ended(_) if retries > 0 => client.fetch(retries - 1),
            TransferEvent::Ended(_) => client.report(DownloadEvent::Reached(Step::Failed)),
        });
        let transfer = Transfer::start(&path, None, on_event).ok();
        let step = if transfer.is_some() { Step::Fetching(0.0) } else { Step::Failed };
        self.inner.downloader.transfer.set(transfer);
        self.report(DownloadEvent::Reached(step));
    }

    fn keep(&self, game: GameRef, bytes: Vec<u8>) {
        let state = self.state();
        for copy in state.copies_replaced_by(&game) {
            self.delete_download(copy);
        }
        let entry = state.downloads.stored(&game).unwrap_or(&game).clone();
        self.update_cache(Some(Operation::Write(entry, bytes.as_slice().into())));
        self.report(DownloadEvent::Loaded(game, Bundle::open(bytes)));
    }

    /// A failure is not reported: the list shows what is stored, and the copy in memory still
    /// works.
    fn update_cache(&self, change: Option<Operation>) {
        let client = self.clone();
        spawn_local(async move {
            if let Some(change) = change {
                let _ = game_cache::run(change).await;
            }
            if let Ok(keys) = game_cache::run(Operation::List).await {
                client.report(DownloadEvent::Listed(game_cache::games(keys)));
            }
        });
    }

    fn report(&self, event: DownloadEvent) {
        self.dispatch(Action::Download(event));
    }
}

/// In Rust, because a page on plain HTTP has no `crypto.subtle`.
fn is_intact(game: &GameRef, bytes: &[u8]) -> bool {
    let digest: String = Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect();
    hash_of(game).is_some_and(|hash| hash.0 == digest)
}
