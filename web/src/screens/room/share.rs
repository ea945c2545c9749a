use parlor_shared::ids::RoomCode;
use yew::prelude::*;

use crate::client::Client;
use crate::state::Action;
use crate::widgets::{Button, Icon, card, qr_code};
use crate::{browser, t};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub code: RoomCode,
    pub link: String,
    pub client: Client,
}

/// The three ways into a room: its code, its QR code and its link.
#[component]
pub fn Share(Props { code, link, client }: &Props) -> Html {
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
    let body = html! {
        <>
            <div class="share-ways">
                {qr_code(link, t!("qr-code"))}
                <p>
                    <small>{t!("room-code")}</small>
                    <strong class="room-code">{code.as_str()}</strong>
                    <small>{t!("share-hint")}</small>
                </p>
            </div>
            <div class="inline-form">
                <input ref={field} readonly=true aria-label={t!("room-link")} value={link.clone()} />
                {Button::new(t!("copy")).named(t!("copy-link")).icon(Icon::COPY).on(copy)}
            </div>
        </>
    };
    card("share", t!("share-title"), Html::default(), body)
}
