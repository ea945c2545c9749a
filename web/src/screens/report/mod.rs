//! A finished quiz: the report for its host, and each player's own answers.

mod answers;
mod cards;
mod downloads;
mod expandable;
mod fetch;
mod marks;
mod players;
mod questions;

use std::rc::Rc;
use std::sync::Once;

pub use cards::{hosted, latest};
pub use downloads::Downloads;
use parlor_shared::ids::MatchId;
use parlor_shared::protocol::{MatchReport, PlayerAnswers};
use yew::prelude::*;

use self::answers::AnswerList;
use self::fetch::Fetch;
use self::players::Players;
use self::questions::QuestionList;
use super::Page;
use crate::browser::styles;
use crate::client::Client;
use crate::state::{Action, Panel};
use crate::t;
use crate::widgets::{Button, Icon, card, empty};

pub fn draw(page: &Page) -> Html {
    match &page.state.panel {
        Some(Panel::Report(id)) => frame(page, "report", t!("report-title"), report(page, id)),
        Some(Panel::Answers(id)) => frame(page, "review", t!("report-own"), own_answers(page, id)),
        _ => Html::default(),
    }
}

/// Not in the app's stylesheet, so that the first load does without them.
fn add_styles() {
    static STYLES: Once = Once::new();
    STYLES.call_once(|| styles::add(include_str!("report.css")));
}

fn frame(Page { state, client }: &Page, class: &'static str, title: String, body: Html) -> Html {
    add_styles();
    let game = state.mirror.games().find(|game| game.manifest.scoresheet);
    let game = game.map(|game| game.manifest.id.clone());
    let back = match state.mirror.room() {
        Some(_) => {
            Button::new(t!("close")).class("small").on(client.dispatches(Action::Show(None)))
        }
        None => Button::new(t!("history-title"))
            .icon(Icon::BACK)
            .class("small")
            .on(client.dispatches(Action::Show(game.clone().map(Panel::History)))),
    };
    html! {
        <div class={classes!("screen", class)} data-game={game.map(|game| game.0)}>
            <header class="screen-head"><h1>{title}</h1>{back}</header>
            {body}
        </div>
    }
}

fn report(Page { client, .. }: &Page, id: &MatchId) -> Html {
    let path = format!("results/{id}");
    let draw = {
        let client = client.clone();
        let id = id.clone();
        move |report| cards_of(&client, &id, report)
    };
    html! { <Fetch<MatchReport> key={path.clone()} client={client.clone()} path={path.clone()} {draw} /> }
}

fn cards_of(client: &Client, id: &MatchId, report: Rc<MatchReport>) -> Html {
    let list = |numbers: Vec<usize>| {
        html! { <QuestionList client={client.clone()} id={id.clone()} report={report.clone()} {numbers} /> }
    };
    let all = match report.questions.is_empty() {
        true => empty(Icon::LIST, t!("report-empty")),
        false => list(report.questions.iter().map(|it| it.question.number).collect()),
    };
    let players =
        html! { <Players client={client.clone()} id={id.clone()} report={report.clone()} /> };
    let player_count = html! { <small>{t!("player-count", count = report.players.len())}</small> };
    html! {
        <>
            <section class="report-downloads" aria-label={t!("results-title")}>
                {downloads::buttons(client, id, &id.to_string())}
            </section>
            <div class="column">
                {card("", t!("report-players"), player_count, players)}
                if !report.adjustments.is_empty() {
                    {card("", t!("results-adjustments"), Html::default(), marks::adjustments(&report.adjustments))}
                }
            </div>
            <div class="column">
                if !report.hardest.is_empty() {
                    {card("report-hardest", t!("results-hardest"), Html::default(), list(report.hardest.clone()))}
                }
                {card("", t!("results-questions"), Html::default(), all)}
            </div>
        </>
    }
}

fn own_answers(Page { client, .. }: &Page, id: &MatchId) -> Html {
    let path = format!("results/{id}/mine");
    let draw = {
        let client = client.clone();
        move |own: Rc<PlayerAnswers>| {
            html! {
                <div class="card">
                    <div class="report-line">{players::summary(&own.player)}</div>
                    <AnswerList client={client.clone()} answers={own.clone()} />
                </div>
            }
        }
    };
    html! { <Fetch<PlayerAnswers> key={path.clone()} client={client.clone()} path={path.clone()} {draw} /> }
}
