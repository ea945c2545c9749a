//! Builds a JSON Patch. Unlike `json_patch::diff`, it can be led past what is known to be equal,
//! and it gives up on a patch that grows too large.

use std::fmt::Write;

use json_patch::jsonptr::{PointerBuf, Token};
use json_patch::{AddOperation, Patch, PatchOperation, RemoveOperation, ReplaceOperation};
use parlor_shared::game::Key;
use serde::Serialize;
use serde_json::Value;

/// For a patch apart from its new values. Each of its operations repeats a whole path, so that can
/// be thousands of times the size of the document.
const MOST_PATH_BYTES: usize = 128 * 1024;
const OPERATION_BYTES: usize = 40;

/// A key or an index.
pub trait Step {
    fn write(self, path: &mut String);
}

impl Step for &str {
    fn write(self, path: &mut String) {
        *path += Token::new(self).encoded();
    }
}

impl Step for usize {
    fn write(self, path: &mut String) {
        let _ = write!(path, "{self}");
    }
}

pub struct Changes {
    /// As text, which unlike a `PointerBuf` is shortened without allocating.
    path: String,
    operations: Vec<PatchOperation>,
    path_bytes: usize,
}

/// With room for what a move usually changes.
impl Default for Changes {
    fn default() -> Self {
        Self { path: String::with_capacity(64), operations: Vec::with_capacity(12), path_bytes: 0 }
    }
}

impl Changes {
    pub fn is_empty(&self) -> bool {
        self.path_bytes == 0
    }

    /// `None` if a snapshot is better.
    pub fn into_patch(self) -> Option<Patch> {
        (self.path_bytes <= MOST_PATH_BYTES).then_some(Patch(self.operations))
    }

    pub fn under(&mut self, key: impl Step, compare: impl FnOnce(&mut Self)) {
        let length = self.path.len();
        self.path.push('/');
        key.write(&mut self.path);
        compare(self);
        self.path.truncate(length);
    }

    /// Something small, which is replaced whole if it has changed.
    pub fn field<T: PartialEq + Serialize>(&mut self, key: &str, old: &T, new: &T) {
        if old != new {
            self.under(key, |changes| changes.replace(to_json(new)));
        }
    }

    pub fn json_at(&mut self, path: &[Key], old: &Value, new: &Value) {
        match *path {
            [] => self.json(old, new),
            [Key::Field(name), ref rest @ ..] => self.under(name, |it| it.json_at(rest, old, new)),
            [Key::Index(at), ref rest @ ..] => self.under(at, |it| it.json_at(rest, old, new)),
        }
    }

    pub fn json(&mut self, old: &Value, new: &Value) {
        match (old, new) {
            (Value::Object(old), Value::Object(new)) if old.keys().eq(new.keys()) => {
                for ((key, old), new) in old.iter().zip(new.values()) {
                    self.entry(key.as_str(), Some(old), Some(new));
                }
            }
            (Value::Object(old), Value::Object(new)) => {
                for key in old.keys().chain(new.keys().filter(|key| !old.contains_key(*key))) {
                    self.entry(key.as_str(), old.get(key), new.get(key));
                }
            }
            (Value::Array(old), Value::Array(new)) => {
                // What goes is taken from the end, so that no index shifts.
                for at in (0..new.len()).chain((new.len()..old.len()).rev()) {
                    self.entry(at, old.get(at), new.get(at));
                }
            }
            _ if old == new => {}
            _ => self.replace(new.clone()),
        }
    }

    pub fn entry(&mut self, key: impl Step, old: Option<&Value>, new: Option<&Value>) {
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

    fn replace(&mut self, value: Value) {
        self.push(|path| PatchOperation::Replace(ReplaceOperation { path, value }));
    }

    fn push(&mut self, operation: impl FnOnce(PointerBuf) -> PatchOperation) {
        self.path_bytes += OPERATION_BYTES + self.path.len();
        if self.path_bytes <= MOST_PATH_BYTES {
            let path = PointerBuf::parse(self.path.clone()).expect("each key has been escaped");
            self.operations.push(operation(path));
        }
    }
}

pub fn to_json(state: &impl Serialize) -> Value {
    serde_json::to_value(state).expect("the protocol's types have only JSON's kinds of key")
}
