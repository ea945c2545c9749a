//! *Play now* on the first screen, which needs no typing.

use parlor_shared::name::Name;
use parlor_shared::protocol::Credentials;
use yew::prelude::*;

use crate::client::Client;
use crate::widgets::{Button, Icon};
use crate::{browser, t};

/// `luck` is from 0 to 1, and picks the name of someone who has typed none.
pub fn draw(client: &Client, typed: &str, luck: f64) -> Html {
    let typed = browser::composed(typed);
    let (hint, name) = match typed.is_empty() {
        true => {
            let name = suggested(&t!("suggested-names"), luck);
            (t!("play-now-as", name = name.as_str()), name)
        }
        false => (t!("play-now-hint"), typed),
    };
    let play = client.on_click(move |client| match Name::check(&name) {
        Ok(()) => client.enter_and_play(Credentials::Guest { name: name.clone(), key: None }),
        Err(refusal) => client.refuse(refusal),
    });
    html! {
        <div class="play-now">
            <p>{hint}</p>
            {Button::new(t!("play-now")).icon(Icon::PLAY).on(play)}
        </div>
    }
}

/// One of `words` and three digits, so that two visitors seldom get the same.
fn suggested(words: &str, luck: f64) -> String {
    let words: Vec<_> = words.split_whitespace().collect();
    let drawn = (luck * (words.len() * 900) as f64) as usize;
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
