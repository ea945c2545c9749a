use parlor_shared::ids::RoomCode;
use parlor_shared::protocol::LobbyRequest;
use yew::prelude::*;

use crate::client::Client;
use crate::state::Action;
use crate::t;
use crate::widgets::{Button, bind, on_submit};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub client: Client,
}

/// Joins a room, public or private, by its code or by a pasted link.
#[component]
pub fn CodeForm(Props { client }: &Props) -> Html {
    let typed = use_state(String::new);
    let (client, wanted) = (client.clone(), typed.clone());
    let onsubmit = on_submit(move || match read_code(&wanted) {
        Some(code) => client.act(LobbyRequest::JoinRoom { code }),
        None => client.dispatch(Action::Alert(t!("code-length", length = RoomCode::LENGTH))),
    });
    html! {
        <form class="inline-form code-form" {onsubmit}>
            <input
                aria-label={t!("room-code")}
                placeholder={t!("room-code")}
                autocomplete="off"
                autocapitalize="characters"
                spellcheck="false"
                enterkeyhint="go"
                value={(*typed).clone()}
                oninput={bind(&typed)}
            />
            {Button::new(t!("code-enter")).submit()}
        </form>
    }
}

fn read_code(typed: &str) -> Option<RoomCode> {
    let code = RoomCode::from(typed.trim().trim_end_matches('/').rsplit('/').next()?.to_owned());
    (code.as_str().len() == RoomCode::LENGTH).then_some(code)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_as_typed_or_from_a_link() {
        for typed in ["bcd-fgh", " BCD FGH ", "http://den:8080/r/BCDFGH/"] {
            assert_eq!(read_code(typed).unwrap().as_str(), "BCDFGH");
        }
        assert_eq!(read_code("BCD"), None);
    }
}
