//! The one form behind *Create room*, *Switch game* and a room's settings. Its fields come from
//! the game's manifest.

mod draft;
mod fields;
mod occasion;

use std::rc::Rc;

pub use draft::Draft;
pub use fields::Editor;
use occasion::Occasion;
use parlor_shared::game::Manifest;
use parlor_shared::limits::SEATS_TAKING_TURNS;
use parlor_shared::protocol::{
    Grace, LobbyRequest, Request, Role, RoomRequest, RoomSettings, Turns,
};
use yew::prelude::*;

use super::Page;
use crate::browser::big_screen;
use crate::client::{Client, use_draft};
use crate::state::{Action, Panel, State};
use crate::widgets::{Button, Icon, on_submit};
use crate::{games, i18n, t};

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Create,
    Switch,
    Settings,
}

pub fn draw(page: &Page) -> Html {
    let mirror = &page.state.mirror;
    let room = page.state.mirror.room();
    let own_game = room.map(|room| &room.game.id);
    let (purpose, game) = match &page.state.panel {
        Some(Panel::Create(wanted)) => (Purpose::Create, wanted.as_ref()),
        Some(Panel::SwitchGame) => {
            let mut ids = mirror.catalogue.iter().map(|game| &game.manifest.id);
            (Purpose::Switch, ids.find(|id| Some(*id) != own_game))
        }
        _ => (Purpose::Settings, own_game),
    };
    if game.is_some_and(|id| mirror.is_unknown(id)) {
        return Html::default();
    }
    let first = mirror.catalogue.first().filter(|_| purpose != Purpose::Settings);
    let Some(game) = game.and_then(|id| mirror.game(id)).or(first) else {
        return Html::default();
    };
    let initial = Rc::new(match room.filter(|_| purpose == Purpose::Settings) {
        Some(room) => Draft::of(&game.manifest, &room.settings),
        None => fresh(&game.manifest, &page.state),
    });
    html! { <RoomForm page={page.clone()} {purpose} {initial} /> }
}

/// The people who need a seat, of whom the host is one unless they will only present.
fn present(state: &State, host_presents: bool) -> u16 {
    let others = state.mirror.room().map_or(0, |room| {
        room.members.total.saturating_sub(usize::from(!room.settings.staging.presenter))
    });
    (others + usize::from(!host_presents)).try_into().unwrap_or(u16::MAX)
}

fn presents(state: &State) -> bool {
    state.role() == Some(Role::Presenter)
}

/// The game's defaults, with a seat for everyone who is present or invited.
pub fn fresh(game: &Manifest, state: &State) -> Draft {
    let bots = state.mirror.room().map_or(0, |room| room.bots.len());
    let invited = state.host_controls().map_or(0, |controls| controls.invited.total);
    let people = usize::from(present(state, presents(state))) + invited;
    let at_once = usize::from(game.max_players);
    // Nobody waits a turn for a bot's sake.
    let seats = (people + bots).min(at_once).max(people).min(SEATS_TAKING_TURNS.into());
    let mut defaults = RoomSettings::defaults(game, seats as u16);
    defaults.turns = (seats > at_once).then(|| Turns::default_for(game));
    defaults.options.extend(game.deck_language(i18n::language()));
    Draft { grace: Grace::default_for(game, &state.policy()), ..Draft::of(game, &defaults) }
}

#[derive(PartialEq, Properties)]
struct FormProps {
    page: Page,
    purpose: Purpose,
    initial: Rc<Draft>,
}

#[component]
fn RoomForm(FormProps { page, purpose, initial }: &FormProps) -> Html {
    let key = page.client.draft_key(&format!("form {}", *purpose as u8));
    let draft = use_draft(&page.client, key, || Draft::clone(initial));
    let editor = Editor { draft: draft.clone() };
    let purpose = *purpose;
    let game = &draft.game;
    let (title, verb) = match purpose {
        Purpose::Create => (t!("form-create-title"), t!("create")),
        Purpose::Switch => (t!("form-switch-title"), t!("switch")),
        Purpose::Settings => (t!("form-settings-title"), t!("save")),
    };
    let onsubmit = {
        let page = page.clone();
        let draft = draft.clone();
        on_submit(move || submit(&page, purpose, &draft, |_| {}))
    };
    let create_and_project = {
        let page = page.clone();
        let draft = draft.clone();
        Callback::from(move |_| submit(&page, purpose, &draft, open_big_screen))
    };
    html! {
        <form class="card room-form" data-game={game.id.to_string()} novalidate=true {onsubmit}>
            <h1>{title}</h1>
            if purpose == Purpose::Create { {occasion::cards(&draft)} }
            if purpose != Purpose::Settings { {editor.game(page)} }
            <div class="about-game">
                {games::emblem(&game.id)}
                <p>
                    {i18n::game_description(game)}{" "}
                    <small>{i18n::player_range(game)}</small>
                </p>
            </div>
            <div class="fields">
                {editor.seats()}
                if draft.has_more_seats_than_game() { {editor.turns()} }
            </div>
            {match purpose {
                Purpose::Create => html! {
                    <details class="more-settings">
                        <summary>{t!("form-more")}</summary>
                        {editor.room()}{editor.staging()}{editor.options()}
                    </details>
                },
                Purpose::Switch => editor.options(),
                Purpose::Settings => html! { <>{editor.room()}{editor.staging()}{editor.options()}</> },
            }}
            <div class="dock">
                {Button::new(t!("cancel")).on(page.client.dispatches(Action::Show(None)))}
                if draft.occasion.is_some() {
                    {Button::new(t!("create-and-project"))
                        .named(t!("create-and-project"))
                        .icon(Icon::SCREEN)
                        .class("projects attention")
                        .on(create_and_project)}
                }
                {Button::new(verb).primary().submit()}
            </div>
        </form>
    }
}

/// `then` runs once a room has been set up for its occasion.
fn submit(Page { state, client }: &Page, purpose: Purpose, draft: &Draft, then: fn(&Client)) {
    let will_present =
        if purpose == Purpose::Switch { presents(state) } else { draft.staging.presenter };
    let (game, settings) = match draft.checked(present(state, will_present)) {
        Ok(settings) => (draft.game.id.clone(), settings),
        Err(refusal) => return client.refuse(refusal),
    };
    let request: Request = match purpose {
        Purpose::Create => LobbyRequest::CreateRoom { game, settings: Some(settings) }.into(),
        Purpose::Switch => RoomRequest::SwitchGame {
            game,
            options: settings.options,
            seats: Some(settings.seats),
            turns: settings.turns,
        }
        .into(),
        Purpose::Settings => RoomRequest::Configure(settings).into(),
    };
    let moderation = draft.occasion.map(Occasion::moderation);
    client.act_then(request, move |client| {
        client.dispatch(Action::Show(None));
        if let Some(moderation) = moderation {
            client.act_then(RoomRequest::Moderate(moderation), then);
        }
    });
}

/// If the browser blocks the window, the room has a button for it.
fn open_big_screen(client: &Client) {
    if let Some(controls) = client.state().host_controls() {
        big_screen::open(&controls.screen_key);
    }
}
