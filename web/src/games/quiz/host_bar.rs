//! The host's commands. Each button keeps its place and its meaning, so that a press which comes
//! just as the quiz moves on does not do something else.

use parlor_quiz::Command;
use yew::prelude::*;

use crate::browser;
use crate::games::ScreenProps;
use crate::t;
use crate::widgets::{Button, Icon, checkbox};

#[derive(PartialEq, Properties)]
pub struct HostBarProps {
    pub screen: ScreenProps,
    /// Of the current question.
    pub number: usize,
    pub is_last: bool,
    pub is_open: bool,
    pub by_hand: bool,
}

#[component]
pub fn HostBar(props: &HostBarProps) -> Html {
    let &HostBarProps { ref screen, number, is_last, is_open, by_hand } = props;
    // A command that cannot be undone, and the question during which it was pressed.
    let pressed = use_state(|| None::<(Command, usize)>);
    let to_confirm = pressed.filter(|&(command, at)| command == Command::End || at == number);
    let to_confirm = to_confirm.map(|(command, _)| command);
    let (opener, confirm) = (use_mut_ref(|| None), use_node_ref());
    use_effect_with((to_confirm, confirm.clone()), |(_, confirm)| browser::focus(confirm.cast()));

    let asks = |command| {
        let (pressed, opener) = (pressed.setter(), opener.clone());
        Callback::from(move |_| {
            *opener.borrow_mut() = browser::focused();
            pressed.set(Some((command, number)));
        })
    };
    let (close, opener) = (pressed.setter(), opener.clone());
    let cancel = Callback::from(move |_: MouseEvent| {
        close.set(None);
        browser::focus(opener.take());
    });
    let confirmation = to_confirm.map(|command| {
        let (question, yes) = match command {
            Command::End => (t!("quiz-end-sure"), t!("quiz-end-yes")),
            _ => (t!("quiz-drop-sure", number = number), t!("quiz-drop-yes")),
        };
        let (send, close) = (screen.commands(command.name()), cancel.clone());
        let confirmed = Callback::from(move |click: MouseEvent| {
            send.emit(click.clone());
            close.emit(click);
        });
        html! {
            <div class="quiz-sure" role="group" aria-labelledby="quiz-sure" tabindex="-1" ref={confirm}>
                <p id="quiz-sure">{question}</p>
                <div class="button-row">
                    {Button::new(yes).class("danger").on(confirmed)}
                    {Button::new(t!("quiz-carry-on")).on(cancel)}
                </div>
            </div>
        }
    });
    let paced = screen.clone();
    let set_pace = Callback::from(move |by_hand| {
        paced.command(if by_hand { Command::ByHand } else { Command::Automatic }.name());
    });
    html! {
        <div class="quiz-host" role="group" aria-label={t!("quiz-host")}>
            <div class="button-row">
                {Button::new(t!("quiz-grade"))
                    .icon(Icon::CHECK)
                    .disabled(!is_open)
                    .on(screen.commands(Command::Grade.name()))}
                {Button::new(if is_last { t!("quiz-finish") } else { t!("quiz-skip") })
                    .icon(Icon::FORWARD)
                    .class(if is_open { "" } else { "primary" })
                    .disabled(is_open)
                    .on(screen.commands(Command::Skip.name()))}
            </div>
            <div class="button-row">
                {Button::new(t!("quiz-drop")).class("small quiet").on(asks(Command::Drop))}
                {Button::new(t!("quiz-end")).class("small quiet").on(asks(Command::End))}
            </div>
            {confirmation.unwrap_or_default()}
            {checkbox(t!("quiz-by-hand"), by_hand, set_pace)}
        </div>
    }
}
