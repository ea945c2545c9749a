//! Brings a JSON value up to date where it lies.
//!
//! Most of a view is the same after a move. Building it anew, comparing the two and freeing the old
//! one would cost more than the move itself, so the game's own type is walked beside the old value.

use std::fmt;

use serde::ser::{self, Impossible, Serialize, SerializeSeq, SerializeStruct, Serializer};
use serde_json::Value;

/// One step of the way into a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Field(&'static str),
    Index(usize),
}

/// Hears of each part that is replaced: where it is, what it was, and what it becomes. The two
/// can be equal, or alike in parts.
pub type OnEdit<'a> = &'a mut dyn FnMut(&[Key], &Value, &Value);

/// Makes `value` what `serde_json::to_value(new)` would give.
pub fn edit(
    value: &mut Value,
    new: &impl Serialize,
    on_edit: OnEdit<'_>,
) -> serde_json::Result<()> {
    Editor { path: Vec::new(), on_edit }.edit(value, new)
}

struct Editor<'a> {
    path: Vec<Key>,
    on_edit: OnEdit<'a>,
}

impl Editor<'_> {
    fn edit<T: Serialize + ?Sized>(
        &mut self,
        value: &mut Value,
        new: &T,
    ) -> serde_json::Result<()> {
        if new.serialize(Walk { editor: self, value, parts: 0 }).is_err() {
            let new = serde_json::to_value(new)?;
            (self.on_edit)(&self.path, value, &new);
            *value = new;
        }
        Ok(())
    }
}

/// Succeeds if the value is as it should be, or has become so by edits within it.
struct Walk<'a, 'e> {
    editor: &'a mut Editor<'e>,
    value: &'a mut Value,
    /// How many of its fields or items have been seen.
    parts: usize,
}

/// The value differs, or has a form that is not walked, and so must be replaced.
#[derive(Debug)]
struct Replace;

type Walked = Result<(), Replace>;

fn keep_if(is_same: bool) -> Walked {
    if is_same { Ok(()) } else { Err(Replace) }
}

impl Walk<'_, '_> {
    fn part<T: Serialize + ?Sized>(&mut self, key: Key, new: &T) -> Walked {
        let part = match key {
            Key::Field(name) => self.value.get_mut(name),
            Key::Index(index) => self.value.get_mut(index),
        };
        let part = part.ok_or(Replace)?;
        self.parts += 1;
        self.editor.path.push(key);
        let edited = self.editor.edit(part, new);
        self.editor.path.pop();
        keep_if(edited.is_ok())
    }
}

macro_rules! compared {
    ($($method:ident($type:ty))*) => {$(
        fn $method(self, new: $type) -> Walked {
            // As JSON, in which 1 and 1.0 differ and NaN is null.
            let new = Value::from(new);
            keep_if(*self.value == new)
        }
    )*};
}

macro_rules! replaced {
    ($($method:ident($($argument:ty),*) -> $walk:ty;)*) => {$(
        fn $method(self, $(_: $argument),*) -> Result<$walk, Replace> {
            Err(Replace)
        }
    )*};
}

impl Serializer for Walk<'_, '_> {
    type Ok = ();
    type Error = Replace;
    type SerializeSeq = Self;
    type SerializeStruct = Self;
    type SerializeMap = Impossible<(), Replace>;
    type SerializeTuple = Impossible<(), Replace>;
    type SerializeTupleStruct = Impossible<(), Replace>;
    type SerializeTupleVariant = Impossible<(), Replace>;
    type SerializeStructVariant = Impossible<(), Replace>;

    compared! {
        serialize_bool(bool) serialize_f32(f32) serialize_f64(f64)
        serialize_i8(i8) serialize_i16(i16) serialize_i32(i32) serialize_i64(i64)
        serialize_u8(u8) serialize_u16(u16) serialize_u32(u32) serialize_u64(u64)
    }

    replaced! {
        serialize_char(char) -> ();
        serialize_bytes(&[u8]) -> ();
        serialize_map(Option<usize>) -> Self::SerializeMap;
        serialize_tuple(usize) -> Self::SerializeTuple;
        serialize_tuple_struct(&'static str, usize) -> Self::SerializeTupleStruct;
        serialize_tuple_variant(&'static str, u32, &'static str, usize) -> Self::SerializeTupleVariant;
        serialize_struct_variant(&'static str, u32, &'static str, usize) -> Self::SerializeStructVariant;
    }

    fn serialize_str(self, new: &str) -> Walked {
        keep_if(self.value.as_str() == Some(new))
    }

    fn serialize_unit(self) -> Walked {
        keep_if(self.value.is_null())
    }

    fn serialize_none(self) -> Walked {
        self.serialize_unit()
    }

    fn serialize_unit_struct(self, _: &str) -> Walked {
        self.serialize_unit()
    }

    fn serialize_unit_variant(self, _: &str, _: u32, name: &str) -> Walked {
        self.serialize_str(name)
    }

    fn serialize_some<T: Serialize + ?Sized>(self, new: &T) -> Walked {
        new.serialize(self)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &str, new: &T) -> Walked {
        new.serialize(self)
    }

    fn serialize_newtype_variant<T>(self, _: &str, _: u32, _: &str, _: &T) -> Walked
    where
        T: Serialize + ?Sized,
    {
        Err(Replace)
    }

    fn serialize_seq(self, _: Option<usize>) -> Result<Self, Replace> {
        Ok(self)
    }

    fn serialize_struct(self, _: &str, _: usize) -> Result<Self, Replace> {
        Ok(self)
    }
}

impl SerializeSeq for Walk<'_, '_> {
    type Ok = ();
    type Error = Replace;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, new: &T) -> Walked {
        self.part(Key::Index(self.parts), new)
    }

    fn end(self) -> Walked {
        keep_if(self.value.as_array().is_some_and(|items| items.len() == self.parts))
    }
}

impl SerializeStruct for Walk<'_, '_> {
    type Ok = ();
    type Error = Replace;

    fn serialize_field<T: Serialize + ?Sized>(&mut self, name: &'static str, new: &T) -> Walked {
        self.part(Key::Field(name), new)
    }

    fn end(self) -> Walked {
        keep_if(self.value.as_object().is_some_and(|fields| fields.len() == self.parts))
    }
}

impl fmt::Display for Replace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the value must be replaced")
    }
}

impl std::error::Error for Replace {}

/// A real error comes up again when the replacement is made.
impl ser::Error for Replace {
    fn custom<T: fmt::Display>(_: T) -> Self {
        Self
    }
}
