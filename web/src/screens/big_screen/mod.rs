//! A room on a projector: how to join and who has joined, the match, and between matches the standings.

mod between;
mod fitted;
mod heats;
mod join_info;
mod players;
mod scene;
mod stage;

use std::sync::Once;

use parlor_shared::protocol::RoomView;
use yew::prelude::*;

use self::scene::{Scene, use_is_result_old};
use super::{Page, evening, music, play, top_bar};
use crate::browser::{address, big_screen, styles};
use crate::i18n::WORDS;
use crate::state::State;
use crate::widgets::{Button, Icon};
use crate::{games, t};

const CORNERS: Icon = Icon::new("M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5");

pub fn draw(page: &Page) -> Html {
    static STYLES: Once = Once::new();
    evening::add_styles();
    STYLES.call_once(|| styles::add(include_str!("between.css")));
    html! { <BigScreen ..page.clone() /> }
}

#[component]
fn BigScreen(page: &Page) -> Html {
    let state = &page.state;
    let is_result_old = use_is_result_old(state);
    let Some(room) = state.mirror.room() else { return no_room(state) };
    let scene = Scene::of(state, room, is_result_old);
    let title = match scene {
        Scene::Champion => t!("evening-title"),
        _ => state.title(&room.game.id, &room.game.name),
    };
    let has_join_card = match scene {
        Scene::Waiting | Scene::Standings => true,
        Scene::Heats(_) => room.evening.legs.is_empty(),
        Scene::Match | Scene::Champion => false,
    };
    html! {
        <div class="big-screen">
            <header class="big-head">
                {games::emblem(&room.game.id)}
                <div class="row-text">
                    <h1 class="one-line">{title}</h1>
                    <p class="one-line">{subtitle(room)}</p>
                </div>
                {music::draw(page)}
                <div class="big-tools">
                    {top_bar::language(&page.client)}
                    if big_screen::can_go_fullscreen() {
                        {Button::new(t!("big-fill"))
                            .icon(CORNERS)
                            .class(if matches!(scene, Scene::Waiting) { "primary" } else { "quiet" })
                            .on(Callback::from(|_| big_screen::go_fullscreen()))}
                    }
                </div>
                if !has_join_card { {join_info::in_a_corner(state, room)} }
            </header>
            {match scene {
                Scene::Waiting => html! {
                    <div class="big-waiting">{join_info::draw(state, room)}{players::draw(state, room)}</div>
                },
                Scene::Match => play::screen_props(page).map(|it| stage::draw(state, room, &it)).unwrap_or_default(),
                Scene::Standings => between::standings(state, room),
                Scene::Heats(heats) => between::taking_turns(state, room, heats),
                Scene::Champion => between::champion(state, room),
            }}
        </div>
    }
}

fn subtitle(room: &RoomView) -> String {
    match room.set.as_ref().filter(|_| !room.evening.is_over) {
        Some(set) => set.title.clone(),
        None => t!("room-name", host = room.host_name.as_str()),
    }
}

fn no_room(state: &State) -> Html {
    let refusal = state.projector.as_ref().and_then(|projector| projector.refusal.as_ref());
    html! {
        <div class="big-screen">
            <div class="big-message">
                {Icon::CARDS.draw()}
                <h1>{t!("app-name")}</h1>
                if let Some(refusal) = refusal {
                    <p role="alert">{WORDS.refusal(refusal, &state.mirror)}</p>
                    <p><a href={address::base()}>{t!("big-leave")}</a></p>
                }
            </div>
        </div>
    }
}
