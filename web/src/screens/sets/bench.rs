//! What the player is working on. It outlives the screens, so that neither Back, a match nor a
//! lost connection costs a draft; and it is cleared when someone else uses the tab.

use std::cell::RefCell;

use parlor_shared::protocol::{HostedMatch, SetLists};
use yew::prelude::*;

use super::draft::Draft;
use super::server::Failure;
use crate::client::Client;

#[derive(Default)]
pub struct Bench {
    owner: String,
    pub draft: Option<Draft>,
    pub is_editing: bool,
    pub pasted: String,
    pub is_dragged_over: bool,
    /// Why the last file gave no draft.
    pub unread: Option<Failure>,
    /// The server takes one of a player's requests at a time.
    pub is_busy: bool,
    pub lists: Option<SetLists>,
    pub shared_from: usize,
    pub hosted: Vec<HostedMatch>,
}

thread_local! {
    static BENCH: RefCell<Bench> = RefCell::default();
}

impl Bench {
    pub fn with<T>(client: &Client, work: impl FnOnce(&mut Self) -> T) -> T {
        BENCH.with_borrow_mut(|bench| {
            let owner = client.authorization();
            if bench.owner != owner {
                *bench = Self { owner, ..Self::default() };
            }
            work(bench)
        })
    }

    pub fn change(client: &Client, change: impl FnOnce(&mut Self)) {
        Self::with(client, change);
        client.redraw();
    }

    /// A handler that changes the bench with what it is given.
    pub fn on<T: 'static>(client: &Client, change: impl Fn(&mut Self, T) + 'static) -> Callback<T> {
        let client = client.clone();
        Callback::from(move |given| Self::change(&client, |bench| change(bench, given)))
    }

    pub fn on_click(client: &Client, change: fn(&mut Self)) -> Callback<MouseEvent> {
        Self::on(client, move |bench, _| change(bench))
    }

    /// A handler that changes the draft.
    pub fn edits<T: 'static>(
        client: &Client,
        edit: impl Fn(&mut Draft, T) + 'static,
    ) -> Callback<T> {
        Self::on(client, move |bench, given| {
            if let Some(draft) = &mut bench.draft {
                edit(draft, given);
            }
        })
    }
}
