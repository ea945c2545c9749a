//! Gets the game that the room needs, from an earlier visit or from the server, and tells the room.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use js_sys::Uint8Array;
use parlor_shared::ids::RoomId;
use parlor_shared::protocol::{GameRef, PackageHash, Role, RoomRequest};
use sha2::{Digest, Sha256};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use super::Client;
use crate::browser::archive::{self, Operation};
use crate::browser::preference::DOWNLOAD_UNASKED;
use crate::browser::transfer::{News, Transfer};
use crate::state::{Action, DownloadNews, Step, hash_of};

/// How often a download that arrives damaged is tried again before the player is told.
const RETRIES: u8 = 1;

#[derive(Default)]
pub(super) struct Downloader {
    transfer: Cell<Option<Transfer>>,
    /// The room that was told that this package is here.
    announced: RefCell<Option<(RoomId, PackageHash)>>,
}

impl Client {
    /// The player's yes.
    pub fn download(&self) {
        self.fetch(RETRIES);
    }

    pub fn download_unasked(&self, on: bool) {
        DOWNLOAD_UNASKED.set(on.then_some("yes"));
        self.tell(DownloadNews::Automatic(on));
    }

    pub fn delete_download(&self, game: GameRef) {
        self.tell(DownloadNews::Deleted(game.clone()));
        self.change_archive(Some(Operation::Delete(game)));
    }

    /// Reads the list again, since another tab may have changed it.
    pub fn list_downloads(&self) {
        self.change_archive(None);
    }

    /// Runs after every change of the state, its own too.
    pub(super) fn follow_package(&self) {
        let state = self.state();
        let missing = state.missing_game();
        if missing != state.downloads.pending.as_ref().map(|(game, _)| game) {
            self.0.downloader.transfer.take();
            if let Some(game) = missing {
                spawn_local(self.clone().look_for(game.clone()));
            }
            return self.tell(DownloadNews::Needed(missing.cloned()));
        }
        let room = state.mirror.room().filter(|room| state.downloads.bundle(&room.game).is_some());
        let room = room.filter(|_| state.role() == Some(Role::Player));
        let held = room.and_then(|room| Some((room.id, hash_of(&room.game)?.clone())));
        let is_news = self.0.downloader.announced.replace(held.clone()) != held;
        if let Some((_, package)) = held.filter(|_| is_news) {
            self.ask(RoomRequest::Ready { package }, |client, result| {
                if result.is_err() {
                    // The next change of the state tries again.
                    client.0.downloader.announced.take();
                }
            });
        }
    }

    async fn look_for(self, game: GameRef) {
        if let Ok(keys) = archive::run(Operation::List).await {
            self.tell(DownloadNews::Listed(archive::games(keys)));
        }
        let stored = self.state().downloads.stored(&game).cloned();
        let mut bytes = None;
        if let Some(stored) = &stored {
            let read = archive::run(Operation::Read(stored.clone())).await;
            bytes = read.ok().as_ref().and_then(JsCast::dyn_ref).map(Uint8Array::to_vec);
        }
        let state = self.state();
        if !matches!(&state.downloads.pending, Some((wanted, Step::Looking)) if *wanted == game) {
            return;
        }
        match bytes.filter(|bytes| is_intact(&game, bytes)) {
            Some(bytes) => self.tell(DownloadNews::Loaded(game, Rc::new(bytes))),
            // The player has already agreed to a copy that is now damaged.
            None if stored.is_some() || state.downloads.automatic => self.download(),
            None => self.tell(DownloadNews::Reached(Step::Asking)),
        }
    }

    fn fetch(&self, retries: u8) {
        let Some((game, _)) = self.state().downloads.pending.clone() else { return };
        let Some(path) = hash_of(&game).map(|hash| format!("downloads/{hash}")) else { return };
        let client = self.clone();
        let hear = Callback::from(move |news| match news {
            News::Progress(bytes) => client.tell(DownloadNews::Reached(Step::Fetching(bytes))),
            News::Ended(bytes) if is_intact(&game, &bytes) => client.keep(game.clone(), bytes),
            News::Ended(_) if retries > 0 => client.fetch(retries - 1),
            News::Ended(_) => client.tell(DownloadNews::Reached(Step::Failed)),
        });
        let transfer = Transfer::start(&path, None, hear).ok();
        let step = if transfer.is_some() { Step::Fetching(0.0) } else { Step::Failed };
        self.0.downloader.transfer.set(transfer);
        self.tell(DownloadNews::Reached(step));
    }

    fn keep(&self, game: GameRef, bytes: Vec<u8>) {
        let state = self.state();
        for copy in state.copies_replaced_by(&game) {
            self.delete_download(copy);
        }
        let entry = state.downloads.stored(&game).unwrap_or(&game).clone();
        self.change_archive(Some(Operation::Write(entry, bytes.as_slice().into())));
        self.tell(DownloadNews::Loaded(game, Rc::new(bytes)));
    }

    /// A failure needs no word: the list shows what is stored, and the copy in memory still works.
    fn change_archive(&self, change: Option<Operation>) {
        let client = self.clone();
        spawn_local(async move {
            if let Some(change) = change {
                let _ = archive::run(change).await;
            }
            if let Ok(keys) = archive::run(Operation::List).await {
                client.tell(DownloadNews::Listed(archive::games(keys)));
            }
        });
    }

    fn tell(&self, news: DownloadNews) {
        self.dispatch(Action::Download(news));
    }
}

/// In Rust, because a page on plain HTTP has no `crypto.subtle`.
fn is_intact(game: &GameRef, bytes: &[u8]) -> bool {
    let digest: String = Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect();
    hash_of(game).is_some_and(|hash| hash.0 == digest)
}
