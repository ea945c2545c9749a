//! The newest claims, with each vote as it is cast. They stay up with their verdicts.

use parlor_shared::protocol::SeatRow;
use parlor_words::{Claim, Move, Placed, Verdict};
use yew::prelude::*;

use super::{direction_name, name};
use crate::games::ScreenProps;
use crate::t;
use crate::widgets::{Button, Icon, player, tag};

pub fn draw(props: &ScreenProps, placed: &Placed) -> Html {
    placed.claims.iter().map(|claim| card(props, placed, claim)).collect()
}

fn card(props: &ScreenProps, placed: &Placed, claim: &Claim) -> Html {
    let word = claim.run.word.as_str();
    let direction = claim.run.direction;
    let open = claim.verdict.is_none() && !props.is_over();
    let own_vote_due = open
        && props.is_live()
        && props.my_seat().is_some_and(|seat| seat != placed.seat && claim.vote_of(seat).is_none());
    let vote = |accept| props.plays(&Move::Vote { word: direction, accept });
    let voters = props.rows().filter(|row| row.seat != placed.seat);
    let voters = voters.filter(|row| open || claim.vote_of(row.seat).is_some());
    let way = direction_name(direction);
    html! {
        <section
            class={classes!("words-claim", open.then_some("open"))}
            aria-label={t!("words-vote-on", word = word, direction = way.as_str())}
        >
            <header>
                <p>{t!("words-claimed-by", name = name(props, placed.seat), direction = way)}</p>
                {verdict(claim, open)}
            </header>
            <p class="words-word" style={format!("--length:{}", word.len())} role="img" aria-label={word.to_owned()}>
                {for word.chars().map(|letter| html! { <span>{letter}</span> })}
            </p>
            if own_vote_due {
                <div class="words-actions">
                    {Button::new(t!("words-reject"))
                        .icon(Icon::CLOSE)
                        .named(t!("words-reject-word", word = word))
                        .on(vote(false))}
                    {Button::new(t!("words-accept"))
                        .icon(Icon::CHECK)
                        .named(t!("words-accept-word", word = word))
                        .primary()
                        .on(vote(true))}
                </div>
            }
            <ul class="words-votes">
                {for voters.map(|row| voter(row, claim.vote_of(row.seat)))}
            </ul>
        </section>
    }
}

fn verdict(claim: &Claim, open: bool) -> Html {
    let points = claim.run.word.len();
    match claim.verdict {
        None if open => tag("accent", t!("words-worth", points = points)),
        None => tag("", t!("words-undecided")),
        Some(Verdict::Accepted) => tag("good", t!("words-accepted", points = points)),
        Some(Verdict::Rejected) => tag("bad", t!("words-rejected")),
        Some(Verdict::Expired) => tag("bad", t!("words-expired")),
    }
}

fn voter(row: &SeatRow, vote: Option<bool>) -> Html {
    let (class, icon, text) = match vote {
        Some(true) => ("for", Icon::CHECK, t!("words-vote-for")),
        Some(false) => ("against", Icon::CLOSE, t!("words-vote-against")),
        None => ("due", Icon::CLOCK, t!("words-vote-due")),
    };
    html! {
        <li {class}>
            {player(&row.name)}
            <span role="img" aria-label={text.clone()} title={text}>{icon.draw()}</span>
        </li>
    }
}
