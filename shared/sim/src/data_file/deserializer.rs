//! A serde deserializer for parsed TOML. It differs from the `toml` crate's own in two ways: a
//! field's name may be in any case, and a list that is too long is refused rather than truncated.

use std::fmt::Display;

use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use toml::Spanned;
use toml::de::{DeTable, DeValue, ValueDeserializer};

use super::{canonical_key, syntax_hints};

#[derive(Debug, thiserror::Error)]
#[error("{cause}")]
pub(super) struct Error {
    /// The byte offset of the innermost value that is wrong.
    pub offset: Option<usize>,
    pub cause: String,
}

impl de::Error for Error {
    fn custom<T: Display>(cause: T) -> Error {
        Error { offset: None, cause: cause.to_string() }
    }
}

/// A value, and the whole text that it was parsed from.
#[derive(Clone)]
pub(super) struct Node<'a> {
    text: &'a str,
    value: Spanned<DeValue<'a>>,
}

impl<'a> Node<'a> {
    pub fn root(text: &'a str, table: DeTable<'a>) -> Node<'a> {
        Node { text, value: Spanned::new(0..0, DeValue::Table(table)) }
    }

    /// The byte offset of the value at a path such as `shape.wheels[2]`. If the value is missing, it
    /// is the offset of the deepest table or list on the path.
    pub fn offset_of(&self, key: &str) -> usize {
        let mut value = &self.value;
        for part in key.split(['.', '[', ']']).filter(|part| !part.is_empty()) {
            let child = match value.get_ref() {
                DeValue::Array(items) => {
                    part.parse().ok().and_then(|index: usize| items.get(index))
                }
                DeValue::Table(table) => table
                    .iter()
                    .find(|(typed, _)| canonical_key(typed.get_ref()) == canonical_key(part))
                    .map(|(_, child)| child),
                _ => None,
            };
            let Some(child) = child else { break };
            value = child;
        }
        value.span().start
    }

    /// Refuses a list of any other length. A value that is not a list is left for serde to refuse.
    fn check_length(&self, wanted: usize) -> Result<(), Error> {
        let Some(count) = self.value.get_ref().as_array().map(|items| items.len()) else {
            return Ok(());
        };
        if count == wanted {
            return Ok(());
        }
        let noun = if count == 1 { "value" } else { "values" };
        let mut cause = format!("this list holds {count} {noun}, but must hold {wanted}");
        // `[16, 1,4]` is valid TOML, so a decimal comma shows up only as an extra value.
        if count > wanted
            && let Some(hint) =
                self.text.get(self.value.span()).and_then(syntax_hints::decimal_comma)
        {
            cause += &format!(": {hint}");
        }
        Err(de::Error::custom(cause))
    }

    /// Rewrites a table's keys to the exact spelling of the `fields` that they match. Two spellings
    /// of one field are an error at the later key.
    fn normalise_keys(&mut self, fields: &[&'static str]) -> Result<(), Error> {
        let DeValue::Table(table) = self.value.get_mut() else { return Ok(()) };
        let mut pairs = Vec::from_iter(std::mem::take(table));
        pairs.sort_by_key(|(key, _)| key.span().start);
        for (typed, value) in pairs {
            let name = canonical_key(typed.get_ref());
            let key = match fields.iter().find(|field| canonical_key(field) == name) {
                Some(&field) => Spanned::new(typed.span(), field.into()),
                None => typed.clone(),
            };
            if table.insert(key, value).is_some() {
                let cause = format!("{} is given twice", typed.get_ref());
                return Err(Error { offset: Some(typed.span().start), cause });
            }
        }
        Ok(())
    }
}

impl<'a> Deserializer<'a> for Node<'a> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Error> {
        let text = self.text;
        let span = self.value.span();
        match self.value.into_inner() {
            DeValue::Array(items) => visitor.visit_seq(Children { text, rest: items.into_iter() }),
            DeValue::Table(table) => {
                let rest = table.into_iter().flat_map(|(key, value)| {
                    [Spanned::new(key.span(), DeValue::String(key.into_inner())), value]
                });
                visitor.visit_map(Children { text, rest })
            }
            scalar => {
                let is_needlessly_quoted = scalar.as_str().is_some_and(|text| {
                    text.parse::<f64>().is_ok() || text.parse::<bool>().is_ok()
                });
                let scalar = ValueDeserializer::from(Spanned::new(span, scalar));
                scalar.deserialize_any(visitor).map_err(|error| match error.message() {
                    cause if is_needlessly_quoted && cause.starts_with("invalid type") => {
                        de::Error::custom(format!("{cause}; write it without quotes"))
                    }
                    cause => de::Error::custom(cause),
                })
            }
        }
    }

    fn deserialize_struct<V: Visitor<'a>>(
        mut self,
        _name: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.normalise_keys(fields)?;
        // serde also takes a struct as a list of its fields' values.
        if self.value.get_ref().as_array().is_some_and(|items| items.len() > fields.len()) {
            self.check_length(fields.len())?;
        }
        self.deserialize_any(visitor)
    }

    fn deserialize_tuple<V: Visitor<'a>>(
        self,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.check_length(length)?;
        self.deserialize_any(visitor)
    }

    fn deserialize_tuple_struct<V: Visitor<'a>>(
        self,
        _name: &'static str,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.deserialize_tuple(length, visitor)
    }

    fn deserialize_f64<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.value.get_ref().as_str().and_then(syntax_hints::decimal_comma) {
            Some(hint) => Err(de::Error::custom(format!("{hint}, without quotes"))),
            None => self.deserialize_any(visitor),
        }
    }

    fn deserialize_f32<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Error> {
        self.deserialize_f64(visitor)
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_some(self)
    }

    fn deserialize_newtype_struct<V: Visitor<'a>>(
        self,
        _name: &'static str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'a>>(
        self,
        name: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        ValueDeserializer::from(self.value)
            .deserialize_enum(name, variants, visitor)
            .map_err(|error| de::Error::custom(error.message()))
    }

    serde::forward_to_deserialize_any! {
        <V: Visitor<'a>>
        bool u8 u16 u32 u64 u128 i8 i16 i32 i64 i128 char str string seq
        bytes byte_buf map unit unit_struct identifier ignored_any
    }
}

/// The items of a list, or the keys and values of a table in turn.
struct Children<'a, I> {
    text: &'a str,
    rest: I,
}

impl<'a, I: Iterator<Item = Spanned<DeValue<'a>>>> SeqAccess<'a> for Children<'a, I> {
    type Error = Error;

    fn next_element_seed<T: DeserializeSeed<'a>>(
        &mut self,
        seed: T,
    ) -> Result<Option<T::Value>, Error> {
        let Some(value) = self.rest.next() else { return Ok(None) };
        let offset = value.span().start;
        let result = seed.deserialize(Node { text: self.text, value });
        result.map(Some).map_err(|error| Error { offset: error.offset.or(Some(offset)), ..error })
    }
}

impl<'a, I: Iterator<Item = Spanned<DeValue<'a>>>> MapAccess<'a> for Children<'a, I> {
    type Error = Error;

    fn next_key_seed<T: DeserializeSeed<'a>>(
        &mut self,
        seed: T,
    ) -> Result<Option<T::Value>, Error> {
        self.next_element_seed(seed)
    }

    fn next_value_seed<T: DeserializeSeed<'a>>(&mut self, seed: T) -> Result<T::Value, Error> {
        self.next_element_seed(seed)?.ok_or_else(|| de::Error::custom("a key has no value"))
    }
}
