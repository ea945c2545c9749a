use parlor_shared::protocol::SeatRow;
use parlor_words::Detail;
use yew::prelude::*;

use crate::games::ScreenProps;
use crate::t;
use crate::widgets::avatar;

/// Whether one more pass ends the match.
pub fn is_last_chance(props: &ScreenProps, passes: usize) -> bool {
    passes + 1 == props.current.table.total
}

/// Who has passed in a row, and what that leads to.
pub fn draw(props: &ScreenProps, passes: usize, placing: bool) -> Html {
    let players = props.current.table.total;
    let last_chance = is_last_chance(props, passes);
    let slot = |row: &SeatRow| {
        let passed = ScreenProps::detail::<Detail>(row).is_some_and(|detail| detail.passed);
        html! { <span class="words-slot">{passed.then(|| avatar(&row.name))}</span> }
    };
    let consequence = match (last_chance, placing) {
        (true, true) => t!("words-your-pass-ends"),
        (true, false) => t!("words-next-pass-ends"),
        (false, _) => t!("words-passes-end"),
    };
    html! {
        <div class={classes!("words-passes", last_chance.then_some("last-chance"))}>
            <span class="words-slots" aria-hidden="true">{for props.rows().map(slot)}</span>
            <p><b>{t!("words-passes", passes = passes, players = players)}</b>{" "}{consequence}</p>
        </div>
    }
}
