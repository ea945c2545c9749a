//! Reads a typed value out of JSON with far less code than `serde_json` takes to do it.
//!
//! `serde_json` compiles two readers for every struct, one from an object and one from an array,
//! and a sentence for every way in which each could fail. For the protocol's types that was a fifth
//! of the app's download. This reads structs from objects alone, and says only that it failed.

use std::fmt;

use serde::de::{
    self, DeserializeOwned, DeserializeSeed, Deserializer, EnumAccess, Expected, MapAccess,
    SeqAccess, Unexpected, VariantAccess, Visitor,
};
use serde::forward_to_deserialize_any;
use serde_json::Value;

/// ```
/// # use parlor_shared::{decode::decode, protocol::Refusal};
/// let json = serde_json::json!({"too_few_players": {"min": 2}});
/// assert_eq!(decode(&json), Some(Refusal::TooFewPlayers { min: 2 }));
/// assert_eq!(decode::<Refusal>(&json["too_few_players"]), None);
/// ```
pub fn decode<T: DeserializeOwned>(json: &Value) -> Option<T> {
    T::deserialize(Json(json)).ok()
}

#[derive(Debug)]
struct Misfit;

type Decoded<T> = Result<T, Misfit>;

impl fmt::Display for Misfit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the JSON does not fit the type")
    }
}

impl std::error::Error for Misfit {}

/// Each is inlined so that its arguments, and the sentences behind them, are compiled away.
macro_rules! silent {
    ($($name:ident($($arg:ty),*);)*) => {
        $(#[inline(always)] fn $name($(_: $arg),*) -> Self { Self })*
    };
}

impl de::Error for Misfit {
    #[inline(always)]
    fn custom<T: fmt::Display>(_: T) -> Self {
        Self
    }

    silent! {
        invalid_type(Unexpected<'_>, &dyn Expected);
        invalid_value(Unexpected<'_>, &dyn Expected);
        invalid_length(usize, &dyn Expected);
        unknown_variant(&str, &'static [&'static str]);
        unknown_field(&str, &'static [&'static str]);
        missing_field(&'static str);
        duplicate_field(&'static str);
    }
}

#[derive(Clone, Copy)]
struct Json<'a>(&'a Value);

/// Defines methods that take one kind of JSON, and call one method of the visitor.
macro_rules! reading {
    ($($($name:ident($($arg:ty),*))+ => $read:ident, $visit:ident;)*) => {$($(
        fn $name<V: Visitor<'de>>(self, $(_: $arg,)* visitor: V) -> Decoded<V::Value> {
            visitor.$visit(self.$read().ok_or(Misfit)?)
        }
    )+)*};
}

impl<'a> Json<'a> {
    fn truth(self) -> Option<bool> {
        self.0.as_bool()
    }

    fn unsigned(self) -> Option<u64> {
        self.0.as_u64()
    }

    fn signed(self) -> Option<i64> {
        self.0.as_i64()
    }

    fn float(self) -> Option<f64> {
        self.0.as_f64()
    }

    fn text(self) -> Option<&'a str> {
        self.0.as_str()
    }

    fn items(self) -> Option<Items<'a>> {
        Some(Items(self.0.as_array()?.iter()))
    }

    fn fields(self) -> Option<Fields<'a>> {
        Some(Fields { rest: self.0.as_object()?.iter(), value: &Value::Null })
    }

    fn variant(self) -> Option<Variant<'a>> {
        match self.0 {
            Value::String(name) => Some(Variant(name, &Value::Null)),
            Value::Object(one) if one.len() == 1 => {
                one.iter().next().map(|(name, value)| Variant(name, value))
            }
            _ => None,
        }
    }
}

impl<'de> Deserializer<'de> for Json<'_> {
    type Error = Misfit;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Decoded<V::Value> {
        match self.0 {
            Value::Null => visitor.visit_unit(),
            Value::Bool(_) => self.deserialize_bool(visitor),
            Value::Number(number) if number.is_u64() => self.deserialize_u64(visitor),
            Value::Number(number) if number.is_i64() => self.deserialize_i64(visitor),
            Value::Number(_) => self.deserialize_f64(visitor),
            Value::String(_) => self.deserialize_str(visitor),
            Value::Array(_) => self.deserialize_seq(visitor),
            Value::Object(_) => self.deserialize_map(visitor),
        }
    }

    reading! {
        deserialize_bool() => truth, visit_bool;
        deserialize_u8() deserialize_u16() deserialize_u32() deserialize_u64() => unsigned, visit_u64;
        deserialize_i8() deserialize_i16() deserialize_i32() deserialize_i64() => signed, visit_i64;
        deserialize_f32() deserialize_f64() => float, visit_f64;
        deserialize_char() deserialize_str() deserialize_string() => text, visit_str;
        deserialize_seq() deserialize_tuple(usize) => items, visit_seq;
        deserialize_tuple_struct(&'static str, usize) => items, visit_seq;
        deserialize_map() deserialize_struct(&'static str, &'static [&'static str]) => fields, visit_map;
        deserialize_enum(&'static str, &'static [&'static str]) => variant, visit_enum;
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Decoded<V::Value> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Decoded<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Decoded<V::Value> {
        visitor.visit_unit()
    }

    forward_to_deserialize_any! { bytes byte_buf unit unit_struct identifier }
}

/// An object's key: a name, or an id written as text.
struct Key<'a>(&'a str);

impl Key<'_> {
    fn unsigned(self) -> Option<u64> {
        self.0.parse().ok()
    }
}

impl<'de> Deserializer<'de> for Key<'_> {
    type Error = Misfit;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Decoded<V::Value> {
        visitor.visit_str(self.0)
    }

    reading! {
        deserialize_u8() deserialize_u16() deserialize_u32() deserialize_u64() => unsigned, visit_u64;
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 f32 f64 char str string bytes byte_buf option unit unit_struct
        newtype_struct seq tuple tuple_struct map struct enum identifier ignored_any
    }
}

struct Items<'a>(std::slice::Iter<'a, Value>);

impl<'de> SeqAccess<'de> for Items<'_> {
    type Error = Misfit;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Decoded<Option<S::Value>> {
        self.0.next().map(|item| seed.deserialize(Json(item))).transpose()
    }
}

struct Fields<'a> {
    rest: serde_json::map::Iter<'a>,
    value: &'a Value,
}

impl<'a> Fields<'a> {
    #[inline(never)]
    fn advance(&mut self) -> Option<Key<'a>> {
        let (key, value) = self.rest.next()?;
        self.value = value;
        Some(Key(key))
    }
}

impl<'de> MapAccess<'de> for Fields<'_> {
    type Error = Misfit;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Decoded<Option<S::Value>> {
        self.advance().map(|key| seed.deserialize(key)).transpose()
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Decoded<S::Value> {
        seed.deserialize(Json(self.value))
    }
}

/// A variant's name, and what it holds.
struct Variant<'a>(&'a str, &'a Value);

impl<'de, 'a> EnumAccess<'de> for Variant<'a> {
    type Error = Misfit;
    type Variant = Json<'a>;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Decoded<(S::Value, Json<'a>)> {
        Ok((seed.deserialize(Key(self.0))?, Json(self.1)))
    }
}

impl<'de> VariantAccess<'de> for Json<'_> {
    type Error = Misfit;

    fn unit_variant(self) -> Decoded<()> {
        if self.0.is_null() { Ok(()) } else { Err(Misfit) }
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Decoded<S::Value> {
        seed.deserialize(self)
    }

    reading! {
        tuple_variant(usize) => items, visit_seq;
        struct_variant(&'static [&'static str]) => fields, visit_map;
    }
}
