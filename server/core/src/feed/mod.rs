//! The sending side of a feed: a document that readers get whole once, then as changes.

mod batch;
mod changes;
mod parts;

pub(crate) use batch::Batch;
pub(crate) use changes::Changes;
pub use changes::to_json;
use parlor_shared::protocol::Update;
use serde::Serialize;

/// The document as its readers last saw it.
pub(crate) struct Feed<T> {
    seq: u64,
    state: T,
}

impl<T: Clone + PartialEq + Serialize> Feed<T> {
    pub fn new(state: T) -> Self {
        Self::numbered(1, state)
    }

    pub fn numbered(seq: u64, state: T) -> Self {
        Self { seq, state }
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

    /// The change from the last state to this one. `None` if they are equal.
    pub fn change_to(&mut self, state: T) -> Option<Update<T>> {
        (state != self.state).then(|| self.advance(state))
    }

    /// Like [`Self::change_to`], but an empty change is returned too.
    pub fn advance(&mut self, state: T) -> Update<T> {
        let mut changes = Changes::default();
        changes.json(&to_json(&self.state), &to_json(&state));
        self.seq += 1;
        self.state = state;
        Update::Change { seq: self.seq, patch: changes.into_patch() }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde_json::{Value, json};

    use super::*;

    fn any_json() -> impl Strategy<Value = Value> {
        let texts = vec!["", "a", "0", "a/b", "~1", "\",", "\\", "]:{", "é\n"];
        let text = prop::sample::select(texts);
        let leaf = prop_oneof![
            Just(Value::Null),
            (0..3).prop_map(Value::from),
            text.clone().prop_map(Value::from),
            // So long that patching its parent in parts is shorter than replacing it.
            Just(Value::from("long".repeat(100))),
        ];
        leaf.prop_recursive(3, 24, 4, move |inner| {
            prop_oneof![
                prop::collection::vec(inner.clone(), 0..5).prop_map(Value::from),
                prop::collection::vec((text.clone(), inner), 0..5).prop_map(Value::from_iter),
            ]
        })
    }

    /// Two documents that have much in common.
    fn any_pair() -> impl Strategy<Value = (Value, Value)> {
        (any_json(), any_json()).prop_recursive(3, 16, 3, |inner| {
            let pairs = prop::collection::vec((inner, any::<bool>()), 1..4);
            (pairs, any::<bool>()).prop_map(|(pairs, is_array)| {
                let pairs = pairs
                    .into_iter()
                    .map(|((old, new), is_kept)| (old.clone(), if is_kept { old } else { new }));
                let (old, new): (Vec<_>, Vec<_>) = pairs.unzip();
                let keyed = |items| ["\"", "~/", "k"].into_iter().zip(items).collect();
                if is_array { (old.into(), new.into()) } else { (keyed(old), keyed(new)) }
            })
        })
    }

    fn patch(old: &Value, new: &Value) -> Value {
        match Feed::new(old.clone()).advance(new.clone()) {
            Update::Change { patch, .. } => patch.to_value().unwrap(),
            Update::Snapshot { .. } => panic!("a change was due"),
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(2000))]

        #[test]
        fn a_change_turns_the_old_document_into_the_new((mut old, new) in any_pair()) {
            prop_assert_eq!(patch(&new, &new), json!([]));
            let patch: json_patch::Patch = serde_json::from_value(patch(&old, &new)).unwrap();
            json_patch::patch(&mut old, &patch).unwrap();
            prop_assert_eq!(old, new);
        }
    }

    #[test]
    fn a_part_is_replaced_whole_only_where_that_is_shorter() {
        let view = |row: &str, at: u8| json!({"grid": ["-".repeat(99), row], "at": [at, at]});
        let expected = json!([
            {"op": "replace", "path": "/at", "value": [2, 2]},
            {"op": "replace", "path": "/grid/1", "value": "B"},
        ]);
        assert_eq!(patch(&view("A", 1), &view("B", 2)), expected);
    }

    #[test]
    fn a_part_that_is_shorter_than_its_path_is_not_looked_into() {
        let key = "k".repeat(100);
        let patch = patch(&json!({&key: [[0, 0], 0]}), &json!({&key: [[0, 1], 0]}));
        assert_eq!(
            patch,
            json!([{"op": "replace", "path": format!("/{key}"), "value": [[0, 1], 0]}])
        );
    }

    proptest! {
        /// Otherwise a snapshot would differ from the result of the changes.
        #[test]
        fn a_number_comes_back_from_text_exactly(number in any::<f64>()) {
            prop_assert_eq!(to_json(&number).to_value(), json!(number));
        }
    }

    #[test]
    fn a_change_never_dwarfs_its_document() {
        let under_a_long_key = |items: Vec<u8>| json!({"k".repeat(100_000): items});
        let lists = [vec![0; 60_000], vec![1; 60_000], vec![], vec![0; 60_000], vec![0; 60_001]];
        for [old, new] in lists.map(under_a_long_key).array_windows() {
            assert!(patch(old, new).to_string().len() < new.to_string().len() + 50);
        }
    }
}
