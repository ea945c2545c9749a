//! The end of a match: who won, and the podium.

use parlor_shared::protocol::SeatRow;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::score;
use crate::games::{ScreenProps, headline, ranked};
use crate::state::Panel;
use crate::widgets::{Button, Icon, bot_tag, player};
use crate::{browser, t};

const STEPS: usize = 3;

/// Nothing while the match runs.
pub fn result(props: &ScreenProps) -> Html {
    result_with(props, Html::default())
}

/// [`result`], with what to do `next` under its headline.
pub fn result_with(props: &ScreenProps, next: Html) -> Html {
    let Some(count) = props.current.winners else { return Html::default() };
    let best = ranked(props.rows()).into_iter().take(STEPS);
    let is_draw = props.current.draw;
    let own = props.my_row().map(|row| match row.won {
        true if is_draw => t!("result-you-drew"),
        true => t!("result-you-won", count = count),
        false => t!("result-your-place", rank = row.rank, players = props.current.table.total),
    });
    let is_listed = !props.client.state().mirror.lacks_game(&props.current.game.id);
    html! {
        <Frame label={t!("result-title")}>
            <div>
                <p class="eyebrow">{t!("result-over")}</p>
                <h2>{headline(props)}</h2>
                <p>{own}</p>
                {next}
                if props.seat.is_some() && !props.is_replay && props.client.has_account() && is_listed {
                    {Button::new(t!("rate-open"))
                        .icon(Icon::STAR)
                        .class("quiet small")
                        .on(props.client.toggles(Panel::Game(props.current.game.id.clone())))}
                }
            </div>
            <ol class="podium">{for best.map(|row| step(row, row.won && !is_draw))}</ol>
        </Frame>
    }
}

#[derive(PartialEq, Properties)]
pub struct FrameProps {
    pub label: String,
    pub children: Html,
}

/// Takes the keyboard's focus if that went with the game's controls, so that *Play again* is next.
#[component]
pub fn Frame(FrameProps { label, children }: &FrameProps) -> Html {
    let frame = use_node_ref();
    use_effect_with(frame.clone(), |frame| {
        let is_lost = |it: HtmlElement| it.matches("body, .room .stage *").unwrap_or(false);
        browser::focus(frame.cast().filter(|_| browser::focused().is_none_or(is_lost)));
    });
    html! {
        <section ref={frame} class="card felt result" tabindex="-1" aria-label={label.clone()}>
            {children.clone()}
        </section>
    }
}

fn step(row: &SeatRow, has_won: bool) -> Html {
    html! {
        <li style={format!("--rank:{}", row.rank.min(STEPS))} class={classes!(has_won.then_some("won"))}>
            if has_won { {Icon::CROWN.draw()} }
            {player(&row.name)}
            {bot_tag(row.bot)}
            <span class="step">
                <strong>{score(row)}</strong>
                <small>{if row.left { t!("seat-left") } else { t!("result-rank", rank = row.rank) }}</small>
            </span>
        </li>
    }
}
