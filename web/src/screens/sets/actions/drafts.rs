//! Starting, resuming and discarding drafts.

use super::{Alert, library, pictures, run, spawn};
use crate::browser::tab_storage::{self, Key};
use crate::client::Client;
use crate::screens::sets::draft::Draft;
use crate::screens::sets::open_draft::OpenDraft;
use crate::screens::sets::state::SetsState;
use crate::screens::sets::{autosave, storage};
use crate::state::{Action, Panel};
use crate::{i18n, t};

/// Shows the editor, or else the lists of sets.
pub fn show(client: &Client, is_editing: bool) {
    set_editing(client, is_editing);
    let open = client.state().panel.clone().filter(Panel::has_editor);
    client.dispatch(Action::Show(open.or(Some(Panel::Questions))));
}

/// The tab remembers which draft is in the editor, for a reload.
pub fn set_editing(client: &Client, is_editing: bool) {
    SetsState::change(client, |sets| {
        let open = sets.open.as_ref().filter(|_| is_editing);
        tab_storage::write(Key::OpenDraft, open.map(|open| &*open.draft.header.id));
        sets.is_editing = open.is_some();
        sets.unread = None;
    });
}

/// Opens the draft that was in the editor before the page was reloaded.
pub fn restore(client: &Client) {
    let is_closed = SetsState::with(client, |sets| sets.open.is_none());
    let Some(id) = tab_storage::read(Key::OpenDraft).filter(|_| is_closed) else { return };
    run(client, async move |client| {
        library::read_entries(client).await;
        let is_own = SetsState::with(client, |sets| sets.entries.iter().any(|it| it.id == id));
        let loaded = if is_own { load(client, &id).await } else { Ok(()) };
        set_editing(client, true);
        loaded
    });
}

pub fn write_new(client: &Client) {
    leave_open_draft(client, |client| {
        run(client, async |client| {
            let mut open = OpenDraft::new(new_draft(&t!("sets-untitled")));
            open.add();
            replace(client, open).await;
            show(client, true);
            Ok(())
        });
    });
}

pub fn resume(client: &Client, id: String) {
    if is_open(client, &id) {
        return show(client, true);
    }
    leave_open_draft(client, move |client| {
        let id = id.clone();
        run(client, async move |client| {
            load(client, &id).await?;
            show(client, true);
            Ok(())
        });
    });
}

/// Deletes a draft, whether or not it is the open one.
pub fn discard(client: &Client, id: String) {
    if is_open(client, &id) {
        set_editing(client, false);
        SetsState::with(client, |sets| sets.open = None);
    }
    SetsState::change(client, |sets| sets.entries.retain(|entry| entry.id != id));
    spawn(client, async move |client| {
        autosave::delete(client, id).await;
        library::read_entries(client).await;
        Ok(())
    });
}

/// Runs `act`, which opens another draft. If the open one is not stored, it asks first.
pub(super) fn leave_open_draft(client: &Client, act: impl Fn(&Client) + 'static) {
    let at_risk = SetsState::with(client, |sets| {
        sets.open_entry().filter(|entry| sets.cannot_store && entry.is_changed_draft())
    });
    let Some(entry) = at_risk else { return act(client) };
    let loss = t!("sets-discard-sure", title = entry.title);
    client.confirm(t!("sets-cannot-store"), loss, t!("sets-discard"), act);
}

pub(super) fn new_draft(title: &str) -> Draft {
    Draft::new(storage::new_id(), title, i18n::marks().decimal == ',')
}

/// Makes `open` the open draft. The one before stays in the browser, if it has any work in it.
pub(super) async fn replace(client: &Client, open: OpenDraft) {
    pictures::recall(client, &open.draft.pictures()).await;
    let before = SetsState::with(client, |sets| sets.open.replace(open));
    autosave::store(client);
    let before = before.map(|open| open.draft.header);
    if let Some(idle) = before.filter(|header| !header.is_changed && header.used_in.is_none()) {
        autosave::delete(client, idle.id).await;
    }
    library::read_entries(client).await;
}

fn is_open(client: &Client, id: &str) -> bool {
    SetsState::with(client, |sets| sets.open.as_ref().is_some_and(|it| it.draft.header.id == id))
}

async fn load(client: &Client, id: &str) -> Result<(), Alert> {
    let draft = autosave::load(client, id).await.ok_or_else(|| Alert::new(t!("sets-gone")))?;
    replace(client, OpenDraft { file: storage::file(id).await, ..OpenDraft::new(draft) }).await;
    Ok(())
}
