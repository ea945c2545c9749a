//! Gives questions to the room, or to a game of its line-up. Which one is settled at the tap, since
//! the host may have gone to another screen by the time that they are sent.

use parlor_shared::game::OptionKind;
use parlor_shared::protocol::{QuestionSet, SetSummary};
use serde_json::Value;

use super::library::{self, ListedSet};
use super::{Alert, drafts, pictures, run, saving};
use crate::client::Client;
use crate::screens::sets::autosave;
use crate::screens::sets::open_draft::OpenDraft;
use crate::screens::sets::state::SetsState;
use crate::state::{Action, State};

/// Saves the open draft if it is to be kept, and gives it to the room.
pub fn use_draft(client: &Client, is_kept: bool, count: usize) {
    let tapped = client.state();
    run(client, async move |client| {
        let set = saving::checked_set(client)?;
        let stored = if is_kept { saving::store(client, &set).await } else { Ok(()) };
        // A set that could not be saved can still be played. It stays among the drafts.
        give(client, &tapped, &set, count).await?;
        let stored = stored.map(|()| saving::mark_finished(client, &set));
        go_back(client, &tapped).await;
        stored
    });
}

pub fn use_set(client: &Client, listed: ListedSet) {
    drafts::leave_open_draft(client, move |client| {
        let listed = listed.clone();
        let tapped = client.state();
        run(client, async move |client| {
            drafts::replace(client, OpenDraft::new(library::draft_of(client, &listed).await?))
                .await;
            let set = saving::checked_set(client)?;
            let total = set.questions.len();
            give(client, &tapped, &set, usual_count(&tapped, total).unwrap_or(total)).await?;
            go_back(client, &tapped).await;
            Ok(())
        });
    });
}

pub fn use_pack(client: &Client, id: String) {
    let tapped = client.state();
    run(client, async move |client| {
        let count = chosen_count(&tapped).map(|count| format!("&count={count}"));
        let path =
            format!("room/set?pack={id}{}{}", count.unwrap_or_default(), tapped.item_query());
        client.http("PUT", &path, None).await?;
        client.dispatch(Action::Show(tapped.panel_behind()));
        Ok(())
    });
}

pub fn withdraw(client: &Client) {
    let path = format!("room/set?{}", client.state().item_query());
    run(client, async move |client| {
        client.http("DELETE", &path, None).await?;
        Ok(())
    });
}

/// How many the room would ask of a host's set of `total`. `None` outside a room.
pub fn usual_count(state: &State, total: usize) -> Option<usize> {
    let (_, default) = count_option(state)?;
    Some(chosen_count(state).unwrap_or(default).min(total))
}

/// The room's count, unless that is only the default or the size of the set that it has.
fn chosen_count(state: &State) -> Option<usize> {
    let (now, default) = count_option(state)?;
    let is_whole_set = state.own_content().is_some_and(|set| set.items == now);
    (now != default && !is_whole_set).then_some(now)
}

/// The value and the default of the option that says how many questions a match has.
fn count_option(state: &State) -> Option<(usize, usize)> {
    let game = state.content_game()?;
    let key = &game.content.as_ref()?.count_option;
    let options =
        state.open_item().map_or(&state.mirror.room()?.settings.options, |item| &item.options);
    let now = options.get(key).and_then(Value::as_u64)?;
    let kind = game.options.iter().find(|option| option.key == *key).map(|option| &option.kind);
    Some((now as usize, kind.map(OptionKind::default_value)?.as_u64()? as usize))
}

async fn give(
    client: &Client,
    tapped: &State,
    set: &QuestionSet,
    count: usize,
) -> Result<(), Alert> {
    let path = format!("room/set?count={count}{}", tapped.item_query());
    pictures::send_set(client, "PUT", &path, set).await?;
    let room = client.state().mirror.room().map(|room| room.id);
    let summary = SetSummary { title: set.title.clone(), items: set.questions.len() };
    SetsState::edit(client, |open| open.draft.header.used_in = room.map(|room| (room, summary)));
    Ok(())
}

/// Once the room is on show, a reload must find its draft.
async fn go_back(client: &Client, tapped: &State) {
    autosave::flush(client).await;
    drafts::set_editing(client, false);
    client.dispatch(Action::Show(tapped.panel_behind()));
}
