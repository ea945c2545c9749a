//! The dialog that gives points to one row of the standings, or takes them.

use parlor_shared::limits::{ADJUSTED_POINTS, ADJUSTMENT_REASON_CHARS};
use parlor_shared::protocol::{EveningError, EveningRequest, Refusal, StandingRow};
use yew::prelude::*;

use super::named;
use crate::i18n::WORDS;
use crate::screens::Page;
use crate::screens::evening::standings::leg_name;
use crate::t;
use crate::widgets::{Button, Dialog, Icon, bind, field, select};

#[derive(PartialEq, Properties)]
pub struct AdjustProps {
    pub page: Page,
    pub row: StandingRow,
    pub close: Callback<()>,
}

#[component]
pub fn Adjust(AdjustProps { page, row, close }: &AdjustProps) -> Html {
    let leg = use_state(|| row.totals.iter().rposition(Option::is_some).unwrap_or_default());
    let points = use_state(String::new);
    let reason = use_state(String::new);
    // The page's own alert would lie behind the dialog.
    let refusal = use_state(|| None::<Refusal>);
    let is_sending = use_mut_ref(|| false);

    let sends = |sign: f64| {
        let typed = points.trim().parse::<f64>().ok().filter(|it| it.is_finite() && *it > 0.0);
        let request = typed.map(|points| EveningRequest::Adjust {
            leg: *leg,
            entrant: row.id,
            points: sign * points,
            reason: reason.to_string(),
        });
        let (close, refusal, is_sending) = (close.clone(), refusal.setter(), is_sending.clone());
        page.client.on_click(move |client| {
            let Some(request) = request.clone() else {
                let error = EveningError::PointsOutOfRange { max: ADJUSTED_POINTS };
                return refusal.set(Some(error.into()));
            };
            // A second tap would give the points twice.
            if is_sending.replace(true) {
                return;
            }
            let (close, refusal, is_sending) = (close.clone(), refusal.clone(), is_sending.clone());
            client.ask(request, move |_, result| match result {
                Ok(_) => close.emit(()),
                Err(refused) => {
                    is_sending.replace(false);
                    refusal.set(Some(refused));
                }
            });
        })
    };
    let legs = played_legs(page, row);
    let setter = leg.setter();
    let pick_leg = Callback::from(move |picked: String| setter.set(picked.parse().unwrap_or(0)));
    let title = named(&t!("standings-adjust"), &row.name);
    html! {
        <Dialog label={title.clone()} on_escape={close.reform(|_| ())}>
            <div class="confirm">
                <h2>{title}</h2>
                if row.totals.len() > 1 {
                    {field("adjust-leg", t!("standings-adjust-leg"), select("adjust-leg", legs, &leg.to_string(), pick_leg))}
                }
                {field("adjust-points", t!("standings-adjust-points"), html! {
                    <input id="adjust-points" type="number" min="0" step="any" value={points.to_string()} oninput={bind(&points)} />
                })}
                {field("adjust-reason", t!("standings-adjust-reason"), html! {
                    <input id="adjust-reason" maxlength={ADJUSTMENT_REASON_CHARS.to_string()} value={reason.to_string()} oninput={bind(&reason)} />
                })}
                if let Some(refusal) = &*refusal {
                    <p class="alert" role="alert">{Icon::ALERT.draw()}{WORDS.refusal(refusal, &())}</p>
                }
                <div class="button-row">
                    {Button::new(t!("standings-give")).primary().on(sends(1.0))}
                    {Button::new(t!("standings-take")).on(sends(-1.0))}
                    {Button::new(t!("cancel")).class("quiet").on(close.reform(|_| ()))}
                </div>
            </div>
        </Dialog>
    }
}

/// The index and the name of each leg that the row has a total in.
fn played_legs(Page { state, .. }: &Page, row: &StandingRow) -> Vec<(String, String)> {
    let legs = state.mirror.room().map_or(&[][..], |room| &room.evening.legs);
    let played = legs.iter().zip(&row.totals).enumerate().filter(|(_, (_, total))| total.is_some());
    let choice = |(index, (leg, _)): (usize, _)| {
        (index.to_string(), t!("line-up-numbered", number = index + 1, game = leg_name(state, leg)))
    };
    played.map(choice).collect()
}
