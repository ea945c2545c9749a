use parlor_shared::protocol::{Role, RoomView};
use yew::prelude::*;

use super::hosting;
use crate::browser::{self, address};
use crate::client::Client;
use crate::screens::Page;
use crate::state::Action;
use crate::t;
use crate::widgets::{Button, Icon, card, qr_code, tag};

/// The three ways into a room: its code, its QR code and its link.
pub fn draw(page @ Page { state, client }: &Page, room: &RoomView) -> Html {
    let Some(server) = &state.server else { return Html::default() };
    // Whom to let into a presenter's private room, such as a class, is up to the presenter.
    if room.settings.staging.presenter && !room.settings.public && !state.is_host() {
        return Html::default();
    }
    let link = address::room_link(server, state.port_change, &room.code);
    let body = html! {
        <>
            <div class="share-codes">
                <Qr link={link.clone()} label={t!("qr-code")} />
                <p>
                    <small>{t!("room-code")}</small>
                    <strong class="room-code">{room.code.as_str()}</strong>
                    <small>{t!("share-hint")}</small>
                </p>
            </div>
            <CopyLink {link} label={t!("room-link")} action={t!("copy-link")} client={client.clone()} />
            // A presenter has it beside *Start game*.
            if state.role() != Some(Role::Presenter) { {hosting::big_screen_button(page)} }
        </>
    };
    let locked = html! { if room.moderation.locked { {tag("bad", t!("room-locked"))} } };
    // On a phone it comes first for a host who is still letting people in.
    let is_opening =
        state.is_host() && state.mirror.current_match().is_none() && room.evening.legs.is_empty();
    card(if is_opening { "share leading" } else { "share" }, t!("share-title"), locked, body)
}

#[derive(PartialEq, Properties)]
pub struct QrProps {
    pub link: String,
    pub label: String,
}

/// A component, so that the code is not worked out again with every arrival.
#[component]
pub fn Qr(QrProps { link, label }: &QrProps) -> Html {
    qr_code(link, label.clone())
}

#[derive(PartialEq, Properties)]
pub struct CopyProps {
    pub link: String,
    /// The names of the field and of the button.
    pub label: String,
    pub action: String,
    pub client: Client,
}

#[component]
pub fn CopyLink(CopyProps { link, label, action, client }: &CopyProps) -> Html {
    let field = use_node_ref();
    let copied_from = field.clone();
    let copy = client.on_click(move |client| {
        let copied = copied_from.cast().is_some_and(|field| browser::copy(&field));
        client.dispatch(Action::Toast(if copied {
            t!("link-copied")
        } else {
            t!("link-selected")
        }));
    });
    html! {
        <div class="inline-form">
            <input ref={field} readonly=true aria-label={label.clone()} value={link.clone()} />
            {Button::new(t!("copy")).named(action.clone()).icon(Icon::COPY).on(copy)}
        </div>
    }
}
