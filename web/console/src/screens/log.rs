//! The activity log, newest first.

use parlor_shared::console::{Call, LogLine, Report};
use parlor_web::browser::time_of_day;
use parlor_web::widgets::{Button, Icon, card, checkbox, empty};
use yew::prelude::*;

use super::Page;
use crate::browser;
use crate::console::Console;
use crate::state::Log;
use crate::words::say;

pub fn draw(page @ Page { state, console }: Page) -> Html {
    let (switcher, pauser) = (console.clone(), console.clone());
    let log_messages = Callback::from(move |on: bool| {
        switcher.act(Call::ChangeSettings([("log_messages".into(), Some(on.to_string()))].into()))
    });
    let pause = Callback::from(move |on| pauser.show(|state| state.paused = on));
    let body = html! {
        <>
            <div class="pair">
                {page.search("log-room", say!("log-room"), &state.filter.room, |state, text| {
                    (state.filter.room, state.log) = (text, Log::default())
                })}
                {page.search("log-player", say!("log-player"), &state.filter.player, |state, text| {
                    (state.filter.player, state.log) = (text, Log::default())
                })}
                {checkbox(say!("log-messages"), state.overview.logs_messages, log_messages)}
                {checkbox(say!("log-pause"), state.paused, pause)}
            </div>
            if state.log.lines.is_empty() { {empty(Icon::LIST, say!("log-empty"))} }
            <ol class="log" tabindex="0" aria-label={say!("log-lines")}>{for state.log.lines.iter().rev().map(line)}</ol>
        </>
    };
    let download = Button::new(say!("log-download")).class("small").on(console.on_click(download));
    card("", say!("log"), download, body)
}

fn line((skipped, line): &(u64, LogLine)) -> Html {
    html! {
        <li key={line.number}>
            <time>{time_of_day(line.at as f64)}</time>
            <p>
                if let Some(room) = &line.room { <code>{room.as_str()}</code>{" "} }
                {&line.text}
                if *skipped > 0 { <em>{say!("log-skipped", count = *skipped)}</em> }
            </p>
        </li>
    }
}

fn download(console: &Console) {
    let filter = console.state().filter.clone();
    console.ask(Call::DownloadLog(filter), |_, report| {
        let Report::Log(page) = report else { return };
        let written = |LogLine { at, room, text, .. }| {
            let room = room.map(|code| format!("[{code}] ")).unwrap_or_default();
            format!("{} {room}{text}\n", browser::timestamp(at))
        };
        browser::save_file(
            "parlor-log.txt",
            &page.lines.into_iter().map(written).collect::<String>(),
        );
    });
}
