//! Builds a JSON Patch. Unlike `json_patch::diff`, it can be led past what is known to be equal,
//! and it gives up on a patch that grows too large.

use json_patch::jsonptr::{PointerBuf, Token};
use json_patch::{AddOperation, Patch, PatchOperation, RemoveOperation, ReplaceOperation};
use serde::Serialize;
use serde_json::Value;

/// For a patch apart from its new values. Each of its operations repeats a whole path, so that can
/// be thousands of times the size of the document.
const MOST_PATH_BYTES: usize = 128 * 1024;
const OPERATION_BYTES: usize = 40;

#[derive(Default)]
pub struct Changes {
    path: PointerBuf,
    operations: Vec<PatchOperation>,
    path_bytes: usize,
}

impl Changes {
    /// `None` if a snapshot is better.
    pub fn into_patch(self) -> Option<Patch> {
        (self.path_bytes <= MOST_PATH_BYTES).then_some(Patch(self.operations))
    }

    pub fn under<'k>(&mut self, key: impl Into<Token<'k>>, compare: impl FnOnce(&mut Self)) {
        self.path.push_back(key);
        compare(self);
        self.path.pop_back();
    }

    /// It is turned into JSON only if it has changed.
    pub fn field<T: PartialEq + Serialize>(&mut self, key: &str, old: &T, new: &T) {
        if old != new {
            self.under(key, |changes| changes.json(&to_json(old), &to_json(new)));
        }
    }

    pub fn json(&mut self, old: &Value, new: &Value) {
        match (old, new) {
            (Value::Object(old), Value::Object(new)) if old.keys().eq(new.keys()) => {
                for ((key, old), new) in old.iter().zip(new.values()) {
                    self.entry(key, Some(old), Some(new));
                }
            }
            (Value::Object(old), Value::Object(new)) => {
                for key in old.keys().chain(new.keys().filter(|key| !old.contains_key(*key))) {
                    self.entry(key, old.get(key), new.get(key));
                }
            }
            (Value::Array(old), Value::Array(new)) => {
                // What goes is taken from the end, so that no index shifts.
                for at in (0..new.len()).chain((new.len()..old.len()).rev()) {
                    self.entry(at, old.get(at), new.get(at));
                }
            }
            _ if old == new => {}
            _ => self.push(|path| {
                PatchOperation::Replace(ReplaceOperation { path, value: new.clone() })
            }),
        }
    }

    pub fn entry<'k>(
        &mut self,
        key: impl Into<Token<'k>>,
        old: Option<&Value>,
        new: Option<&Value>,
    ) {
        if old == new {
            return;
        }
        self.under(key, |changes| match (old, new) {
            (Some(old), Some(new)) => changes.json(old, new),
            (None, Some(new)) => {
                changes.push(|path| PatchOperation::Add(AddOperation { path, value: new.clone() }))
            }
            (_, None) => changes.push(|path| PatchOperation::Remove(RemoveOperation { path })),
        });
    }

    fn push(&mut self, operation: impl FnOnce(PointerBuf) -> PatchOperation) {
        self.path_bytes += OPERATION_BYTES + self.path.as_str().len();
        if self.path_bytes <= MOST_PATH_BYTES {
            self.operations.push(operation(self.path.clone()));
        }
    }
}

pub fn to_json(state: &impl Serialize) -> Value {
    serde_json::to_value(state).expect("the protocol's types have only JSON's kinds of key")
}
