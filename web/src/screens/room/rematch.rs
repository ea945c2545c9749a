//! From one match to the next: *Play again*, or what the evening has next.

use parlor_shared::ids::MatchId;
use parlor_shared::protocol::{Role, RoomRequest, RoomView};
use yew::prelude::*;

use crate::client::Client;
use crate::screens::Page;
use crate::screens::evening::next::Next;
use crate::state::{Panel, State};
use crate::t;
use crate::widgets::{Button, Icon};

const AGAIN: Icon = Icon::new("M4.5 12a7.5 7.5 0 1 0 2.3-5.4L4 9M4 4v5h5");

/// What to do under a result. For the host, *Play again* starts the match. For anyone else, it
/// tells the room that they want another.
pub fn button(page @ Page { state, client }: &Page, room: &RoomView) -> Html {
    let has_asked = state.mirror.membership().is_some_and(|own| own.again);
    let request = if state.is_host() { RoomRequest::Start } else { RoomRequest::PlayAgain };
    let again = Button::new(t!("play-again"))
        .icon(if has_asked { Icon::CHECK } else { AGAIN })
        .disabled(has_asked && !state.is_host());
    let obvious = |button: Button| button.primary().class("large");
    let (first, second) = match (Next::of(room), state.is_host()) {
        _ if state.role() == Some(Role::Watcher) => (None, None),
        (Some(Next::Heat), true) => (Some(Next::Heat.button(page, obvious)), None),
        (Some(Next::Heat), false) => (None, None),
        (Some(next), true) => {
            (Some(next.button(page, obvious)), Some(again.on(client.sends(request))))
        }
        (Some(_), false) => (None, Some(again.on(client.sends(request)))),
        (None, _) => (Some(obvious(again).on(client.sends(request))), None),
    };
    html! {
        <div class="again">
            {first}
            <div class="button-row">
                {second}
                {own_answers_button(page, room)}
                if state.is_host() && state.room_game().is_some_and(|game| game.run_by_host && game.deck.is_none()) {
                    {Button::new(t!("start-over")).class("quiet small").on(client.on_click(Client::start_over))}
                }
            </div>
            <p role="status">if room.again > 0 { {t!("again-count", count = room.again)} }</p>
        </div>
    }
}

/// Nothing unless the player had a seat in the last match, and it has a report.
pub fn own_answers_button(Page { state, client }: &Page, room: &RoomView) -> Html {
    let played = state.mirror.current_match().filter(|_| state.mirror.seat().is_some());
    let Some(played) = played.filter(|_| has_results(state)) else { return Html::default() };
    let answers = Panel::Answers(MatchId::new(room.id, played.number));
    Button::new(t!("report-own")).icon(Icon::LIST).on(client.toggles(answers))
}

/// Whether the match on show is over, and of a game that has a report.
pub fn has_results(state: &State) -> bool {
    let last = state.mirror.current_match().filter(|last| last.winners.is_some());
    let game = last.and_then(|last| state.mirror.game(&last.game.id));
    game.is_some_and(|game| game.manifest.scoresheet)
}
