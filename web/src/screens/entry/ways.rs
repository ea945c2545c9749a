//! What each button of the first screen does with what has been typed.

use parlor_shared::name::Name;
use parlor_shared::password::Secret;
use parlor_shared::protocol::{Credentials, Refusal};
use yew::prelude::*;

use super::code;
use crate::client::Client;
use crate::state::Panel;
use crate::{browser, t};

#[derive(Clone, Copy, PartialEq)]
pub enum Way {
    Join,
    Host,
    PlayNow,
    SignIn,
    Register,
}

#[derive(Clone)]
pub struct Typed {
    pub name: UseStateHandle<String>,
    pub code: UseStateHandle<String>,
    pub password: UseStateHandle<String>,
}

impl Way {
    /// Whoever has typed a room's code wants that room, unless they mean to host.
    pub fn go(self, client: &Client, typed: &Typed) {
        let who = self.credentials(typed);
        let has_code = client.state().link.is_none() && !typed.code.trim().is_empty();
        if has_code && self != Self::Host {
            return code::follow(client, &typed.code, who);
        }
        let panel = match self {
            Self::Host => Some(Panel::Create(None)),
            Self::PlayNow => Some(Panel::PlayNow),
            _ => None,
        };
        match who {
            Ok(credentials) => client.enter_and_show(credentials, panel),
            Err(refusal) => client.refuse(refusal),
        }
    }

    pub fn on_click(self, client: &Client, typed: &Typed) -> Callback<MouseEvent> {
        let typed = typed.clone();
        client.on_click(move |client| self.go(client, &typed))
    }

    fn credentials(self, typed: &Typed) -> Result<Credentials, Refusal> {
        let mut name = browser::composed(&typed.name);
        if self == Self::PlayNow && name.is_empty() {
            name = suggested(&t!("suggested-names"), js_sys::Math::random());
        }
        Name::check(&name)?;
        let password = Secret::new(&*typed.password);
        Ok(match self {
            Self::Join | Self::Host | Self::PlayNow => Credentials::Guest { name, key: None },
            Self::SignIn => Credentials::SignIn { name, password },
            Self::Register => {
                password.check_as_password()?;
                Credentials::Register { name, password }
            }
        })
    }
}

/// One of `words` and three digits, so that two visitors seldom get the same.
fn suggested(words: &str, random: f64) -> String {
    let words: Vec<_> = words.split_whitespace().collect();
    let drawn = (random * (words.len() * 900) as f64) as usize;
    format!("{}{}", words.get(drawn / 900).unwrap_or(&""), 100 + drawn % 900)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_suggestion_is_a_name() {
        assert_eq!(suggested("Otter Fox", 0.0), "Otter100");
        assert_eq!(suggested("Otter Fox", 0.999_999), "Fox999");
        for step in 0..100 {
            let name = suggested(&t!("suggested-names"), f64::from(step) / 100.0);
            assert_eq!(Name::check(&name), Ok(()));
        }
    }
}
