//! The quiz on a projector. It has the public view alone, so it cannot show a secret.

use gloo_timers::callback::Timeout;
use parlor_quiz::{Phase, Reveal, View};
use parlor_shared::question::QuestionKind;
use yew::prelude::*;

use super::shrink_to_fit::ShrinkToFit;
use super::{adjustments, choice, leaders, picture, question, reveal};
use crate::browser::music::tunes;
use crate::games::ScreenProps;
use crate::games::projector::{self, Moment, clock};
use crate::t;

const LEADERS: usize = 8;
const LEADERS_UNDER_PICTURE: usize = 4;
const ADJUSTMENTS: usize = 2;
/// The last question ends the match as it is graded, and its reveal stays this long.
const LAST_REVEAL_MS: u32 = 7000;

pub fn draw(props: ScreenProps) -> Html {
    html! { <BigScreen ..props /> }
}

#[component]
fn BigScreen(props: &ScreenProps) -> Html {
    // The number of the last question whose reveal was shown. A screen that opens after the end
    // shows none.
    let shown = use_mut_ref(|| if props.is_over() { usize::MAX } else { 0 });
    let redraw = use_force_update();
    let after_timeout = shown.clone();
    use_effect_with(props.is_over(), move |is_over| {
        let timeout = is_over.then(|| {
            Timeout::new(LAST_REVEAL_MS, move || {
                *after_timeout.borrow_mut() = usize::MAX;
                redraw.force_update();
            })
        });
        move || drop(timeout)
    });

    let view = props.view::<View>();
    picture::use_next_picture(props, view.as_ref());
    let Some(view) = view else { return Html::default() };
    let current = view.reveal.as_ref().filter(|_| view.phase == Phase::Graded);
    if current.is_some() && !props.is_over() {
        *shown.borrow_mut() = view.prompt.number;
    }
    let owed = view.reveal.as_ref().filter(|reveal| reveal.prompt.number > *shown.borrow());
    let (scene, tune) = match current {
        Some(reveal) if !props.is_over() || owed.is_some() => {
            (graded(props, &view, reveal), Some(&tunes::ANSWER))
        }
        _ if props.is_over() => (projector::podium(props, projector::points), None),
        _ => (open(props, &view, owed), Some(&tunes::STEP)),
    };
    html! {
        <div class="quiz-big" aria-live="polite">
            {scene}
            {adjustments::draw(props, &view, ADJUSTMENTS)}
            {projector::sound(tune.map(|tune| Moment { number: view.prompt.number, tune }))}
            {projector::fanfare(props, tune.is_none())}
        </div>
    }
}

/// `missed` is the previous question's reveal, if there was no pause to show it in.
fn open(props: &ScreenProps, view: &View, missed: Option<&Reveal>) -> Html {
    let previous = missed.filter(|missed| missed.prompt.kind != QuestionKind::Poll).map(|missed| {
        html! {
            <p class="quiz-note">
                {t!("quiz-previous-answer")}{" "}<b>{reveal::answer(missed)}</b>{" · "}
                {reveal::verdict(props, missed)}
            </p>
        }
    });
    let prompt = &view.prompt;
    let (answer_count, _) = question::answer_count(props, view);
    let has_choices = !prompt.choices.is_empty();
    let class = classes!(
        "quiz-asking",
        has_choices.then_some("with-choices"),
        prompt.picture.is_some().then_some("with-picture")
    );
    html! {
        <section key={props.current.turn} {class} style={format!("--pairs:{}", prompt.choices.len().div_ceil(2))}>
            <ShrinkToFit class="quiz-card">
                <header style={question::size_style(&prompt.text)}>
                    {question::caption(view)}
                    <h2 dir="auto">{&prompt.text}</h2>
                    if let Some(unit) = &prompt.unit {
                        <p class="quiz-in-unit">{t!("quiz-in-unit", unit = unit.as_str())}</p>
                    }
                    if prompt.kind == QuestionKind::Text { <p class="quiz-hint">{t!("quiz-hint-text")}</p> }
                    {question::hint(view)}
                    {question::dropped(view).or(previous)}
                </header>
            </ShrinkToFit>
            {prompt.picture.as_ref().map(|it| picture::draw(&props.client, it))}
            if has_choices {
                <ShrinkToFit class="quiz-tiles">{choice::list(prompt, &prompt.choices)}</ShrinkToFit>
            }
            <footer aria-live="off">
                {clock(props)}
                {question::answered(props, view)}
                <strong aria-hidden="true">{answer_count}</strong>
            </footer>
        </section>
    }
}

fn graded(props: &ScreenProps, view: &View, reveal: &Reveal) -> Html {
    let picture = reveal.prompt.picture.as_ref().map(|it| picture::draw(&props.client, it));
    let leaders = if picture.is_some() { LEADERS_UNDER_PICTURE } else { LEADERS };
    html! {
        <section key={props.current.turn} class="quiz-revealing">
            <header style={question::size_style(&view.prompt.text)}>
                <div>
                    {question::caption(view)}
                    <h2 dir="auto">{&view.prompt.text}</h2>
                </div>
                {reveal::marking_note(view)}
                <div aria-live="off">{clock(props)}</div>
            </header>
            <ShrinkToFit class="quiz-solution">
                {reveal::table(props, reveal, None)}
                {reveal::explanation(reveal)}
            </ShrinkToFit>
            <div class="quiz-beside">{picture}{leaders::draw(props, view, leaders)}</div>
        </section>
    }
}
