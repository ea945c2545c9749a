//! Whom a new room is for, which fills in most of its form.

use parlor_shared::game::StartRule;
use parlor_shared::protocol::{Moderation, Staging, Turns};
use yew::prelude::*;

use super::Draft;
use crate::t;
use crate::widgets::Icon;

const SEATS_FOR_A_CROWD: u16 = 200;
const SEATS_FOR_FRIENDS: u16 = 12;

const MORTARBOARD: Icon = Icon::new("M2 9l10-5 10 5-10 5zM6 11.5V16c4 3.5 8 3.5 12 0v-4.5M22 9v6");
const TANKARD: Icon = Icon::new("M5 5h11v15H5zM16 8h4v8h-4M9 9v7M12 9v7");

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Occasion {
    Class,
    PubQuiz,
    Friends,
}

impl Occasion {
    /// Nobody knows yet how many will come, so there are seats to spare, in any game.
    pub fn set_up(self, draft: Draft) -> Draft {
        let game = &draft.game;
        let is_crowd = self != Self::Friends;
        let seats = if is_crowd { SEATS_FOR_A_CROWD } else { SEATS_FOR_FRIENDS };
        Draft {
            occasion: Some(self),
            seats: seats.max(game.fewest_seats()).to_string(),
            turns: Some(Turns::default_for(game)),
            public: self != Self::Class,
            start_rule: StartRule::AnyTime,
            staging: Staging { presenter: is_crowd, latecomers: game.latecomers, top_five: false },
            ..draft
        }
    }

    pub fn moderation(self) -> Moderation {
        Moderation { chat_off: self == Self::Class, ..Moderation::default() }
    }
}

pub fn cards(draft: &UseStateHandle<Draft>) -> Html {
    let card = |occasion: Occasion, icon: Icon, title: String, hint: String| {
        let hint_id = format!("occasion-{}", occasion as u8);
        let is_chosen = draft.occasion == Some(occasion);
        let draft = draft.clone();
        let onclick = move |_| draft.set(occasion.set_up(Draft::clone(&draft)));
        html! {
            <button
                type="button"
                aria-label={title.clone()}
                aria-describedby={hint_id.clone()}
                aria-pressed={is_chosen.to_string()}
                {onclick}
            >
                {if is_chosen { Icon::CHECK } else { icon }.draw()}
                <strong>{title}</strong>
                <small id={hint_id}>{hint}</small>
            </button>
        }
    };
    html! {
        <fieldset class="occasions">
            <legend>{t!("occasion-question")}</legend>
            {card(Occasion::Class, MORTARBOARD, t!("occasion-class"), t!("occasion-class-hint"))}
            {card(Occasion::PubQuiz, TANKARD, t!("occasion-pub"), t!("occasion-pub-hint"))}
            {card(Occasion::Friends, Icon::PEOPLE, t!("occasion-friends"), t!("occasion-friends-hint"))}
        </fieldset>
    }
}
