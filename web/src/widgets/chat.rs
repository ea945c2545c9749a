use std::rc::Rc;

use parlor_shared::chat::{Chat, ChatLine};
use parlor_shared::protocol::{LobbyRequest, Request, RoomRequest};
use yew::prelude::*;

use super::{Button, Icon, avatar, bind, card, empty, on_submit};
use crate::client::{Client, use_draft};
use crate::state::{Action, Looks};
use crate::t;

#[derive(PartialEq, Properties)]
pub struct ChatProps {
    pub chat: Chat,
    /// A room's chat, and not the lobby's.
    pub in_room: bool,
    #[prop_or_default]
    pub read_only: bool,
    pub client: Client,
    /// Left out by callers. It redraws the lines when someone picks another look.
    #[prop_or_else(super::avatar::looks)]
    pub looks: Rc<Looks>,
}

#[component]
pub fn ChatBox(ChatProps { chat, in_room, read_only, client, .. }: &ChatProps) -> Html {
    let draft = use_draft(client, client.draft_key("chat"), String::new);
    let onsubmit = {
        let draft = draft.clone();
        let client = client.clone();
        let in_room = *in_room;
        on_submit(move || say(&client, &draft, in_room))
    };
    let lines: Html = chat.lines().map(|(number, it)| line(number, it)).collect();
    let body = html! {
        <>
            // The scroller is laid out from its end, so it follows new lines without any script.
            <div class="chat-scroller" tabindex="0" role="log" aria-label={t!("chat-lines")}>
                <ol class="chat-lines">{lines}</ol>
                if chat.lines().next().is_none() { {empty(Icon::CHAT, t!("chat-empty"))} }
            </div>
            <form class="inline-form" hidden={*read_only} {onsubmit}>
                <input
                    aria-label={t!("chat-message")}
                    placeholder={t!("chat-placeholder")}
                    autocomplete="off"
                    enterkeyhint="send"
                    value={(*draft).clone()}
                    oninput={bind(&draft)}
                />
                {Button::new(String::new()).icon(Icon::SEND).named(t!("chat-send")).class("icon-only").submit()}
            </form>
        </>
    };
    card("chat", t!("chat-title"), Html::default(), body)
}

/// Clears the field at once, and puts the text back if it is refused.
fn say(client: &Client, draft: &UseStateHandle<String>, in_room: bool) {
    let typed = match Chat::check(draft) {
        Ok(text) => text.to_owned(),
        Err(refusal) => return client.refuse(refusal),
    };
    let text = typed.clone();
    let draft = draft.clone();
    let request: Request =
        if in_room { RoomRequest::Say { text }.into() } else { LobbyRequest::Say { text }.into() };
    draft.set(String::new());
    client.dispatch(Action::ClearAlert);
    client.ask(request, move |client, result| {
        if let Err(refusal) = result {
            draft.set(typed);
            client.refuse(refusal);
        }
    });
}

fn line(number: u64, line: &ChatLine) -> Html {
    html! {
        <li key={number}>
            {avatar(&line.from)}
            <p><bdi class="chat-from">{line.from.as_str()}</bdi>{" "}<bdi>{&line.text}</bdi></p>
        </li>
    }
}
