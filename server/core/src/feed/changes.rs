//! Finds the JSON Patch between two documents that are kept as text. Unlike `json_patch::diff` it
//! builds no tree, and skips the parts that are equal.

use std::collections::BTreeMap;
use std::fmt::Write;

use parlor_shared::game::JsonText;
use parlor_shared::protocol::Patch;
use serde::Serialize;

use super::parts::Parts;

/// The size of an operation, apart from its path and its value.
const OPERATION_BYTES: usize = r#"{"op":"replace","path":"","value":},"#.len();

/// Enough for a usual move.
const USUAL_PATCH_BYTES: usize = 640;
const USUAL_PATH_BYTES: usize = 64;

/// A key or an index, as one segment of a JSON Pointer.
pub trait Segment {
    fn write(self, path: &mut String);
}

impl Segment for &str {
    fn write(self, path: &mut String) {
        if self.contains(['~', '/']) {
            *path += &self.replace('~', "~0").replace('/', "~1");
        } else {
            *path += self;
        }
    }
}

impl Segment for usize {
    fn write(self, path: &mut String) {
        let _ = write!(path, "{self}");
    }
}

pub struct Changes {
    /// Where in the document the comparison is. Its keys need no escapes in JSON.
    path: String,
    /// The patch so far, without its closing bracket.
    patch: Vec<u8>,
}

impl Default for Changes {
    fn default() -> Self {
        let mut patch = Vec::with_capacity(USUAL_PATCH_BYTES);
        patch.push(b'[');
        Self { path: String::with_capacity(USUAL_PATH_BYTES), patch }
    }
}

impl Changes {
    pub fn is_empty(&self) -> bool {
        self.patch == b"["
    }

    pub fn into_patch(mut self) -> Patch {
        self.patch.push(b']');
        Patch { operations: JsonText::written(self.patch).expect("a patch is made of text") }
    }

    pub fn under(&mut self, key: impl Segment, compare: impl FnOnce(&mut Self)) {
        let length = self.path.len();
        self.path.push('/');
        key.write(&mut self.path);
        compare(self);
        self.path.truncate(length);
    }

    /// Compares something small, which is replaced whole if it has changed.
    pub fn field<T: PartialEq + Serialize>(&mut self, key: &str, old: &T, new: &T) {
        if old != new {
            self.under(key, |changes| changes.push("replace", Some(to_json(new).as_str())));
        }
    }

    /// Compares two whole documents.
    pub fn json(&mut self, old: &JsonText, new: &JsonText) {
        self.compare(old.as_str(), new.as_str(), usize::MAX);
    }

    /// Compares a part that may have been added or removed.
    pub fn entry(&mut self, key: impl Segment, old: Option<&JsonText>, new: Option<&JsonText>) {
        self.part(key, old.map(JsonText::as_str), new.map(JsonText::as_str));
    }

    /// A part is replaced whole where that is shorter. Each operation repeats a path, so a patch
    /// could otherwise be thousands of times the size of its document.
    fn part(&mut self, key: impl Segment, old: Option<&str>, new: Option<&str>) {
        if old == new {
            return;
        }
        self.under(key, |changes| match (old, new) {
            // Looking inside could save little, and would copy the path for each part of it.
            (Some(_), Some(new)) if changes.path.len() > new.len() => {
                changes.push("replace", Some(new));
            }
            (Some(old), Some(new)) => changes.compare(old, new, changes.size_of(Some(new))),
            (None, Some(_)) => changes.push("add", new),
            (_, None) => changes.push("remove", None),
        });
    }

    /// Adds the differences, or one replacement if they take more than `max_bytes`.
    fn compare(&mut self, old: &str, new: &str, max_bytes: usize) {
        let bytes_before = self.patch.len();
        let limit = bytes_before.saturating_add(max_bytes);
        let fits = match (old.as_bytes().first(), new.as_bytes().first()) {
            (Some(b'{'), Some(b'{')) => self.objects(old, new, limit),
            (Some(b'['), Some(b'[')) => self.arrays(old, new, limit),
            _ => old == new,
        };
        if !fits {
            self.patch.truncate(bytes_before);
            self.push("replace", Some(new));
        }
    }

    /// Returns `false` as soon as the operations have grown past `limit`, or a changed key has an
    /// escape, which a path would have to undo.
    fn objects(&mut self, old: &str, new: &str, limit: usize) -> bool {
        let mut fits = |key: &str, old: Option<&str>, new: Option<&str>| {
            self.part(&key[1..key.len() - 1], old, new);
            self.patch.len() <= limit && (old == new || !key.contains('\\'))
        };
        let mut old = Parts::of(old);
        let mut new = Parts::of(new);
        // Mostly both have the same keys in the same order.
        while let Some(key) = old.peek()
            && new.skip_if(key)
        {
            old.skip_if(key);
            let old_value = old.next();
            if !fits(key, old_value, new.next_like(old_value)) {
                return false;
            }
        }
        let mut new = BTreeMap::from_iter(new.pairs());
        old.pairs().all(|(key, value)| fits(key, Some(value), new.remove(key)))
            && new.into_iter().all(|(key, value)| fits(key, None, Some(value)))
    }

    /// Returns `false` as soon as the operations have grown past `limit`.
    fn arrays(&mut self, old: &str, new: &str, limit: usize) -> bool {
        let mut old = Parts::of(old);
        let mut new = Parts::of(new);
        let mut index = 0;
        while self.patch.len() <= limit {
            let old_item = old.next();
            let new_item = new.next_like(old_item);
            let is_changed = old_item != new_item;
            self.part(index, old_item, new_item);
            // A removal moves the later items down, so the index stays.
            index += usize::from(new_item.is_some());
            if (is_changed || old_item.is_none()) && old == new {
                return self.patch.len() <= limit;
            }
        }
        false
    }

    fn push(&mut self, op: &str, value: Option<&str>) {
        let start = if self.is_empty() { r#"{"op":""# } else { r#",{"op":""# };
        let mut write = |text: &str| self.patch.extend_from_slice(text.as_bytes());
        [start, op, r#"","path":""#, &self.path, "\""].into_iter().for_each(&mut write);
        if let Some(value) = value {
            write(r#","value":"#);
            write(value);
        }
        write("}");
    }

    fn size_of(&self, value: Option<&str>) -> usize {
        OPERATION_BYTES + self.path.len() + value.map_or(0, str::len)
    }
}

pub fn to_json(state: &impl Serialize) -> JsonText {
    JsonText::of(state).expect("the protocol's types have only JSON's kinds of key")
}
