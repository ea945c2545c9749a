//! Between matches: what the room is waiting for, and for the host its settings and buttons.

use parlor_shared::game::{Manifest, OptionKind, OptionSpec, StartRule};
use parlor_shared::protocol::{Role, RoomRequest, RoomView, Staging};
use serde_json::Value;
use yew::prelude::*;

use super::hosting;
use crate::i18n::WORDS;
use crate::screens::Page;
use crate::screens::evening::next::Next;
use crate::state::Panel;
use crate::widgets::{Button, Icon, avatar, tag};
use crate::{i18n, t};

pub fn draw(page @ Page { state, .. }: &Page, room: &RoomView) -> Html {
    let next = if state.mirror.lacks_game(&room.game.id) {
        t!("next-game-removed")
    } else {
        next_step(room, state.room_game(), state.is_host())
    };
    html! {
        <section class="card controls" aria-label={t!("controls-title")}>
            {welcome(page)}
            <p class="next-step" aria-live="polite">{next}</p>
            if state.is_host() { {settings(room, state.room_game())}{host_buttons(page, room)} }
        </section>
    }
}

/// For a player who has come in and has nothing to do yet.
fn welcome(Page { state, client }: &Page) -> Html {
    let is_waiting = state.role() == Some(Role::Player)
        && !state.is_host()
        && state.mirror.current_match().is_none()
        && state.mirror.room().is_some_and(|room| room.evening.legs.is_empty());
    let Some(name) = state.own_name().filter(|_| is_waiting) else { return Html::default() };
    html! {
        <div class="welcome">
            {avatar(name)}
            <h2>{t!("welcome-title", name = name.as_str())}</h2>
            {Button::new(t!("welcome-look")).class("small").on(client.toggles(Panel::Look))}
        </div>
    }
}

fn settings(room: &RoomView, game: Option<&Manifest>) -> Html {
    let visibility = if room.settings.public { t!("room-public") } else { t!("room-private") };
    let options = game
        .into_iter()
        .flat_map(|game| game.options.iter().filter_map(move |spec| option(room, game, spec)));
    let Staging { latecomers, top_five, .. } = room.settings.staging;
    let others = [
        latecomers.then(|| t!("staging-latecomers")),
        top_five.then(|| t!("staging-top-five")),
        room.settings.turns.map(|turns| WORDS.coded("evening-turns", &turns, &())),
    ];
    let tags = options.chain(others.into_iter().flatten()).map(|text| tag("", text));
    html! { <p class="tags">{tag("accent", visibility)}{for tags}</p> }
}

fn host_buttons(page @ Page { state, client }: &Page, room: &RoomView) -> Html {
    // Pressable even when it is too early, so that the server can say why.
    let start = Button::new(t!("start-game")).icon(Icon::PLAY);
    let starts = client.sends(RoomRequest::Start);
    html! {
        <div class="host-buttons">
            // Under a result, *Play again* is the obvious action.
            if state.mirror.current_match().is_some() || room.evening.is_over {
                {start.on(starts)}
            } else if let Some(next) = Next::if_played(room) {
                <div class="dock">{next.button(page, Button::primary)}</div>
                {start.on(starts)}
            } else {
                <div class="dock">{start.primary().on(starts)}</div>
            }
            if room.settings.staging.presenter { {hosting::big_screen_button(page)} }
            {Button::new(t!("switch-game")).icon(Icon::SWAP).on(client.toggles(Panel::SwitchGame))}
            {Button::new(t!("settings"))
                .icon(Icon::LIST)
                .disabled(state.room_game().is_none())
                .on(client.toggles(Panel::Settings))}
        </div>
    }
}

fn next_step(room: &RoomView, game: Option<&Manifest>, is_host: bool) -> String {
    let seats = room.settings.seats;
    // Those who take turns need only fill one match.
    let full = game.map_or(seats, |game| seats.min(game.max_players));
    let needed = match room.settings.start_rule {
        StartRule::AnyTime => game.map_or(2, Manifest::fewest_seats),
        StartRule::WhenFull | StartRule::Automatic => full,
    };
    let unready = room.members.total.saturating_sub(room.ready);
    match (usize::from(needed).saturating_sub(room.taken()), room.settings.start_rule) {
        (0, _) if unready > 0 => t!("next-downloads", count = unready),
        (0, _) if is_host => t!("next-you-start"),
        (0, _) => t!("next-host-starts", host = room.host_name.as_str()),
        (count, StartRule::Automatic) if full == seats => {
            t!("next-starts-by-itself", count = count)
        }
        (count, _) => t!("next-more-players", count = count),
    }
}

/// An option in a few words. `None` for a switch that is off.
fn option(room: &RoomView, game: &Manifest, spec: &OptionSpec) -> Option<String> {
    let label = i18n::option_label(game, spec);
    let value = room.settings.options.get(&spec.key)?;
    Some(match (&spec.kind, value) {
        (_, Value::Bool(on)) => on.then_some(label)?,
        (OptionKind::Seconds { .. }, _) => {
            t!("option-seconds", label = label, seconds = value.as_u64()?)
        }
        (OptionKind::Choice { choices, .. }, _) => {
            let choice = choices.iter().find(|choice| *value == *choice.value)?;
            let value = i18n::choice_label(game, spec, choice);
            t!("option-value", label = label, value = value)
        }
        _ => t!("option-value", label = label, value = value.to_string()),
    })
}
