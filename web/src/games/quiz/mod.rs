//! The quiz's screen: a question with its answer field, then the reveal.

mod answer_form;
mod figure;
mod guesses;
mod number_line;
mod reveal;

use parlor_quiz::{Command, Phase, Prompt, SeatView, View};
use yew::prelude::*;

use self::answer_form::AnswerForm;
use self::figure::figure;
use super::ScreenProps;
use crate::t;
use crate::widgets::{Button, Icon};

/// A longer question is set smaller, to leave room for a phone's keyboard.
const LONG_QUESTION_CHARS: usize = 90;

pub fn screen(props: ScreenProps) -> Html {
    html! { <Quiz ..props /> }
}

#[component]
fn Quiz(props: &ScreenProps) -> Html {
    let last_shown = use_mut_ref(|| 0);
    let Some(View { rounds, prompt, phase, reveal, .. }) = props.view() else {
        return Html::default();
    };
    if phase == Phase::Graded {
        *last_shown.borrow_mut() = prompt.number;
    }
    // With no pause between questions, a reveal has had no moment of its own.
    let missed = reveal.as_ref().filter(|reveal| reveal.prompt.number > *last_shown.borrow());
    let long = prompt.text.chars().count() > LONG_QUESTION_CHARS;
    html! {
        <div class={classes!("quiz", (phase == Phase::Graded).then_some("graded"))}>
            <header class="quiz-question" aria-live="polite">
                <p class="eyebrow">{t!("quiz-progress", number = prompt.number, rounds = rounds)}</p>
                <h2 class={classes!(long.then_some("long"))} dir="auto">{&prompt.text}</h2>
            </header>
            {match (phase, &reveal) {
                (Phase::Open, _) => open_question(props, &prompt),
                (Phase::Graded, Some(reveal)) => reveal::draw(props, reveal, skip_button(props)),
                _ => html! { <p class="quiz-note">{t!("quiz-abandoned")}</p> },
            }}
            if let Some(reveal) = missed {
                <section class="quiz-previous">
                    <p class="eyebrow">{t!("quiz-previous")}</p>
                    <h3 dir="auto">{&reveal.prompt.text}</h3>
                    {reveal::draw(props, reveal, Html::default())}
                </section>
            }
        </div>
    }
}

fn open_question(props: &ScreenProps, prompt: &Prompt) -> Html {
    let own_answer = props.seat_view::<SeatView>().and_then(|view| view.answer);
    let players = props.current.remaining;
    let answered = players.saturating_sub(props.current.awaited);
    html! {
        <div class="quiz-open">
            if let Some(answer) = own_answer {
                <p class="quiz-locked" role="status">
                    <span>{Icon::CHECK.draw()}{t!("quiz-locked")}</span>
                    {figure(&answer, prompt.unit.as_deref())}
                </p>
            } else if props.is_awaited() {
                // Each question gets an empty field.
                <AnswerForm key={prompt.number} screen={props.clone()} unit={prompt.unit.clone()} />
            }
            <p class="quiz-answered" style={format!("--done:{answered};--of:{players}")}>
                {t!("quiz-answered-count", answered = answered, players = players)}
            </p>
        </div>
    }
}

fn skip_button(props: &ScreenProps) -> Html {
    html! {
        if props.is_host && !props.is_over() {
            {Button::new(t!("quiz-skip")).primary().icon(Icon::FORWARD).on(props.commands(Command::Skip.name()))}
        }
    }
}
