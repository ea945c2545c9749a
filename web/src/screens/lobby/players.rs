//! Who is online.

use parlor_shared::ids::PlayerId;
use parlor_shared::limits::LOBBY_PAGE;
use parlor_shared::name::Name;
use parlor_shared::protocol::{self, Answer, LobbyRequest, PlayerRow, Status};
use yew::prelude::*;

use crate::screens::Page;
use crate::t;
use crate::widgets::{Icon, LongList, Pager, Query, empty, player, tag};

type Players = protocol::Page<PlayerId, PlayerRow>;

/// Everyone online, a page at a time, each page drawn by `list`.
pub fn player_pages(page: &Page, list: Callback<Players, Html>) -> Html {
    let mirror = &page.state.mirror;
    let players = mirror.lobby().map(|lobby| &lobby.players);
    // The lobby's feed pauses during a match, so the list is then asked for at each turn.
    let live = players.filter(|_| !page.state.is_match_running());
    let first = live.map(|players| list.emit(players.clone()));
    let request = |Query { search, offset }| LobbyRequest::ListPlayers { search, offset }.into();
    let draw = move |answer| match answer {
        Answer::Players(players) => list.emit(players),
        _ => Html::default(),
    };
    html! {
        <Pager
            client={page.client.clone()}
            {first}
            total={players.map_or(0, |players| players.total)}
            page_size={LOBBY_PAGE}
            revision={mirror.current_match().map_or(0, |current| current.turn)}
            searchable=true
            {request}
            {draw}
        />
    }
}

/// This player first, whichever page it is, and then the others.
pub fn player_list(page: &Page) -> Html {
    let Some(me) = page.state.mirror.me.clone() else { return Html::default() };
    let own_status = match page.state.mirror.room() {
        None => Status::Idle,
        Some(_) if page.state.is_playing() => Status::Playing,
        Some(_) => Status::InRoom,
    };
    let list = move |mut players: Players| {
        let listed = players.rows.remove(&me.id);
        let own_row = row(me.id, &me.name, listed.map_or(own_status, |row| row.status), true);
        let others = players.rows.iter().map(|(id, it)| row(*id, &it.name, it.status, false));
        html! {
            <div class="scroller" tabindex="0">
                <LongList rows={Vec::from_iter(std::iter::once(own_row).chain(others))} />
                if players.rows.is_empty() { {empty(Icon::PEOPLE, t!("online-empty"))} }
            </div>
        }
    };
    player_pages(page, list.into())
}

fn row(id: PlayerId, name: &Name, status: Status, is_me: bool) -> Html {
    let status = match status {
        Status::Idle => tag("good", t!("status-idle")),
        Status::InRoom => tag("", t!("status-in-room")),
        Status::Playing => tag("warm", t!("status-playing")),
    };
    html! {
        <li key={id.0}>
            {player(name)}
            if is_me { <small>{t!("you")}</small> }
            <span class="row-end">{status}</span>
        </li>
    }
}
