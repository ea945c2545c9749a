use yew::prelude::*;

use super::Page;
use crate::state::{Action, Entry, Topic};
use crate::widgets::checkbox;
use crate::{browser, t};

pub fn draw(Page { state, client }: &Page) -> Html {
    let client = client.clone();
    let switch = Callback::from(move |on| client.dispatch(Action::LogEveryMessage(on)));
    html! {
        <>
            {checkbox(t!("log-every-message"), state.log.every_message, switch)}
            <ol class="activity">{for state.log.entries().rev().map(entry)}</ol>
        </>
    }
}

fn entry(entry: &Entry) -> Html {
    let (class, heading) = match entry.topic {
        Topic::Connection => ("muted", None),
        Topic::Notice | Topic::Game => ("", None),
        Topic::Refusal => ("refused", Some(t!("log-refused"))),
        Topic::Sent => ("wire", Some(t!("log-sent"))),
        Topic::Received => ("wire", Some(t!("log-received"))),
    };
    html! {
        <li key={entry.number} {class}>
            <time>{browser::time_of_day(entry.at)}</time>
            <p>if let Some(heading) = heading { <b>{heading}</b>{" "} }{&entry.text}</p>
        </li>
    }
}
