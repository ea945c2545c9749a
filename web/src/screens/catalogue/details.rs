//! One game of the catalogue, with its reviews.

use parlor_shared::game::GameId;
use parlor_shared::limits::REVIEWS_PAGE;
use parlor_shared::protocol::{Answer, GamesRequest, Review, Reviews};
use yew::prelude::*;

use super::rate::RateForm;
use super::{credits, dated_entry, heading, rating};
use crate::client::Client;
use crate::screens::Page;
use crate::state::Panel;
use crate::widgets::{Button, Icon, Pager, Query, empty, player, tag};
use crate::{i18n, t};

pub fn details(Page { state, client }: &Page) -> Html {
    let Some(Panel::Game(id)) = &state.panel else { return Html::default() };
    let Some(game) = state.mirror.game(id) else { return Html::default() };
    let asked = id.clone();
    let answered = id.clone();
    let asker = client.clone();
    let request = move |Query { offset, .. }| {
        GamesRequest::ListReviews { game: asked.clone(), offset }.into()
    };
    let draw = move |answer| match answer {
        Answer::Reviews(page) => reviews(&asker, &answered, page),
        _ => Html::default(),
    };
    html! {
        <div key={id.to_string()} class="stack" data-game={id.to_string()}>
            {heading(id, state.game_name(id), credits(game), Html::default())}
            <p>{i18n::game_description(&game.manifest)}</p>
            {rating(game)}
            if state.mirror.room().is_none() && state.may_create_room() {
                {Button::new(t!("details-host")).primary().on(client.toggles(Panel::Create(Some(id.clone()))))}
            }
            <h3>{t!("reviews-title")}</h3>
            <Pager
                client={client.clone()}
                first={None::<Html>}
                total={game.rating.map_or(0, |rating| rating.count as usize)}
                page_size={REVIEWS_PAGE}
                revision={state.catalogue_revision}
                {request}
                {draw}
            />
        </div>
    }
}

fn reviews(client: &Client, game: &GameId, Reviews { page, mine, may_rate }: Reviews) -> Html {
    let hint = if client.has_account() { t!("rate-play-first") } else { t!("rate-account-needed") };
    html! {
        <>
            if may_rate {
                <RateForm client={client.clone()} game={game.clone()} {mine} />
            } else {
                <p class="hint">{hint}</p>
            }
            if page.is_empty() { {empty(Icon::CHAT, t!("reviews-empty"))} }
            <ul class="remarks">{page.iter().map(review).collect::<Html>()}</ul>
        </>
    }
}

fn review(review: &Review) -> Html {
    let stars = tag("warm", t!("stars", count = review.stars));
    dated_entry(html! { <>{player(&review.by)}{stars}</> }, review.at, &review.comment)
}
