use yew::prelude::*;

use super::Icon;

/// A titled part of a screen, which is a landmark by that title. `aside` goes beside the title.
pub fn card(class: &'static str, title: String, aside: Html, body: Html) -> Html {
    html! {
        <section class={classes!("card", class)} aria-label={title.clone()}>
            <header class="card-head"><h2>{title}</h2>{aside}</header>
            {body}
        </section>
    }
}

/// What a list says when it has nothing.
pub fn empty(icon: Icon, text: String) -> Html {
    html! { <p class="empty">{icon.draw()}<span>{text}</span></p> }
}

/// A short label. `tone` is empty, `good`, `warm`, `bad` or `accent`.
pub fn tag(tone: &'static str, text: String) -> Html {
    html! { <span class={classes!("tag", tone)}>{text}</span> }
}

/// A few short facts in a line.
pub fn facts(facts: &[String]) -> Html {
    let facts: Html = facts.iter().map(|fact| html! { <span>{fact.clone()}</span> }).collect();
    html! { <span class="facts">{facts}</span> }
}
