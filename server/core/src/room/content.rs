//! What a room deals to its matches: the host's own questions or cards, or else the usual ones.

use std::sync::Arc;

use parlor_engine::catalogue::{CardPositions, ContentSet, Deck, GameVersion};
use parlor_shared::game::{Crash, Manifest, OptionSpec, Options};
use parlor_shared::ids::ItemId;
use rand::RngExt;
use rand::rngs::StdRng;
use serde_json::Value;

use super::own_sets::OwnSets;
use crate::snapshot::SetSlot;

pub struct Content {
    deck: Deck,
    cards: CardPositions,
    pub own_sets: OwnSets,
}

impl Content {
    pub fn new(deck: Deck, cards: CardPositions, own_sets: OwnSets) -> Self {
        Self { deck, cards, own_sets }
    }

    pub fn deck(&self) -> &Deck {
        &self.deck
    }

    pub fn cards(&self) -> &CardPositions {
        &self.cards
    }

    /// The host's set or deck of the kind that the game takes.
    pub fn own_set_for(&self, game: &Manifest) -> Option<&Arc<ContentSet>> {
        self.own_sets.in_use().find(|set| set.fits(game))
    }

    /// Gives one game another set of the host's, or with `None` its usual one.
    pub fn replace_own_set(&mut self, game: &Manifest, set: Option<Arc<ContentSet>>, seed: u64) {
        if let Some(either) = set.as_ref().or(self.own_set_for(game)) {
            self.own_sets.replace(SetSlot::for_kind_of(either), set);
        }
        if game.content.is_some() {
            self.restart(seed);
        }
    }

    pub fn item_set(&self, item: ItemId) -> Option<&Arc<ContentSet>> {
        self.own_sets.get(&SetSlot::Item(item))
    }

    pub fn replace_item_set(&mut self, item: ItemId, set: Option<Arc<ContentSet>>) {
        self.own_sets.replace(SetSlot::Item(item), set);
    }

    /// Starts again at the first question, in a new order.
    pub fn restart(&mut self, seed: u64) {
        self.deck = Deck::new(seed);
    }

    /// It may load the game's package, as starting its rules does.
    pub fn deal(
        &mut self,
        game: &GameVersion,
        options: &Options,
        rng: &mut StdRng,
    ) -> Result<Vec<Value>, Crash> {
        let own = self.own_set_for(game.manifest()).cloned();
        Ok(match (&game.manifest().deck, own) {
            (Some(spec), Some(set)) => self.cards.deal(spec, &set.items, rng.random()),
            (Some(spec), None) => self.cards.deal(spec, &game.rules.deck(options)?, rng.random()),
            (None, Some(set)) => self.deck.deal_from(&set, game, options),
            (None, None) => self.deck.deal(game, options),
        })
    }

    /// The host's options, with what the set gives those that they have left alone.
    pub fn suit_options(&self, game: &GameVersion, options: Options) -> Options {
        let own = self.own_set_for(game.manifest());
        game.suit_options(options, own.map_or(&game.content_defaults, |set| &set.defaults))
    }

    /// Goes back to the first question of the last match. Cards stay used.
    pub fn rewind(&mut self, game: &Manifest) {
        if game.content.is_some() {
            self.deck.rewind();
        }
    }

    /// Moves past the items that a finished match has shown.
    pub fn advance(&mut self, game: &Manifest, used: usize) {
        if game.content.is_some() {
            self.deck.advance(used);
        }
        self.use_cards(game, Some(used));
    }

    /// Moves past a match's cards, however it ended. With no count its whole hand is used.
    pub fn use_cards(&mut self, game: &Manifest, used: Option<usize>) {
        if game.deck.is_some() {
            self.cards.advance(used);
        }
    }

    /// Like the function [`set_count`], for the set that the game would be dealt from now.
    pub fn set_count(&self, game: &Manifest, options: &mut Options, count: Option<usize>) {
        set_count(game, self.own_set_for(game).map(Arc::as_ref), options, count);
    }

    /// Lowers a count that the host has left at its default, so that no item of their set repeats.
    pub fn fit_default_count(&self, game: &Manifest, options: &mut Options) {
        let is_default =
            |option: &OptionSpec| options.get(&option.key) == Some(&option.kind.default_value());
        if count_option(game).is_some_and(is_default) {
            self.set_count(game, options, None);
        }
    }
}

/// Sets how many items a match gets. With no `count` that is the game's default, or all of a
/// smaller set.
pub fn set_count(
    game: &Manifest,
    set: Option<&ContentSet>,
    options: &mut Options,
    count: Option<usize>,
) {
    let Some(OptionSpec { key, kind, .. }) = count_option(game) else { return };
    let Some((min, max)) = kind.range() else { return };
    let default = kind.default_value().as_u64().unwrap_or(0) as usize;
    let all = set.map_or(usize::MAX, |set| set.items.len());
    let count = i64::try_from(count.unwrap_or(default.min(all))).unwrap_or(max);
    options.insert(key.clone(), count.clamp(min, max).into());
}

fn count_option(game: &Manifest) -> Option<&OptionSpec> {
    let key = &game.content.as_ref()?.count_option;
    game.options.iter().find(|option| option.key == *key)
}
