//! The sending side of a feed: a document that readers get whole once, then as changes.

mod batch;
mod changes;

use parlor_shared::protocol::Update;
use serde::Serialize;

pub use batch::Batch;
pub use changes::{Changes, to_json};

/// The document as its readers last saw it.
pub struct Feed<T> {
    seq: u64,
    state: T,
}

impl<T: Clone + PartialEq + Serialize> Feed<T> {
    pub fn new(state: T) -> Self {
        Self { seq: 1, state }
    }

    pub fn seq(&self) -> u64 {
        self.seq
    }

    pub fn state(&self) -> &T {
        &self.state
    }

    pub fn snapshot(&self) -> Update<T> {
        Update::Snapshot { seq: self.seq, state: Box::new(self.state.clone()) }
    }

    /// The change that brings readers to `state`, unless they are there already.
    pub fn change_to(&mut self, state: T) -> Option<Update<T>> {
        (state != self.state).then(|| self.advance(state))
    }

    /// The next change, even if it is empty.
    pub fn advance(&mut self, state: T) -> Update<T> {
        let mut changes = Changes::default();
        changes.json(&to_json(&self.state), &to_json(&state));
        *self = Self { seq: self.seq + 1, state };
        let patch = changes.into_patch();
        patch.map_or_else(|| self.snapshot(), |patch| Update::Change { seq: self.seq, patch })
    }
}

#[cfg(test)]
mod tests {
    use parlor_shared::game::edit;
    use proptest::prelude::*;
    use serde_json::{Value, json};

    use super::*;

    fn any_json() -> impl Strategy<Value = Value> {
        let leaf = prop_oneof![Just(Value::Null), (0..3).prop_map(Value::from)];
        leaf.prop_recursive(3, 24, 4, |inner| {
            let key = prop::sample::select(vec!["", "a", "0", "a/b", "~1"]);
            prop_oneof![
                prop::collection::vec(inner.clone(), 0..4).prop_map(Value::from),
                prop::collection::vec((key, inner), 0..4).prop_map(Value::from_iter),
            ]
        })
    }

    proptest! {
        #[test]
        fn a_change_turns_the_old_document_into_the_new(mut old in any_json(), new in any_json()) {
            let Update::Change { patch, .. } = Feed::new(old.clone()).advance(new.clone()) else { panic!() };
            json_patch::patch(&mut old, &patch).unwrap();
            prop_assert_eq!(old, new);
        }
    }

    /// Has each form that is edited in place, and some that are not.
    #[derive(Clone, Debug, Serialize)]
    struct Typed {
        #[serde(skip_serializing_if = "Option::is_none")]
        skipped: Option<u8>,
        #[serde(rename = "a/~b")]
        scalars: Vec<Option<f64>>,
        others: (Result<bool, char>, Value),
        text: String,
        children: Vec<Typed>,
    }

    fn any_typed() -> impl Strategy<Value = Typed> {
        let scalar = prop::sample::select(vec![None, Some(0.1), Some(1.0), Some(f64::NAN)]);
        let others = (prop::result::maybe_ok(any::<bool>(), Just('c')), any_json());
        let parts =
            (prop::option::of(0..2_u8), prop::collection::vec(scalar, 0..3), others, 0..2_u8);
        let leaf = parts.prop_map(|(skipped, scalars, others, text)| Typed {
            skipped,
            scalars,
            others,
            text: text.to_string(),
            children: Vec::new(),
        });
        let leaf = leaf.boxed();
        (leaf.clone(), prop::collection::vec(leaf, 0..3))
            .prop_map(|(parent, children)| Typed { children, ..parent })
    }

    proptest! {
        #[test]
        fn the_edits_of_a_value_are_a_change_that_does_the_same(
            old in prop_oneof![any_json(), any_typed().prop_map(|old| to_json(&old))],
            new in any_typed(),
        ) {
            let (mut edited, mut patched, mut changes) = (old.clone(), old, Changes::default());
            edit(&mut edited, &new, &mut |path, old, new| changes.json_at(path, old, new)).unwrap();
            json_patch::patch(&mut patched, &changes.into_patch().unwrap()).unwrap();
            prop_assert_eq!(&edited, &to_json(&new));
            prop_assert_eq!(&edited, &patched);

            let mut again = Changes::default();
            edit(&mut edited, &new, &mut |path, old, new| again.json_at(path, old, new)).unwrap();
            prop_assert!(again.is_empty());
        }
    }

    #[test]
    fn a_change_that_would_dwarf_its_document_is_sent_as_a_snapshot() {
        let under_a_long_key = |items: Vec<u8>| json!({"k".repeat(100_000): items});
        let mut feed = Feed::new(under_a_long_key(vec![0; 60_000]));
        for items in [vec![1; 60_000], vec![], vec![0; 60_000]] {
            assert!(matches!(feed.advance(under_a_long_key(items)), Update::Snapshot { .. }));
        }
        assert!(matches!(
            feed.advance(under_a_long_key(vec![0; 60_001])),
            Update::Change { seq: 5, .. }
        ));
    }
}
