//! Turns codes into sentences, for the app's pages and the server's log alike.
//!
//! The words are Fluent messages, in `locales/LANGUAGE/*.ftl`. A code such as `room_full` is
//! looked up with its kind in front and with hyphens: `refusal-room-full`.

pub use fluent_bundle::FluentValue as Arg;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::{Expression, InlineExpression, PatternElement};
use serde::Serialize;
use serde_json::Value;

use crate::game::{GameId, Phrase, Seat};
use crate::protocol::{Notice, Refusal, SetError, SkipReason};

const USUAL_SENTENCE_BYTES: usize = 64;

/// Knows what seats and games are called.
pub trait Names {
    fn seat(&self, seat: Seat) -> Option<&str>;
    fn game(&self, id: &GameId) -> Option<&str>;

    /// A text of an uploaded game in the reader's language, if the game brings a translation.
    fn translation(&self, _game: &GameId, _text: &str) -> Option<&str> {
        None
    }
}

/// Knows no names.
impl Names for () {
    fn seat(&self, _: Seat) -> Option<&str> {
        None
    }

    fn game(&self, _: &GameId) -> Option<&str> {
        None
    }
}

/// A way to write numbers. It is a type because Fluent takes a formatter that can hold no data.
pub trait Numbers {
    fn write(number: f64) -> String;
}

/// All the words of one language.
pub struct Wording {
    bundle: FluentBundle<FluentResource>,
    write_number: fn(f64) -> String,
}

impl Wording {
    /// Reads the language's Fluent files. A broken entry is left out, and the rest still work.
    pub fn new<'a>(language: &str, files: impl IntoIterator<Item = &'a str>) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![language.parse().unwrap_or_default()]);
        // Isolation marks would end up in terminals, and in text that players copy.
        bundle.set_use_isolating(false);
        for file in files {
            let resource = FluentResource::try_new(file.to_owned());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(partial, _)| partial));
        }
        Self { bundle, write_number: |number| number.to_string() }
    }

    /// Without this, numbers are plain digits with a decimal point.
    pub fn with_numbers<N: Numbers>(mut self) -> Self {
        self.bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(N::write(number.value)),
            _ => None,
        }));
        Self { write_number: N::write, ..self }
    }

    pub fn number(&self, number: f64) -> String {
        (self.write_number)(number)
    }

    /// The message `id`, or `None` if this language has none.
    pub fn find(&self, id: &str, args: &[(&str, Arg<'_>)]) -> Option<String> {
        self.format(id, &args.iter().cloned().collect())
    }

    /// The message `id`. A missing one shows as its id, which is better than a blank.
    pub fn text(&self, id: &str, args: &[(&str, Arg<'_>)]) -> String {
        self.find(id, args).unwrap_or_else(|| id.to_owned())
    }

    /// A bundled game's name is in the catalogue; an uploaded game's is in its manifest.
    pub fn game_name(&self, id: &GameId, names: &dyn Names) -> String {
        let own = names.game(id).unwrap_or(&id.0);
        self.find(&format!("game-name-{id}"), &[])
            .unwrap_or_else(|| names.translation(id, own).unwrap_or(own).to_owned())
    }

    pub fn refusal(&self, refusal: &Refusal, names: &dyn Names) -> String {
        match refusal {
            Refusal::Game { game, reason } => self.game_phrase(game, "-refusal", reason, names),
            Refusal::Package(error) => self.phrase("package", error, names),
            Refusal::Evening(error) => self.phrase("evening-refusal", error, names),
            Refusal::Set(SetError::BadQuestion { number, fault }) => {
                let cause = self.phrase("question-fault", fault, names);
                self.text("set-bad-question", &[("number", number.into()), ("cause", cause.into())])
            }
            Refusal::Set(error) => self.coded("set", error, names),
            Refusal::Picture(error) => self.coded("picture", error, names),
            _ => self.coded("refusal", refusal, names),
        }
    }

    pub fn skip_reason(&self, reason: &SkipReason) -> String {
        match reason {
            SkipReason::Fault(fault) => self.coded("question-fault", fault, &()),
            SkipReason::Picture(error) => self.coded("picture", error, &()),
            _ => self.coded("set-skip", reason, &()),
        }
    }

    pub fn notice(&self, notice: &Notice, names: &dyn Names) -> String {
        self.coded("notice", notice, names)
    }

    pub fn event(&self, game: &GameId, event: &Phrase, names: &dyn Names) -> String {
        self.game_phrase(game, "-event", event, names)
    }

    /// The same sentence as [`Self::event`] gives, for the server's log, which words every event of
    /// every room. Most messages only have gaps for values, and need none of Fluent's resolver.
    pub fn logged_event(&self, game: &GameId, event: &Phrase, names: &dyn Names) -> String {
        self.fill_gaps(game, event, names).unwrap_or_else(|| self.event(game, event, names))
    }

    fn fill_gaps(&self, game: &GameId, event: &Phrase, names: &dyn Names) -> Option<String> {
        let params = event.params()?;
        let id = [&game.0, "-event-", &event.code().replace('_', "-")].concat();
        let mut text = String::with_capacity(USUAL_SENTENCE_BYTES);
        for element in &self.bundle.get_message(&id)?.value()?.elements {
            match element {
                PatternElement::TextElement { value } => text += value,
                PatternElement::Placeable {
                    expression: Expression::Inline(InlineExpression::VariableReference { id }),
                } => match self.arg(id.name, params.get(id.name)?, names) {
                    Arg::String(value) => text += &value,
                    Arg::Number(number) => text += &self.number(number.value),
                    _ => return None,
                },
                PatternElement::Placeable { .. } => return None,
            }
        }
        Some(text)
    }

    fn game_phrase(&self, game: &GameId, kind: &str, phrase: &Phrase, names: &dyn Names) -> String {
        match phrase.0.as_str().and_then(|sentence| names.translation(game, sentence)) {
            Some(translation) => translation.to_owned(),
            None => self.phrase(&[&game.0, kind].concat(), phrase, names),
        }
    }

    /// Words any enum by `KIND-CODE`.
    pub fn coded(&self, kind: &str, value: &impl Serialize, names: &dyn Names) -> String {
        self.phrase(kind, &Phrase::of_code(value), names)
    }

    fn phrase(&self, kind: &str, phrase: &Phrase, names: &dyn Names) -> String {
        let params = phrase.params().into_iter().flatten();
        let args: FluentArgs =
            params.map(|(key, value)| (key.as_str(), self.arg(key, value, names))).collect();
        let id = [kind, "-", &phrase.code().replace('_', "-")].concat();
        self.format(&id, &args).unwrap_or_else(|| match phrase.0.get(phrase.code()) {
            // What serde makes of a tuple variant.
            Some(value) if !value.is_object() => {
                format!("{}: {}", phrase.code().replace('_', " "), self.plain(value, ", "))
            }
            _ => unlisted(phrase, &args),
        })
    }

    fn format(&self, id: &str, args: &FluentArgs) -> Option<String> {
        let pattern = self.bundle.get_message(id)?.value()?;
        // A missing argument shows as its name, which is all that the errors would say.
        let mut text = String::with_capacity(USUAL_SENTENCE_BYTES);
        self.bundle.write_pattern(&mut text, pattern, Some(args), &mut Vec::new()).ok()?;
        Some(text)
    }

    fn arg<'a>(&self, key: &str, value: &'a Value, names: &'a dyn Names) -> Arg<'a> {
        let seat = || value.as_u64().and_then(|seat| u16::try_from(seat).ok());
        match (value, seat()) {
            (_, Some(seat)) if key == "seat" || key.ends_with("_seat") => {
                names.seat(Seat(seat)).map_or_else(|| self.unnamed(seat).into(), Arg::from)
            }
            (Value::String(id), _) if key == "game" => {
                self.game_name(&GameId(id.clone()), names).into()
            }
            // An exact number travels as a string, and gets the reader's decimal mark.
            (Value::String(exact), _)
                if matches!(key, "guess" | "answer")
                    && exact.chars().all(|c| c.is_ascii_digit() || "-.".contains(c)) =>
            {
                exact.replace('.', self.number(0.5).trim_matches(char::is_numeric)).into()
            }
            // A port is not a quantity, so its digits are not grouped.
            (Value::Number(port), _) if key == "port" => port.to_string().into(),
            (Value::Number(number), _) => rounded(number.as_f64().unwrap_or_default()).into(),
            (Value::String(text), _) => text.as_str().into(),
            _ => self.plain(value, ", ").into(),
        }
    }

    /// A value as running text. A list of pairs reads `Ada 2, Ben 1`.
    fn plain(&self, value: &Value, separator: &str) -> String {
        match value {
            Value::String(text) => text.clone(),
            Value::Number(number) => self.number(rounded(number.as_f64().unwrap_or_default())),
            Value::Array(items) => {
                let items: Vec<_> = items.iter().map(|item| self.plain(item, " ")).collect();
                items.join(separator)
            }
            other => other.to_string(),
        }
    }

    fn unnamed(&self, seat: u16) -> String {
        self.text("unnamed-seat", &[("number", (u32::from(seat) + 1).into())])
    }
}

/// A score or the like as it is shown: to two decimals at most.
pub fn rounded(number: f64) -> f64 {
    (number * 100.0).round() / 100.0
}

/// An uploaded game has no entries in the catalogue. It gives a sentence, or a code that is shown
/// with its parameters.
fn unlisted(phrase: &Phrase, args: &FluentArgs) -> String {
    let details: Vec<_> = args
        .iter()
        .filter(|(key, _)| *key != "seat")
        .map(|(key, value)| match value {
            FluentValue::Number(number) => format!("{key} {}", number.value),
            FluentValue::String(text) => format!("{key} {text}"),
            _ => key.to_owned(),
        })
        .collect();
    let action = match (args.get("seat"), phrase.code().replace('_', " ")) {
        (Some(FluentValue::String(name)), action) => format!("{name} {action}"),
        (_, action) => action,
    };
    match &phrase.0 {
        Value::String(sentence) if sentence.contains(' ') => sentence.clone(),
        Value::String(_) => action,
        other if phrase.params().is_none() => other.to_string(),
        _ if details.is_empty() => action,
        _ => format!("{action}: {}", details.join(", ")),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    struct Ada;

    impl Names for Ada {
        fn seat(&self, seat: Seat) -> Option<&str> {
            (seat == Seat(0)).then_some("Ada")
        }

        fn game(&self, _: &GameId) -> Option<&str> {
            None
        }
    }

    fn worded(game: &str, event: Value) -> String {
        let file = "unnamed-seat = Player { $number }\n\
                    duel-event-was-hit = { $seat } hit { $target_seat } for { $damage }.";
        Wording::new("en", [file]).event(&game.into(), &Phrase(event), &Ada)
    }

    #[test]
    fn seats_become_names_and_numbers_are_rounded() {
        let hit = json!({"was_hit": {"seat": 0, "target_seat": 6, "damage": 1.0 / 3.0}});
        assert_eq!(worded("duel", hit), "Ada hit Player 7 for 0.33.");
    }

    #[test]
    fn numbers_are_written_the_readers_way_but_a_port_is_not() {
        struct Marked;
        impl Numbers for Marked {
            fn write(number: f64) -> String {
                format!("<{number}>")
            }
        }
        let file = "own-event-told = { $port } { $scores } { $count ->\n [one] a\n *[other] b\n}{ $count }";
        let told = json!({"told": {"port": 50000, "scores": [["Ada", 1.5]], "count": 1}});
        let wording = Wording::new("en", [file]).with_numbers::<Marked>();
        assert_eq!(wording.event(&"own".into(), &Phrase(told), &()), "50000 Ada <1.5> a<1>");
    }

    #[test]
    fn an_exact_number_keeps_its_digits_and_gets_the_readers_decimal_mark() {
        struct Comma;
        impl Numbers for Comma {
            fn write(number: f64) -> String {
                number.to_string().replace('.', ",")
            }
        }
        let told = json!({"told": {"guess": "-1.2345", "answer": "St. Ives"}});
        let wording = Wording::new("de", ["own-event-told = { $guess } { $answer }"]);
        let sentence = wording.with_numbers::<Comma>().event(&"own".into(), &Phrase(told), &());
        assert_eq!(sentence, "-1,2345 St. Ives");
    }

    #[test]
    fn an_uploaded_game_speaks_for_itself() {
        assert_eq!(worded("own", json!("That column is full.")), "That column is full.");
        let dropped = json!({"dropped_a_disc": {"seat": 0, "column": 3}});
        assert_eq!(worded("own", dropped), "Ada dropped a disc: column 3");
        assert_eq!(worded("own", json!({"passed": {"seat": 0}})), "Ada passed");
        assert_eq!(worded("own", json!({"too_high": 7})), "too high: 7");
        assert_eq!(worded("own", json!({"not_a_pair": [7, "king"]})), "not a pair: 7, king");
    }
}
