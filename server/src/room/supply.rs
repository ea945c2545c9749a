//! A host's own set of content, which lasts as long as the room.

use parlor_shared::protocol::{Notice, Refusal, SetError};
use rand::RngExt;
use serde_json::Value;

use super::Room;
use crate::catalogue::{ContentSet, Deck};

impl Room {
    /// With no `count`, a match gets as many items as it does by default, or all there are.
    pub(super) fn supply(
        &mut self,
        set: Option<ContentSet>,
        count: Option<usize>,
    ) -> Result<(), Refusal> {
        let manifest = self.edition.manifest();
        let fits = |kind: &String| set.as_ref().is_none_or(|set| set.kind == *kind);
        let spec = manifest.content.as_ref().filter(|spec| fits(&spec.kind));
        let key = &spec.ok_or(Refusal::Set(SetError::WrongGame))?.count_option;
        let option = manifest.options.iter().find(|option| option.key == *key).map(|it| &it.kind);
        if let Some((kind, (min, max))) = option.and_then(|kind| Some((kind, kind.range()?))) {
            let usual = kind.default_value().as_u64().unwrap_or(0) as usize;
            let count =
                count.unwrap_or(set.as_ref().map_or(usual, |set| usual.min(set.items.len())));
            let count = i64::try_from(count).unwrap_or(max).clamp(min, max);
            self.settings.options.insert(key.clone(), count.into());
        }
        self.announce(match &set {
            Some(set) => Notice::SetChosen { title: set.title.clone(), items: set.items.len() },
            None => Notice::SettingsChanged,
        });
        self.set_bytes = set.as_ref().map_or(0, ContentSet::bytes);
        (self.set, self.deck) = (set, Deck::new(self.rng.random()));
        self.keep_set();
        Ok(())
    }

    /// It is kept while the room plays a game that has no use for it.
    pub(super) fn set_in_use(&self) -> Option<&ContentSet> {
        let spec = self.edition.manifest().content.as_ref()?;
        self.set.as_ref().filter(|set| set.kind == spec.kind)
    }

    pub(super) fn deal(&self) -> Vec<Value> {
        match self.set_in_use() {
            Some(set) => self.deck.deal_from(set, &self.edition, &self.settings.options),
            None => self.deck.deal(&self.edition, &self.settings.options),
        }
    }
}
