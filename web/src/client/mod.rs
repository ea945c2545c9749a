//! The [`Client`] holds the [`State`], keeps the connection, and sends the screens' requests.

mod clock;
mod connection;
mod downloads;
mod drafts;
mod entering;
mod http;
mod leaving;
mod looks;
mod moves;
mod navigation;
mod pictures;
mod projecting;
mod replaying;
mod requests;
mod saving;
mod seats;
mod session;
mod upgrade;
mod uploading;
mod waking;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

pub use downloads::enable_downloads;
pub use drafts::{use_draft, use_kept_draft};
use gloo_timers::callback::Timeout;
pub use http::{Failure, bytes_of};
use parlor_shared::protocol::Refusal;
pub use pictures::UploadedPicture;
pub use saving::{export_query, save_file};
use yew::{Callback, MouseEvent};

use crate::browser::preference::AUTO_DOWNLOAD;
use crate::browser::tab_storage::{self, Key};
use crate::browser::{self, big_screen};
use crate::state::{Action, EntryStatus, KnockOutCheck, Panel, Projector, Route, State};

/// Cheap to clone. Clones are equal, so as a prop it redraws a component only after
/// [`Self::redraw`].
#[derive(Clone)]
pub struct Client {
    inner: Rc<Inner>,
    /// The count when this clone was made by [`Self::latest`].
    redraw_count: u32,
}

struct Inner {
    state: RefCell<Rc<State>>,
    on_change: Callback<()>,
    redraw_count: Cell<u32>,
    /// Fires when the next toast or alert expires.
    expiry: Cell<Option<Timeout>>,

    big_screen_retry: projecting::RetryTimer,
    clock: clock::ServerClock,
    downloader: downloads::Downloader,
    drafts: drafts::Drafts,
    navigation: navigation::Navigation,
    requests: RefCell<requests::Requests>,
    session: session::Session,
    sleep: waking::SleepTimer,
    unanswered_moves: moves::UnansweredMoves,
    uploader: uploading::Uploader,
}

impl PartialEq for Client {
    fn eq(&self, other: &Self) -> bool {
        self.redraw_count == other.redraw_count
    }
}

fn initial_state(route: &Route) -> State {
    let mut state = State::default();
    state.projector = big_screen::own_key().map(|key| Projector { key, refusal: None });
    state.own_look = looks::remembered();
    state.announcement = tab_storage::read(Key::Announcement);
    state.downloads.automatic = state.projector.is_some() || AUTO_DOWNLOAD.get().is_some();
    state.reduce(Action::Link(route.room.clone()), browser::now());
    // A link can open no other panel.
    let past_match = route.panel.clone().filter(Panel::is_past_match);
    state.reduce(Action::Show(past_match), browser::now());
    state
}

impl Client {
    /// Connects, and keeps reconnecting for as long as the page lives.
    pub fn start(on_change: Callback<()>, is_knocked_out: KnockOutCheck) -> Self {
        let navigation = navigation::Navigation::current();
        let mut state = initial_state(&navigation.route());
        state.is_knocked_out = Some(is_knocked_out);
        let login = tab_storage::load_login().filter(|_| state.projector.is_none());
        if login.is_some() {
            state.reduce(Action::EntryStatus(EntryStatus::Reentering), browser::now());
            // A reload returns to the question editor, as a lost connection does.
            state.interrupted_form = navigation.route().panel.filter(Panel::has_editor);
        }
        let inner = Inner {
            state: RefCell::new(Rc::new(state)),
            on_change,
            redraw_count: Cell::new(0),
            expiry: Cell::default(),
            big_screen_retry: Default::default(),
            clock: Default::default(),
            downloader: Default::default(),
            drafts: Default::default(),
            navigation,
            requests: Default::default(),
            session: session::Session::new(login),
            sleep: Default::default(),
            unanswered_moves: Default::default(),
            uploader: Default::default(),
        };
        let client = Self { inner: Rc::new(inner), redraw_count: 0 };
        client.listen_to_history();
        client.listen_for_wake();
        wasm_bindgen_futures::spawn_local(client.clone().stay_connected());
        client
    }

    pub fn state(&self) -> Rc<State> {
        self.inner.state.borrow().clone()
    }

    /// Redraws every component, as after a change of language or when a part has loaded.
    pub fn redraw(&self) {
        self.inner.redraw_count.update(|count| count + 1);
        self.sync_download();
        self.inner.on_change.emit(());
    }

    pub fn redraw_count(&self) -> u32 {
        self.redraw_count
    }

    /// A clone that differs from those made before the last [`Self::redraw`].
    pub fn latest(&self) -> Self {
        Self { inner: self.inner.clone(), redraw_count: self.inner.redraw_count.get() }
    }

    /// The server's clock, in milliseconds.
    pub fn server_now(&self) -> f64 {
        self.inner.clock.now()
    }

    /// The same for a match's countdown, which stands still while the match is paused.
    pub fn match_now(&self) -> f64 {
        self.state().paused_at().map_or_else(|| self.server_now(), |at| at as f64)
    }

    pub fn dispatch(&self, action: Action) {
        self.change(|state, now| state.reduce(action, now));
    }

    pub fn refuse(&self, refusal: Refusal) {
        self.dispatch(Action::Refused(refusal));
    }

    /// A click handler that runs `act`.
    pub fn on_click(&self, act: impl Fn(&Self) + 'static) -> Callback<MouseEvent> {
        let client = self.clone();
        Callback::from(move |_| act(&client))
    }

    /// A click handler that dispatches `action`.
    pub fn dispatches(&self, action: Action) -> Callback<MouseEvent> {
        self.on_click(move |client| client.dispatch(action.clone()))
    }

    /// A click handler that opens `panel`, or closes it if it is open.
    pub fn toggles(&self, panel: Panel) -> Callback<MouseEvent> {
        self.on_click(move |client| {
            let is_open = client.state().panel.as_ref() == Some(&panel);
            client.dispatch(Action::Show((!is_open).then(|| panel.clone())));
        })
    }

    fn change<T>(&self, change: impl FnOnce(&mut State, f64) -> T) -> T {
        let was_in_room = self.state().mirror.room().is_some();
        let announcement = self.state().announcement.clone();
        let result = change(Rc::make_mut(&mut self.inner.state.borrow_mut()), browser::now());
        if self.state().announcement != announcement {
            tab_storage::write(Key::Announcement, self.state().announcement.as_deref());
        }
        self.changed(was_in_room);
        result
    }

    fn changed(&self, was_in_room: bool) {
        self.update_address(was_in_room);
        self.schedule_expiry();
        self.sync_download();
        self.sync_replay();
        self.inner.on_change.emit(());
    }

    fn schedule_expiry(&self) {
        let state = self.state();
        let clock = &self.inner.clock;
        // *Stop waiting* appears after a delay, so the page is redrawn then too.
        let stop_waiting =
            state.next_stop_waiting_time(clock.now()).map(|at| clock.to_device_time(at));
        let next = state.next_expiry().into_iter().chain(stop_waiting).reduce(f64::min);
        let timer = next.map(|at| {
            let client = self.clone();
            let wait = at - browser::now();
            Timeout::new(wait as u32 + 1, move || client.dispatch(Action::Expire))
        });
        self.inner.expiry.set(timer);
    }
}
