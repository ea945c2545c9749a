//! Writes a JSON Patch by comparing JSON as text. Unlike `json_patch::diff` it builds no tree, and
//! can be led past what is known to be equal.

use std::collections::BTreeMap;
use std::fmt::Write;

use parlor_shared::game::JsonText;
use parlor_shared::protocol::Patch;
use serde::Serialize;

use super::parts::{Parts, members};

/// An operation apart from its path and its value.
const OPERATION_BYTES: usize = r#"{"op":"replace","path":"","value":},"#.len();

/// An index, or a key as it stands between its quotes.
pub trait Step {
    fn write(self, path: &mut String);
}

impl Step for &str {
    fn write(self, path: &mut String) {
        if self.bytes().any(|byte| matches!(byte, b'~' | b'/')) {
            *path += &self.replace('~', "~0").replace('/', "~1");
        } else {
            *path += self;
        }
    }
}

impl Step for usize {
    fn write(self, path: &mut String) {
        let _ = write!(path, "{self}");
    }
}

pub struct Changes {
    path: String,
    /// Each with a comma after it.
    operations: String,
}

/// With room for what a move usually changes.
impl Default for Changes {
    fn default() -> Self {
        Self { path: String::with_capacity(64), operations: String::with_capacity(640) }
    }
}

impl Changes {
    pub fn is_empty(&self) -> bool {
        self.operations.is_empty()
    }

    pub fn into_patch(mut self) -> Patch {
        self.operations.pop();
        Patch::of_operations(self.operations)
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
            self.under(key, |changes| changes.write("replace", Some(to_json(new).as_str())));
        }
    }

    /// Two whole documents.
    pub fn json(&mut self, old: &JsonText, new: &JsonText) {
        self.compare(old.as_str(), new.as_str(), usize::MAX);
    }

    /// A part that may have come or gone.
    pub fn entry(&mut self, key: impl Step, old: Option<&JsonText>, new: Option<&JsonText>) {
        self.part(key, old.map(JsonText::as_str), new.map(JsonText::as_str));
    }

    /// A part is replaced whole where that is shorter. Each operation repeats a path, so a patch
    /// could otherwise be thousands of times the size of its document.
    fn part(&mut self, key: impl Step, old: Option<&str>, new: Option<&str>) {
        if old == new {
            return;
        }
        self.under(key, |changes| match (old, new) {
            // Looking inside could save little, and would copy the path for each part of it.
            (Some(_), Some(is)) if changes.path.len() > is.len() => changes.write("replace", new),
            (Some(old), Some(new)) => {
                changes.compare(old, new, OPERATION_BYTES + changes.path.len() + new.len());
            }
            (None, Some(_)) => changes.write("add", new),
            (_, None) => changes.write("remove", None),
        });
    }

    fn compare(&mut self, old: &str, new: &str, most_bytes: usize) {
        let start = self.operations.len();
        let end = start.saturating_add(most_bytes);
        let fitted = match (old.as_bytes().first(), new.as_bytes().first()) {
            (Some(b'{'), Some(b'{')) => self.objects(old, new, end),
            (Some(b'['), Some(b'[')) => self.arrays(old, new, end),
            _ => old == new,
        };
        if !fitted {
            self.operations.truncate(start);
            self.write("replace", Some(new));
        }
    }

    /// Gives up once the operations have grown past `end`, as [`arrays`](Self::arrays) does.
    fn objects(&mut self, old: &str, new: &str, end: usize) -> bool {
        let mut fits = |key: &str, old: Option<&str>, new: Option<&str>| {
            self.part(key, old, new);
            self.operations.len() <= end
        };
        let (mut old, mut new) = (members(old).peekable(), members(new).peekable());
        // Mostly both have the same keys in the same order.
        while let Some(&(key, was)) = old.peek()
            && let Some((_, is)) = new.next_if(|(new_key, _)| *new_key == key)
        {
            old.next();
            if !fits(key, Some(was), Some(is)) {
                return false;
            }
        }
        let mut new = BTreeMap::from_iter(new);
        old.all(|(key, was)| fits(key, Some(was), new.remove(key)))
            && new.into_iter().all(|(key, is)| fits(key, None, Some(is)))
    }

    fn arrays(&mut self, old: &str, new: &str, end: usize) -> bool {
        let (mut old, mut new, mut index) = (Parts::of(old), Parts::of(new), 0);
        while self.operations.len() <= end {
            let (was, is) = (old.next(), new.next());
            if was.is_none() && is.is_none() {
                return true;
            }
            self.part(index, was, is);
            // When an item goes, the next takes its place.
            index += usize::from(is.is_some());
        }
        false
    }

    fn write(&mut self, operation: &str, value: Option<&str>) {
        self.operations.extend([r#"{"op":""#, operation, r#"","path":""#, &self.path]);
        match value {
            Some(value) => self.operations.extend([r#"","value":"#, value, "},"]),
            None => self.operations += r#""},"#,
        }
    }
}

pub fn to_json(state: &impl Serialize) -> JsonText {
    JsonText::of(state).expect("the protocol's types have only JSON's kinds of key")
}
