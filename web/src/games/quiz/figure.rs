use yew::prelude::*;

/// Four digits may be a year, which is never grouped.
const UNGROUPED_DIGITS: usize = 4;

/// A number with its thousands set apart. The gaps are style alone, so it is read out and copied
/// as one number.
pub fn figure(number: &dyn ToString, unit: Option<&str>) -> Html {
    let plain = number.to_string();
    html! {
        <span class="quiz-figure" dir="ltr">
            {for groups(&plain).into_iter().map(|group| html! { <span>{group}</span> })}
            if let Some(unit) = unit { <small>{" "}{unit}</small> }
        </span>
    }
}

/// The same, for use in a sentence.
pub fn spaced(number: &dyn ToString) -> String {
    groups(&number.to_string()).join("\u{202F}")
}

fn groups(plain: &str) -> Vec<&str> {
    let sign = usize::from(plain.starts_with('-'));
    let point = plain.find('.').unwrap_or(plain.len());
    let is_cut = |at: &usize| point - sign > UNGROUPED_DIGITS && (point - at).is_multiple_of(3);
    let ends = (sign + 1..point).filter(is_cut).chain([plain.len()]);
    ends.scan(0, |start, end| plain.get(std::mem::replace(start, end)..end)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thousands_are_set_apart_but_years_are_not() {
        assert_eq!(groups("-1989.25"), ["-1989.25"]);
        assert_eq!(groups("-384000"), ["-384", "000"]);
        assert_eq!(groups("2598960.1234"), ["2", "598", "960.1234"]);
    }
}
