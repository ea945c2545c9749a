//! The state of the question set screens. It outlives them, so that Back, a match or a lost
//! connection changes nothing. It is cleared when another player uses the tab.

use std::cell::RefCell;

use parlor_shared::protocol::{PackRow, SetLists};
use yew::prelude::*;

use super::autosave;
use super::open_draft::OpenDraft;
use super::storage::Entry;
use crate::client::Client;
use crate::state::State;

#[derive(Default)]
pub struct SetsState {
    authorization: String,
    /// The player's name, unless they are a guest.
    pub account: Option<String>,
    pub open: Option<OpenDraft>,
    pub is_editing: bool,
    pub is_dragged_over: bool,
    /// Why the last file could not be read.
    pub unread: Option<String>,
    pub is_busy: bool,
    /// The last change to a draft was not stored.
    pub cannot_store: bool,
    /// What this browser keeps for the player, the newest first.
    pub entries: Vec<Entry>,
    pub lists: Option<SetLists>,
    pub shared_from: usize,
    pub packs: Vec<PackRow>,
}

thread_local! {
    static STATE: RefCell<SetsState> = RefCell::default();
}

impl SetsState {
    pub fn with<T>(client: &Client, work: impl FnOnce(&mut Self) -> T) -> T {
        STATE.with_borrow_mut(|sets| {
            let authorization = client.authorization();
            if sets.authorization != authorization {
                *sets = Self { authorization, account: client.account_name(), ..Self::default() };
            }
            work(sets)
        })
    }

    pub fn change(client: &Client, change: impl FnOnce(&mut Self)) {
        Self::with(client, change);
        client.redraw();
    }

    /// A handler that changes the state, using the handler's argument.
    pub fn on<T: 'static>(client: &Client, change: impl Fn(&mut Self, T) + 'static) -> Callback<T> {
        let client = client.clone();
        Callback::from(move |given| Self::change(&client, |sets| change(sets, given)))
    }

    /// Changes the open draft, and stores it.
    pub fn edit(client: &Client, edit: impl FnOnce(&mut OpenDraft)) {
        Self::change(client, |sets| _ = sets.open.as_mut().map(edit));
        autosave::store(client);
    }

    /// A handler that [edits](Self::edit).
    pub fn edits<T: 'static>(
        client: &Client,
        edit: impl Fn(&mut OpenDraft, T) + 'static,
    ) -> Callback<T> {
        let client = client.clone();
        Callback::from(move |given| Self::edit(&client, |open| edit(open, given)))
    }

    pub fn open_entry(&self) -> Option<Entry> {
        Some(Entry::of_draft(&self.open.as_ref()?.draft, self.account.clone()))
    }

    /// The open one first, as it is now.
    pub fn drafts(&self) -> Vec<Entry> {
        let open = self.open_entry();
        let open_id = open.as_ref().map(|entry| entry.id.clone());
        let is_other =
            |entry: &&Entry| entry.draft.is_some() && Some(&entry.id) != open_id.as_ref();
        open.into_iter().chain(self.entries.iter().filter(is_other).cloned()).collect()
    }

    /// The draft that the room's set, or the open item's, was made from.
    pub fn room_draft(&self, state: &State) -> Option<Entry> {
        let in_use = Some((state.mirror.room()?.id, state.own_content()?.clone()));
        self.drafts().into_iter().find(|entry| entry.draft.iter().any(|it| it.used_in == in_use))
    }
}
