//! Hosting a game for everyone, and making announcements.

use parlor_shared::console::{Call, RoomLine, RoomOrder};
use parlor_shared::game::{Manifest, OptionKind, OptionSpec};
use parlor_shared::protocol::InterruptedMatch;
use parlor_web::widgets::{Button, Icon, card, checkbox, field, select, tag};
use parlor_web::{i18n, t};
use serde_json::Value;
use yew::prelude::*;

use super::{Page, match_controls, rooms};
use crate::i18n::say;
use crate::state::State;

pub fn draw(page @ Page { state, .. }: Page) -> Html {
    let hosted = &state.overview.hosted;
    html! {
        <>
            <>{for state.overview.interrupted.iter().map(|found| interrupted(page, found))}</>
            <>{for hosted.iter().map(|room| own_room(page, room))}</>
            {open_room_form(page)}
            {announcement_form(page)}
        </>
    }
}

fn open_room_form(page @ Page { state, console }: Page) -> Html {
    let picked = state.typed.get("game").and_then(|id| state.game(&id.as_str().into()));
    let Some(game) = picked.or(state.games.first()).map(|game| game.manifest.id.clone()) else {
        return Html::default();
    };
    let ids = state.games.iter().map(|entry| &entry.manifest.id);
    let choices = ids.map(|id| (id.0.clone(), page.game_name(id))).collect();
    let games = select("game", choices, &game.0, console.stores("game"));
    let body = html! {
        <>
            {field("game", say!("game"), games)}
            {Button::new(say!("open-room")).icon(Icon::PEOPLE).on(console.sends(Call::OpenRoom { game }))}
        </>
    };
    card("", say!("host"), tag("", say!("idle", count = state.overview.idle)), body)
}

fn interrupted(page: Page, found: &InterruptedMatch) -> Html {
    let resume = Button::new(say!("resume"))
        .primary()
        .on(page.console.sends(Call::Resume { id: found.id.clone() }));
    let state = match found.between_matches {
        true => say!("stored-room", count = found.players),
        false => say!("interrupted", count = found.players),
    };
    card("", page.game_name(&found.game.id), tag("warm", state), resume)
}

fn own_room(page @ Page { state, .. }: Page, room: &RoomLine) -> Html {
    let id = room.id;
    let row = &room.row;
    let game = state.game(&row.game).map(|game| &game.manifest);
    let controls = game.map(|game| {
        if row.playing {
            match_controls::draw(page, room, game)
        } else {
            start_form(page, room, game)
        }
    });
    let body = html! {
        <>
            <p class="facts"><b>{row.code.as_str()}</b><span>{say!("seated", count = row.taken)}</span></p>
            {controls}
            <div class="button-row">{rooms::buttons(page, room)}</div>
        </>
    };
    html! { <div key={id.0} data-game={row.game.0.clone()}>{card("", page.game_name(&row.game), rooms::status_tag(row), body)}</div> }
}

fn start_form(page @ Page { state, .. }: Page, room: &RoomLine, game: &Manifest) -> Html {
    let options = game.options.iter().map(|spec| (spec.key.clone(), chosen(state, room, spec)));
    let start =
        Call::Room { room: room.id, order: RoomOrder::Start { options: options.collect() } };
    html! {
        <form class="stack" onsubmit={page.on_submit(move |console| console.act(start.clone()))}>
            {for game.options.iter().map(|spec| option(page, room, game, spec))}
            {Button::new(t!("start-game")).primary().icon(Icon::PLAY).submit()}
            <small>{say!("start-about", count = state.overview.idle)}</small>
        </form>
    }
}

fn field_id(room: &RoomLine, spec: &OptionSpec) -> String {
    format!("option-{}-{}", room.id, spec.key)
}

/// What was typed for an option, or else what the room has. The server says if it is out of range.
fn chosen(state: &State, room: &RoomLine, spec: &OptionSpec) -> Value {
    match (state.typed.get(&field_id(room, spec)), &spec.kind) {
        (None, kind) => {
            let own = room.hosting.as_ref().and_then(|hosting| hosting.options.get(&spec.key));
            own.cloned().unwrap_or_else(|| kind.default_value())
        }
        (Some(text), OptionKind::Choice { .. }) => text.as_str().into(),
        (Some(text), OptionKind::Toggle { .. }) => (text == "true").into(),
        (Some(text), _) => text.parse::<i64>().map_or(Value::Null, Value::from),
    }
}

fn option(
    Page { state, console }: Page,
    room: &RoomLine,
    game: &Manifest,
    spec: &OptionSpec,
) -> Html {
    let id = field_id(room, spec);
    let label = i18n::option_label(game, spec);
    let value = chosen(state, room, spec);
    match &spec.kind {
        OptionKind::Toggle { .. } => {
            checkbox(label, value == true, console.stores(&id).reform(|on: bool| on.to_string()))
        }
        OptionKind::Choice { choices, .. } => {
            let labelled = choices
                .iter()
                .map(|choice| (choice.value.clone(), i18n::choice_label(game, spec, choice)));
            let picked = value.as_str().unwrap_or_default();
            field(&id, label, select(&id, labelled.collect(), picked, console.stores(&id)))
        }
        kind => {
            let oninput = console.binds(&id);
            let in_seconds = matches!(kind, OptionKind::Seconds { .. });
            let label = if in_seconds { say!("in-seconds", label = label) } else { label };
            let value = state.typed.get(&id).cloned().unwrap_or_else(|| value.to_string());
            field(
                &id,
                label,
                html! { <input id={id.clone()} inputmode="numeric" {value} {oninput} /> },
            )
        }
    }
}

fn announcement_form(page: Page) -> Html {
    let onsubmit = page.on_submit(|console| {
        let text = console.state().typed("announcement");
        console.ask(Call::Announce { text }, |console, _| {
            console.change(|state| drop(state.typed.remove("announcement")))
        });
    });
    html! {
        <form class="card" {onsubmit}>
            {page.input("announcement", "text", say!("announcement"))}
            {Button::new(say!("announce")).icon(Icon::CHAT).submit()}
        </form>
    }
}
