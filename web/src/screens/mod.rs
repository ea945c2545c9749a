//! Draws the [`State`]: one screen at a time, under a bar, with whatever lies over it.

pub mod account;
pub mod big_screen;
pub mod catalogue;
pub mod confirmation;
mod deck;
mod disconnected;
mod drawer;
mod entry;
pub mod evening;
pub mod forms;
pub mod history;
pub mod host_controls;
mod later_styles;
pub mod lazy;
pub mod lobby;
mod log;
mod look;
mod music;
mod notifications;
pub mod play;
mod play_now;
mod prefetch;
pub mod report;
pub mod room;
pub mod sets;
mod top_bar;

use std::rc::Rc;

use yew::prelude::*;

use crate::client::Client;
use crate::parts::Lazy;
use crate::state::{EntryStatus, Panel, State};
use crate::{browser, games, parts, t, widgets};

/// What every screen draws from, and acts through.
#[derive(Clone, Properties)]
pub struct Page {
    pub state: Rc<State>,
    pub client: Client,
}

impl Page {
    fn draw(&self, screen: &Lazy<fn(&Self) -> Html>) -> Html {
        screen.draw(&self.client, self)
    }
}

impl PartialEq for Page {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.state, &other.state) && self.client == other.client
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Screen {
    Disconnected,
    /// Waiting for the server between two screens.
    Loading,
    Projector,
    Entry,
    Lobby,
    Form,
    PlayNow,
    Questions,
    Planning,
    History,
    Replay,
    Report,
    Room,
    Match,
}

impl Screen {
    fn of(state: &State) -> Self {
        let entered = state.mirror.me.is_some();
        match &state.panel {
            _ if state.disconnected => Self::Disconnected,
            _ if state.projector.is_some() => Self::Projector,
            _ if state.entry_status == EntryStatus::Reentering => Self::Loading,
            _ if !entered => Self::Entry,
            Some(Panel::Create(_) | Panel::PlayNow) if state.mirror.catalogue.is_empty() => {
                Self::Loading
            }
            Some(Panel::PlayNow) => Self::PlayNow,
            Some(Panel::Create(_) | Panel::SwitchGame | Panel::Settings) => Self::Form,
            Some(Panel::Questions) => Self::Questions,
            Some(panel) if panel.has_editor() && state.may_bring_questions() => Self::Questions,
            Some(Panel::Evening(_)) => Self::Planning,
            Some(Panel::History(_)) => Self::History,
            Some(Panel::Replay(_)) => Self::Replay,
            Some(Panel::Report(_) | Panel::Answers(_)) => Self::Report,
            _ if state.is_match_running() => Self::Match,
            _ if state.mirror.room().is_some() => Self::Room,
            _ if state.link.is_some() || state.mirror.lobby().is_none() => Self::Loading,
            _ => Self::Lobby,
        }
    }
}

#[component]
pub fn App() -> Html {
    let redraw = use_force_update();
    let client = use_memo((), |()| {
        Client::start(Callback::from(move |()| redraw.force_update()), games::is_knocked_out)
    });
    let page = &Page { state: client.state(), client: client.latest() };
    let state = &page.state;
    widgets::show_looks(state.looks.clone());
    catalogue::use_game_loader(page);
    let screen = Screen::of(&page.state);
    let plan = state.panel.clone().filter(|_| screen == Screen::Planning);
    use_effect_with((screen, plan.clone()), |_| browser::scroll_to_top());
    // The first screen and the room set the focus themselves. It runs on each redraw, since a part
    // may load late.
    let leads_with_heading =
        !matches!(screen, Screen::Entry | Screen::Loading | Screen::Room | Screen::Match);
    use_effect_with((screen, plan, page.client.redraw_count()), move |_| {
        if leads_with_heading {
            browser::focus_heading();
        }
    });
    use_effect_with(prefetch::soon_needed(state), {
        let client = page.client.clone();
        move |needed| parts::fetch_ahead(&client, needed)
    });
    use_effect_with(title(state), |title| browser::set_title(title));
    use_effect_with(state.projector.is_some() || state.is_match_running(), |is_watched| {
        let lock = is_watched.then(browser::wake_lock::hold);
        move || drop(lock)
    });

    let entered = state.mirror.me.is_some();
    let game = state.mirror.room().map(|room| room.game.id.to_string());
    html! {
        <div class={classes!("app", (!entered).then_some("outside"))} data-game={game}>
            {top_bar::draw(page)}
            <main>
                {notifications::from_operator(page)}
                // Hidden and not removed while disconnected, so that it keeps what was typed.
                if !entered && state.projector.is_none() {
                    <div hidden={screen != Screen::Entry}><entry::Entry ..page.clone() /></div>
                }
                {match screen {
                    Screen::Entry => Html::default(),
                    Screen::Loading => parts::waiting(),
                    Screen::Disconnected => disconnected::draw(page),
                    Screen::Projector => page.draw(&lazy::PROJECTOR),
                    Screen::Lobby => page.draw(&lazy::LOBBY),
                    Screen::Form => page.draw(&lazy::FORM),
                    Screen::PlayNow => page.draw(&lazy::PLAY_NOW),
                    Screen::Questions => page.draw(&lazy::QUESTIONS),
                    Screen::Planning => page.draw(&lazy::PLANNING),
                    Screen::History => page.draw(&lazy::HISTORY),
                    Screen::Replay => page.draw(&lazy::REPLAY),
                    Screen::Report => page.draw(&lazy::REPORT),
                    Screen::Room | Screen::Match => page.draw(&lazy::ROOM),
                }}
            </main>
            {drawer::draw(page)}
            if state.open_invitation().is_some() { {lazy::INVITATION.draw_when_loaded(&page.client, page)} }
            if state.confirmation.is_some() { {page.draw(&lazy::CONFIRMATION)} }
            {notifications::toasts(state)}
            <p class="unseen" aria-live="polite">{&state.match_announcement}</p>
            if entered { <div class="floating-alert">{notifications::alert(state)}</div> }
        </div>
    }
}

/// The tab's title, which also shows when the player has an invitation or a move to make.
fn title(state: &State) -> String {
    let mirror = &state.mirror;
    let own_row = mirror.seat().and_then(|part| mirror.row(part.seat));
    match &mirror.me {
        None if state.projector.is_some() => t!("title-big-screen"),
        None => t!("app-name"),
        Some(_) if state.open_invitation().is_some() => t!("title-invited"),
        Some(_) if state.is_playing() && own_row.is_some_and(|row| row.awaited) => {
            t!("title-your-move")
        }
        Some(me) => t!("title-player", name = me.name.as_str()),
    }
}
