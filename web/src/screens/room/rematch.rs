//! From one match to the next: *Play again*.

use parlor_shared::ids::MatchId;
use parlor_shared::protocol::{Role, RoomRequest, RoomView};
use yew::prelude::*;

use crate::client::Client;
use crate::screens::Page;
use crate::state::{Panel, State};
use crate::t;
use crate::widgets::{Button, Icon};

const AGAIN: Icon = Icon::new("M4.5 12a7.5 7.5 0 1 0 2.3-5.4L4 9M4 4v5h5");

/// For the host, the button starts the match. For anyone else, it tells the room that they want
/// another.
pub fn button(Page { state, client }: &Page, room: &RoomView) -> Html {
    let has_asked = state.mirror.membership().is_some_and(|own| own.again);
    let request = if state.is_host() { RoomRequest::Start } else { RoomRequest::PlayAgain };
    let played = state.mirror.current_match().filter(|_| state.mirror.seat().is_some());
    let own_answers =
        played.filter(|_| has_results(state)).map(|it| MatchId::new(room.id, it.number));
    html! {
        <div class="again">
            if state.role() != Some(Role::Watcher) {
                {Button::new(t!("play-again"))
                    .primary()
                    .icon(if has_asked { Icon::CHECK } else { AGAIN })
                    .class("large")
                    .disabled(has_asked && !state.is_host())
                    .on(client.sends(request))}
            }
            <div class="button-row">
                if let Some(id) = own_answers {
                    {Button::new(t!("report-own")).icon(Icon::LIST).on(client.toggles(Panel::Answers(id)))}
                }
                if state.is_host() && state.room_game().is_some_and(|game| game.run_by_host && game.deck.is_none()) {
                    {Button::new(t!("start-over")).class("quiet small").on(client.on_click(Client::start_over))}
                }
            </div>
            <p role="status">if room.again > 0 { {t!("again-count", count = room.again)} }</p>
        </div>
    }
}

/// Whether the match on show is over, and of a game that has a report.
pub fn has_results(state: &State) -> bool {
    let last = state.mirror.current_match().filter(|last| last.winners.is_some());
    let game = last.and_then(|last| state.mirror.game(&last.game.id));
    game.is_some_and(|game| game.manifest.scoresheet)
}
