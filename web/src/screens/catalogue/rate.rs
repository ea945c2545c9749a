//! A player's own review of a game.

use parlor_shared::game::GameId;
use parlor_shared::protocol::{GamesRequest, Review};
use yew::prelude::*;

use crate::client::Client;
use crate::state::Action;
use crate::t;
use crate::widgets::{Button, Icon, bind, on_submit, text_area};

#[derive(PartialEq, Properties)]
pub struct RateProps {
    pub client: Client,
    pub game: GameId,
    pub mine: Option<Review>,
}

#[component]
pub fn RateForm(RateProps { client, game, mine }: &RateProps) -> Html {
    let stars = use_state(|| mine.as_ref().map_or(0, |mine| mine.stars));
    let comment = use_state(|| mine.as_ref().map(|mine| mine.comment.clone()).unwrap_or_default());
    let request =
        GamesRequest::Rate { game: game.clone(), stars: *stars, comment: (*comment).clone() };
    let client = client.clone();
    let onsubmit = on_submit(move || {
        client.act_then(request.clone(), |client| client.dispatch(Action::Toast(t!("rate-saved"))));
    });
    let star = |count: u8| {
        let set = stars.setter();
        html! {
            <label class={classes!((count <= *stars).then_some("lit"))}>
                <input
                    type="radio"
                    name="stars"
                    aria-label={t!("stars", count = count)}
                    checked={count == *stars}
                    onchange={move |_| set.set(count)}
                />
                {Icon::STAR.draw()}
            </label>
        }
    };
    html! {
        <form class="stack" {onsubmit}>
            <div class="stars" role="radiogroup" aria-label={t!("rate-stars")}>
                {(1..=5).map(star).collect::<Html>()}
            </div>
            {text_area(t!("rate-comment"), &comment, bind(&comment))}
            {Button::new(if mine.is_some() { t!("rate-change") } else { t!("rate-send") }).submit()}
        </form>
    }
}
