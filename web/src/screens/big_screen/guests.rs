//! The names of those who have come, each of which arrives with a flourish.

use parlor_shared::game::Level;
use parlor_shared::name::Name;
use parlor_shared::protocol::RoomView;
use yew::prelude::*;

use crate::state::State;
use crate::t;
use crate::widgets::{bot_tag, player};

/// The list has room for about this many letters at its ordinary size.
const LETTERS_THAT_FIT: f64 = 640.0;
/// What a name's chip, avatar and gap take, in letters.
const CHIP_LETTERS: usize = 7;

pub fn draw(state: &State, room: &RoomView) -> Html {
    let mut first: Vec<_> = room.members.rows.values().collect();
    first.sort_unstable_by_key(|member| member.arrival);
    let first = first.into_iter().map(|member| (member.arrival, &member.name));
    let people = first.chain(room.newest.iter().map(|(arrival, name)| (*arrival, name)));
    let people = people.map(|(arrival, name)| (arrival.to_string(), name, None));
    let bots =
        room.bots.iter().map(|bot| (format!("bot {}", bot.name), &bot.name, Some(bot.level)));
    let all: Vec<_> = bots.chain(people).collect();

    let letters = all.iter().map(|(_, name, bot)| width(name, *bot)).sum::<usize>().max(1);
    // In steps, so that not every arrival moves every name.
    let size = ((LETTERS_THAT_FIT / letters as f64).sqrt().min(2.0) * 10.0).floor() / 10.0;
    let unnamed = room.taken().saturating_sub(all.len());
    let names = all.into_iter().map(|(key, name, bot)| {
        html! { <li {key}>{player(name)}{bot_tag(bot)}</li> }
    });
    html! {
        <section class="big-guests" aria-label={t!("big-guests")}>
            <h2>{t!("big-count", count = room.taken())}</h2>
            <ul class="big-names" style={format!("--size:{size}")}>{for names}</ul>
            <p>
                if let Some(crash) = &state.crash {
                    {crash}
                } else if unnamed > 0 {
                    {t!("big-more", count = unnamed)}
                } else if room.taken() > 0 {
                    {t!("next-host-starts", host = room.host_name.as_str())}
                }
            </p>
        </section>
    }
}

/// In Latin letters, of which those of most other scripts take about two.
fn width(name: &Name, bot: Option<Level>) -> usize {
    let letters: usize = name.as_str().chars().map(|it| 1 + usize::from(it.len_utf8() > 2)).sum();
    letters + CHIP_LETTERS * (1 + usize::from(bot.is_some()))
}
