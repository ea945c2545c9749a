//! The fields of the room's form.

use std::ops::RangeInclusive;

use parlor_shared::game::{OptionKind, OptionSpec, StartRule};
use parlor_shared::protocol::{Grace, Staging, Turns};
use serde::Serialize;
use yew::prelude::*;

use super::{Draft, fresh};
use crate::i18n::{self, WORDS};
use crate::screens::Page;
use crate::screens::catalogue::GameSearch;
use crate::t;
use crate::widgets::{checkbox, field, on_text, select};

const START_RULES: [(&str, StartRule); 3] = [
    ("when_full", StartRule::WhenFull),
    ("any_time", StartRule::AnyTime),
    ("automatic", StartRule::Automatic),
];

const GRACES: [(&str, Grace); 3] =
    [("none", Grace::None), ("two_minutes", Grace::TwoMinutes), ("whole_match", Grace::WholeMatch)];

/// Draws fields that edit the draft.
pub struct Editor {
    pub draft: UseStateHandle<Draft>,
}

impl Editor {
    /// Choosing another game resets the form to its defaults. Only these are kept: the occasion,
    /// whether the room is public, a grace time that the host picked, and whether the host presents.
    pub fn game(&self, page: &Page) -> Html {
        let choices = page.state.game_choices();
        let state = page.state.clone();
        let pick = self.edit(move |draft, id| {
            if let Some(game) = state.mirror.game(&id.as_str().into()) {
                let mut defaults = fresh(&game.manifest, &state);
                if let Some(occasion) = draft.occasion {
                    defaults = occasion.set_up(defaults);
                }
                *draft = Draft {
                    public: draft.public,
                    grace: draft.grace.after_switch(&draft.game, &game.manifest, &state.policy()),
                    staging: Staging { presenter: draft.staging.presenter, ..defaults.staging },
                    ..defaults
                };
            }
        });
        html! {
            <>
                {field("game", t!("game"), select("game", choices, &self.draft.game.id.0, pick.clone()))}
                <GameSearch page={page.clone()} {pick} />
            </>
        }
    }

    pub fn seats(&self) -> Html {
        let draft = &*self.draft;
        let most = Turns::most_seats(draft.needed_turns(), &draft.game);
        let range = draft.game.fewest_seats().into()..=most.into();
        let set_seats = self.edit(|draft, typed| draft.seats = typed);
        field("seats", t!("seats"), number("seats", &draft.seats, range, None, set_seats))
    }

    pub fn turns(&self) -> Html {
        let draft = &*self.draft;
        let offered = Turns::offered_for(&draft.game);
        let code = |turns: &Turns| (*turns as u8).to_string();
        let off = draft.turns.is_none().then(|| (String::new(), t!("taking-turns-off")));
        let ways = offered.iter().map(|it| (code(it), WORDS.coded("evening-turns", it, &())));
        let chosen = draft.turns.as_ref().map(code).unwrap_or_default();
        let set = self.edit(move |draft, picked| {
            draft.turns = offered.iter().copied().find(|it| code(it) == picked);
        });
        let choices = off.into_iter().chain(ways).collect();
        html! {
            <>
                {field("turns", t!("taking-turns"), select("turns", choices, &chosen, set))}
                <p class="hint">{t!("taking-turns-hint", max = draft.game.max_players)}</p>
            </>
        }
    }

    pub fn room(&self) -> Html {
        let draft = &*self.draft;
        let rule =
            self.one_of("start-rule", &START_RULES, draft.start_rule, |it| &mut it.start_rule);
        let grace = self.one_of("grace", &GRACES, draft.grace, |it| &mut it.grace);
        let set_private = self.edit(|draft, private| draft.public = private != "true");
        html! {
            <div class="fields">
                {field("start-rule", t!("start-rule"), rule)}
                <p class="hint beside">{WORDS.coded("start-hint", &draft.start_rule, &())}</p>
                {field("grace", t!("grace"), grace)}
                <p class="hint beside">{t!("grace-hint")}</p>
                {toggle(t!("private-room"), !draft.public, set_private)}
            </div>
        }
    }

    pub fn staging(&self) -> Html {
        let switch = |label, part: fn(&mut Staging) -> &mut bool| {
            let set = self.edit(move |draft, on| *part(&mut draft.staging) = on == "true");
            toggle(label, *part(&mut { self.draft.staging }), set)
        };
        html! {
            <div class="fields staging">
                {switch(t!("staging-presenter"), |it| &mut it.presenter)}
                <p class="hint">{t!("staging-presenter-hint")}</p>
                if self.draft.game.latecomers { {switch(t!("staging-latecomers"), |it| &mut it.latecomers)} }
                if self.draft.game.top_five { {switch(t!("staging-top-five"), |it| &mut it.top_five)} }
            </div>
        }
    }

    pub fn options(&self) -> Html {
        let options = self.draft.game.options.iter().zip(&self.draft.options).enumerate();
        let fields = options.map(|(index, (spec, typed))| self.option(index, spec, typed));
        html! { <div class="fields">{for fields}</div> }
    }

    fn option(&self, index: usize, spec: &OptionSpec, typed: &str) -> Html {
        let game = &self.draft.game;
        let id = format!("option-{index}");
        let label = i18n::option_label(game, spec);
        let set = self.edit(move |draft, typed| {
            if let Some(option) = draft.options.get_mut(index) {
                *option = typed;
            }
        });
        let (min, max) = spec.kind.range().unwrap_or_default();
        let range = min..=max;
        let control = match &spec.kind {
            OptionKind::Toggle { .. } => return toggle(label, typed == "true", set),
            OptionKind::Number { .. } => number(&id, typed, range, None, set),
            OptionKind::Seconds { .. } => number(&id, typed, range, Some(t!("seconds-hint")), set),
            OptionKind::Choice { choices, .. } => {
                let choices =
                    choices.iter().map(|it| (it.value.clone(), i18n::choice_label(game, spec, it)));
                select(&id, choices.collect(), typed, set)
            }
        };
        field(&id, label, control)
    }

    /// A select for a part of the draft that is an enum. Its choices are worded by `ID-CODE`.
    fn one_of<T: Copy + PartialEq + Serialize>(
        &self,
        id: &str,
        choices: &'static [(&str, T)],
        chosen: T,
        part: fn(&mut Draft) -> &mut T,
    ) -> Html {
        let labelled = choices.iter().map(|(code, it)| ((*code).into(), WORDS.coded(id, it, &())));
        let chosen = choices.iter().find(|(_, it)| *it == chosen).map_or("", |(code, _)| code);
        let set = self.edit(move |draft, picked| {
            if let Some((_, it)) = choices.iter().find(|(code, _)| *code == picked) {
                *part(draft) = *it;
            }
        });
        select(id, labelled.collect(), chosen, set)
    }

    fn edit(&self, change: impl Fn(&mut Draft, String) + 'static) -> Callback<String> {
        let handle = self.draft.clone();
        Callback::from(move |typed| {
            let mut draft = Draft::clone(&handle);
            change(&mut draft, typed);
            handle.set(draft);
        })
    }
}

fn toggle(label: String, on: bool, set: Callback<String>) -> Html {
    checkbox(label, on, set.reform(|on: bool| on.to_string()))
}

fn number(
    id: &str,
    typed: &str,
    range: RangeInclusive<i64>,
    hint: Option<String>,
    set: Callback<String>,
) -> Html {
    let (min, max) = range.into_inner();
    let hint_id = format!("{id}-hint");
    html! {
        <>
            <input
                id={id.to_owned()}
                type="number"
                inputmode={(min >= 0).then_some("numeric")}
                min={min.to_string()}
                max={max.to_string()}
                aria-describedby={hint_id.clone()}
                value={typed.to_owned()}
                oninput={on_text(set)}
            />
            <small id={hint_id}>{hint.unwrap_or_else(|| t!("range-hint", min = min, max = max))}</small>
        </>
    }
}
