//! Reads the versioned TOML files that people may edit: aircraft, worlds, bans, keys, pins and
//! settings. All are parsed alike, and every error gives its file, line and cause.

mod deserializer;
mod syntax_hints;

use std::ops::RangeInclusive;

use deserializer::Node;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::de::DeTable;
use unicode_normalization::UnicodeNormalization;

use crate::text::{MAX_NAME_CHARS, printable};

pub const NOT_UTF_8: &str = "this is not UTF-8 text; save the file as UTF-8";
/// An error quotes parts of the file, so its cause is sanitised and cut to this length.
const MAX_CAUSE_CHARS: usize = 400;

/// A type that is stored as a TOML file with a `version` key.
pub trait DataFile: DeserializeOwned {
    /// The newest format that this release reads.
    const VERSION: u32;
    /// Advice that follows the error for an empty or damaged file: how to recover, and what is lost
    /// without the file.
    const IF_DAMAGED: Option<&str> = None;

    /// Refuses values that parse but are invalid. It also validates what arrives over the network.
    fn check(&self) -> Result<(), FieldError> {
        Ok(())
    }
}

/// A value that parses but is invalid.
#[derive(Debug, PartialEq, thiserror::Error)]
#[error("{key} {cause}")]
pub struct FieldError {
    /// The path to the value, such as `guns.range_m` or `shape.wheels[2]`.
    pub key: String,
    pub cause: String,
}

impl FieldError {
    /// Fails with `key` and `cause` unless the value is valid.
    pub fn require(is_valid: bool, key: &str, cause: &str) -> Result<(), FieldError> {
        if is_valid {
            Ok(())
        } else {
            Err(FieldError { key: key.to_owned(), cause: cause.to_owned() })
        }
    }

    /// Fails with the first key whose value is outside its range. NaN is outside every range.
    pub fn require_in_range(limits: &[(&str, f64, RangeInclusive<f64>)]) -> Result<(), FieldError> {
        match limits.iter().find(|(_, value, range)| !range.contains(value)) {
            None => Ok(()),
            Some((key, value, range)) => Err(FieldError {
                key: (*key).to_owned(),
                cause: format!("is {value}, but must be from {} to {}", range.start(), range.end()),
            }),
        }
    }

    /// Fails for a name that is empty, or that sanitising would change.
    pub fn require_valid_name(name: &str) -> Result<(), FieldError> {
        let is_valid = !name.is_empty() && printable(name, MAX_NAME_CHARS).chars().eq(name.nfc());
        FieldError::require(
            is_valid,
            "name",
            "must be 1 to 24 printable characters, with no stray spaces",
        )
    }
}

/// An error in a data file, with its place.
#[derive(Debug, thiserror::Error)]
#[error("{file}, line {line}: {cause}")]
pub struct DataError {
    file: String,
    line: usize,
    cause: String,
}

impl DataError {
    /// An error on the line of `bytes` that holds the byte `offset`.
    pub fn at(file: &str, bytes: &[u8], offset: usize, cause: &str) -> DataError {
        let line = 1 + bytes.iter().take(offset).filter(|&&byte| byte == b'\n').count();
        DataError { file: file.to_owned(), line, cause: printable(cause, MAX_CAUSE_CHARS) }
    }

    fn with_remedy(mut self, remedy: Option<&str>) -> DataError {
        if let Some(remedy) = remedy {
            self.cause += &format!("; {remedy}");
        }
        self
    }
}

/// Decodes, parses and checks the contents of a file. `file` is the name to give in errors.
pub fn parse_bytes<T: DataFile>(file: &str, bytes: &[u8]) -> Result<T, DataError> {
    parse(file, decode_utf8(file, bytes)?)
}

/// Decodes the contents of `file` as UTF-8.
pub fn decode_utf8<'a>(file: &str, bytes: &'a [u8]) -> Result<&'a str, DataError> {
    str::from_utf8(bytes)
        .map_err(|error| DataError::at(file, bytes, error.valid_up_to(), NOT_UTF_8))
}

/// The canonical spelling of a key, which people may type in any case and with dashes.
pub fn canonical_key(typed: &str) -> String {
    typed.to_lowercase().replace('-', "_")
}

/// Parses the TOML of `file`. An error names its likely cause, such as a decimal comma.
pub fn parse_table<'a>(file: &str, text: &'a str) -> Result<DeTable<'a>, DataError> {
    DeTable::parse(text).map(|table| table.into_inner()).map_err(|error| {
        let offset = error.span().map_or(0, |span| span.start);
        DataError::at(file, text.as_bytes(), offset, &syntax_hints::explain(text, &error))
    })
}

#[derive(Deserialize)]
struct Header {
    version: Option<u32>,
}

/// The `version` that a file's text declares, whatever else it holds.
pub fn version_of(text: &str) -> Option<u32> {
    let table = DeTable::parse(text).ok()?.into_inner();
    Header::deserialize(Node::root(text, table)).ok()?.version
}

/// Gives its line to an error that was found after the text of `file` had been parsed.
pub fn locate(file: &str, text: &str, error: &FieldError) -> DataError {
    let offset =
        parse_table(file, text).map_or(0, |table| Node::root(text, table).offset_of(&error.key));
    DataError::at(file, text.as_bytes(), offset, &error.to_string())
}

/// Parses and checks the text of `file`.
pub fn parse<T: DataFile>(file: &str, text: &str) -> Result<T, DataError> {
    let error_at = |offset, cause: &str| DataError::at(file, text.as_bytes(), offset, cause);
    let damaged = |offset, cause: &str| error_at(offset, cause).with_remedy(T::IF_DAMAGED);
    let from_serde = |error: deserializer::Error| damaged(error.offset.unwrap_or(0), &error.cause);

    // A power cut can leave a file full of zeros.
    let table = parse_table(file, text.trim_end_matches('\0'))
        .map_err(|error| error.with_remedy(T::IF_DAMAGED))?;
    if table.is_empty() {
        return Err(damaged(0, "the file is empty"));
    }
    if let Some(offset) = text.find('\0') {
        return Err(damaged(offset, "the file is cut short here"));
    }
    let root = Node::root(text, table);

    // Check the version first, so that a newer file is reported as newer, not for its unknown keys.
    let Some(version) = Header::deserialize(root.clone()).map_err(from_serde)?.version else {
        let cause =
            format!("missing field `version`; begin the file with version = {}", T::VERSION);
        return Err(damaged(0, &cause));
    };
    if !(1..=T::VERSION).contains(&version) {
        let cause = format!(
            "format version {version} is unknown to this release, which reads up to version {}; \
             update Tallyho",
            T::VERSION
        );
        return Err(error_at(root.offset_of("version"), &cause));
    }
    let value = T::deserialize(root.clone()).map_err(from_serde)?;
    value.check().map_err(|error| error_at(root.offset_of(&error.key), &error.to_string()))?;
    Ok(value)
}
