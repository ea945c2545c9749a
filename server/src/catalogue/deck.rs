use parlor_shared::game::{Dice, Options};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Edition;

/// A room's place in a game's set of content, so that each match goes on where the last stopped.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deck {
    /// One shuffle lasts as long as the room, so that nothing repeats before the set runs out.
    seed: u64,
    used: usize,
}

impl Deck {
    pub fn new(seed: u64) -> Self {
        Self { seed, used: 0 }
    }

    /// The items for the next match, starting over when the set runs out.
    pub fn deal(&self, edition: &Edition, options: &Options) -> Vec<Value> {
        let Some(spec) = &edition.manifest().content else { return Vec::new() };
        let count = options.get(&spec.count_option).and_then(Value::as_u64).unwrap_or(0);
        let mut order: Vec<&Value> = edition.content.iter().collect();
        if options.get(&spec.shuffle_option).and_then(Value::as_bool) == Some(true) {
            Dice::new(self.seed).shuffle(&mut order);
        }
        let next = self.used.checked_rem(order.len()).unwrap_or(0);
        order.into_iter().cycle().skip(next).take(count as usize).cloned().collect()
    }

    /// Moves past the items that a match has shown.
    pub fn advance(&mut self, used: usize) {
        self.used = self.used.wrapping_add(used);
    }
}
