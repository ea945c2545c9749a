//! Fetches parts, and knows how each is getting on.

use std::cell::{Cell, RefCell};

use futures::future::LocalBoxFuture;

use super::Part;
use crate::client::Client;

/// Gets a part's code and installs it, and says whether it could.
pub type Loader = fn(Part) -> LocalBoxFuture<'static, bool>;

#[derive(Clone, Copy, Default, PartialEq)]
enum Progress {
    #[default]
    Unasked,
    /// On its way, or here.
    Asked,
    Failed,
}

thread_local! {
    static LOADER: Cell<Option<Loader>> = Cell::default();
    static PROGRESS: RefCell<[Progress; Part::COUNT]> = RefCell::default();
}

/// An app that is in one piece has no need of this.
pub fn load_with(loader: Loader) {
    LOADER.set(Some(loader));
}

/// Fetches these together. Whatever has failed so far gets another try when it is next drawn.
pub fn fetch_ahead(client: &Client, parts: &[Part]) {
    let failed = PROGRESS.with_borrow_mut(|all| {
        let failed = all.iter_mut().filter(|progress| **progress == Progress::Failed);
        failed.map(|progress| *progress = Progress::Unasked).count()
    });
    if failed > 0 {
        client.redraw();
    }
    parts.iter().for_each(|part| fetch(client, *part, false));
}

pub(super) fn has_failed(part: Part) -> bool {
    progress(part) == Progress::Failed
}

pub(super) fn retry(client: &Client, part: Part) {
    note(part, Progress::Unasked);
    client.redraw();
}

/// The failure of a part that nobody was waiting for is no news: it is tried again when needed.
pub(super) fn fetch(client: &Client, part: Part, is_awaited: bool) {
    let Some(load) = LOADER.get().filter(|_| progress(part) == Progress::Unasked) else { return };
    note(part, Progress::Asked);
    let client = client.clone();
    wasm_bindgen_futures::spawn_local(async move {
        if !load(part).await {
            note(part, if is_awaited { Progress::Failed } else { Progress::Unasked });
        }
        client.redraw();
    });
}

fn progress(part: Part) -> Progress {
    PROGRESS.with_borrow(|all| all[part as usize])
}

fn note(part: Part, progress: Progress) {
    PROGRESS.with_borrow_mut(|all| all[part as usize] = progress);
}
