use parlor_quiz::{Decimal, Move, Refusal};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::games::ScreenProps;
use crate::t;
use crate::widgets::{Button, Icon, on_submit};

const PLUS_MINUS: Icon = Icon("M12 4v10M7 9h10M7 19h10");

#[derive(PartialEq, Properties)]
pub struct AnswerFormProps {
    pub screen: ScreenProps,
    pub unit: Option<String>,
}

#[component]
pub fn AnswerForm(AnswerFormProps { screen, unit }: &AnswerFormProps) -> Html {
    let field = use_node_ref();
    use_effect_with(field.clone(), |field| {
        // Whoever is in the middle of a chat line keeps their place.
        if !crate::browser::is_typing() {
            with_field(field, |field| drop(field.focus()));
        }
    });

    let (screen, typed) = (screen.clone(), field.clone());
    let onsubmit = on_submit(move || {
        with_field(&typed, |field| match field.value().parse::<Decimal>() {
            Ok(answer) => screen.play(&Move::Answer(answer.to_string())),
            Err(error) => screen.refuse(&Refusal::from(error)),
        });
    });
    // The number pad of an iPhone has no minus.
    let signed = field.clone();
    let flip_sign = Callback::from(move |_| {
        with_field(&signed, |field| {
            field.set_value(&negated(&field.value()));
            drop(field.focus());
        });
    });
    html! {
        <form class="quiz-form" {onsubmit}>
            <label for="quiz-answer">{t!("quiz-your-answer")}</label>
            <div class="quiz-entry">
                {Button::icon_only(PLUS_MINUS, t!("quiz-flip-sign")).on(flip_sign)}
                <input
                    id="quiz-answer"
                    ref={field}
                    inputmode="decimal"
                    enterkeyhint="send"
                    autocomplete="off"
                    dir="ltr"
                />
                <span class="quiz-unit">{unit.clone()}</span>
            </div>
            {Button::new(t!("quiz-answer")).primary().class("large").submit()}
        </form>
    }
}

fn with_field(field: &NodeRef, act: impl FnOnce(HtmlInputElement)) {
    if let Some(field) = field.cast() {
        act(field);
    }
}

fn negated(typed: &str) -> String {
    let typed = typed.trim().trim_start_matches('+');
    typed.strip_prefix(['-', '−']).map_or_else(|| format!("-{typed}"), str::to_owned)
}
