//! A room's settings while they are being typed.

use parlor_shared::game::{Manifest, OptionKind, StartRule};
use parlor_shared::protocol::{Grace, Refusal, RoomSettings, Staging, Turns};
use serde_json::Value;

use super::Occasion;

/// Numbers are kept as text, so that a field can be empty or wrong on the way to being right.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub game: Manifest,
    pub occasion: Option<Occasion>,
    pub seats: String,
    /// It counts only with more seats than the game has.
    pub turns: Option<Turns>,
    pub public: bool,
    pub start_rule: StartRule,
    pub grace: Grace,
    pub staging: Staging,
    /// One for each of the game's options, in their order.
    pub options: Vec<String>,
}

impl Draft {
    pub fn of(game: &Manifest, settings: &RoomSettings) -> Self {
        let options = game.options.iter().map(|spec| {
            match settings.options.get(&spec.key).cloned().unwrap_or(spec.kind.default_value()) {
                Value::String(text) => text,
                other => other.to_string(),
            }
        });
        Self {
            game: game.clone(),
            occasion: None,
            seats: settings.seats.to_string(),
            turns: settings.turns,
            public: settings.public,
            start_rule: settings.start_rule,
            grace: settings.grace.unwrap_or_default(),
            staging: settings.staging,
            options: options.collect(),
        }
    }

    pub fn needed_turns(&self) -> Option<Turns> {
        self.turns.filter(|_| self.has_more_seats_than_game())
    }

    pub fn has_more_seats_than_game(&self) -> bool {
        self.seats.trim().parse().is_ok_and(|seats: u16| seats > self.game.max_players)
    }

    /// The settings, if they suit the game and the members `present`.
    pub fn checked(&self, present: u16) -> Result<RoomSettings, Refusal> {
        let options = self.game.options.iter().zip(&self.options).map(|(spec, typed)| {
            let value = match spec.kind {
                OptionKind::Toggle { .. } => Value::Bool(typed == "true"),
                OptionKind::Choice { .. } => typed.as_str().into(),
                OptionKind::Number { .. } | OptionKind::Seconds { .. } => {
                    typed.trim().parse::<i64>().map_or(Value::Null, Value::from)
                }
            };
            (spec.key.clone(), value)
        });
        let mut settings = RoomSettings {
            seats: self.seats.trim().parse().unwrap_or(0),
            public: self.public,
            start_rule: self.start_rule,
            grace: Some(self.grace),
            staging: self.staging,
            turns: self.needed_turns(),
            options: Default::default(),
        };
        settings.options.extend(options);
        settings.checked(&self.game, present)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn draft() -> Draft {
        let option = |key, kind| json!({"key": key, "label": key, "kind": kind});
        let choices = json!([{"value": "7", "label": "Seven"}]);
        let game: Manifest = serde_json::from_value(json!({
            "id": "own", "name": "Own", "description": "", "version": "1",
            "min_players": 2, "max_players": 4,
            "options": [
                option("time", json!({"seconds": {"max": 60, "default": 0}})),
                option("wild", json!({"toggle": {"default": true}})),
                option("size", json!({"choice": {"choices": choices, "default": "7"}})),
            ],
        }))
        .unwrap();
        Draft::of(&game, &RoomSettings::defaults(&game, 1))
    }

    #[test]
    fn an_untouched_form_gives_the_defaults() {
        let game = draft().game;
        let defaults =
            RoomSettings::defaults(&game, 1).with_grace_filled_in(&game, &Default::default());
        assert_eq!(draft().checked(1), Ok(defaults));
    }

    #[test]
    fn only_a_room_that_takes_turns_has_more_seats_than_its_game() {
        let many = Draft { seats: "6".into(), ..draft() };
        assert_eq!(many.checked(1), Err(Refusal::SeatsOutOfRange { min: 2, max: 4 }));
        let friends = Occasion::Friends.set_up(draft());
        assert_eq!(friends.checked(1).unwrap().turns, Some(Turns::EveryoneOnce));
        let few = Draft { seats: "4".into(), ..friends };
        assert_eq!(few.checked(1).unwrap().turns, None);
    }

    #[test]
    fn what_is_no_whole_number_is_refused_with_the_range() {
        for typed in ["", "1.5", "-1", "99999999999999999999"] {
            let seats = Draft { seats: typed.into(), ..draft() };
            assert_eq!(seats.checked(1), Err(Refusal::SeatsOutOfRange { min: 2, max: 4 }));
            let mut time = draft();
            time.options[0] = typed.into();
            let refusal = Refusal::OptionOutOfRange { label: "time".into(), min: 0, max: 60 };
            assert_eq!(time.checked(1), Err(refusal));
        }
    }
}
