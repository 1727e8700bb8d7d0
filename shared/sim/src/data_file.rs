//! Reads the versioned TOML files that people may edit: aircraft, worlds, bans, keys, pins and
//! settings. All are read alike, and a fault is told with its file, line and cause.

mod fields;
mod slips;

use std::ops::RangeInclusive;

use fields::Node;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::de::DeTable;
use unicode_normalization::UnicodeNormalization;

use crate::text::{MAX_NAME_CHARS, printable};

pub const NOT_UTF_8: &str = "this is not UTF-8 text; save the file as UTF-8";

pub trait DataFile: DeserializeOwned {
    /// The newest format that this release reads.
    const VERSION: u32;
    /// What to do about a file that is empty or damaged, and what doing without it costs.
    const IF_DAMAGED: Option<&str> = None;

    /// Refuses values that parse but make no sense. It also guards what arrives over the network.
    fn check(&self) -> Result<(), FieldError> {
        Ok(())
    }
}

/// A value that makes no sense.
#[derive(Debug, PartialEq, thiserror::Error)]
#[error("{key} {cause}")]
pub struct FieldError {
    /// As `guns.range_m` or `shape.wheels[2]`.
    pub key: String,
    pub cause: String,
}

impl FieldError {
    pub fn unless(fine: bool, key: &str, cause: &str) -> Result<(), FieldError> {
        if fine { Ok(()) } else { Err(FieldError { key: key.to_owned(), cause: cause.to_owned() }) }
    }

    /// Checks keys and their values against their ranges. No range holds NaN.
    pub fn outside(limits: &[(&str, f64, RangeInclusive<f64>)]) -> Result<(), FieldError> {
        match limits.iter().find(|(_, value, range)| !range.contains(value)) {
            None => Ok(()),
            Some((key, value, range)) => Err(FieldError {
                key: (*key).to_owned(),
                cause: format!("is {value}, but must be from {} to {}", range.start(), range.end()),
            }),
        }
    }

    pub fn bad_name(name: &str) -> Result<(), FieldError> {
        let fine = !name.is_empty() && printable(name, MAX_NAME_CHARS).chars().eq(name.nfc());
        FieldError::unless(
            fine,
            "name",
            "must be 1 to 24 printable characters, with no stray spaces",
        )
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{file}, line {line}: {cause}")]
pub struct DataError {
    file: String,
    line: usize,
    cause: String,
}

impl DataError {
    pub fn at(file: &str, bytes: &[u8], offset: usize, cause: &str) -> DataError {
        let line = 1 + bytes.iter().take(offset).filter(|&&byte| byte == b'\n').count();
        DataError { file: file.to_owned(), line, cause: printable(cause, 400) }
    }

    fn with_remedy(mut self, remedy: Option<&str>) -> DataError {
        self.cause.extend(remedy.map(|remedy| format!("; {remedy}")));
        self
    }
}

/// Parses and checks `file` as it lies on disk.
pub fn parse_bytes<T: DataFile>(file: &str, bytes: &[u8]) -> Result<T, DataError> {
    parse(file, text_of(file, bytes)?)
}

pub fn text_of<'a>(file: &str, bytes: &'a [u8]) -> Result<&'a str, DataError> {
    str::from_utf8(bytes)
        .map_err(|error| DataError::at(file, bytes, error.valid_up_to(), NOT_UTF_8))
}

/// A key as the documents spell it. People may type it in any case, and with dashes.
pub fn key_name(typed: &str) -> String {
    typed.to_lowercase().replace('-', "_")
}

/// Parses the TOML of `file`. An error names the slip behind it, such as a decimal comma.
pub fn table_of<'a>(file: &str, text: &'a str) -> Result<DeTable<'a>, DataError> {
    DeTable::parse(text).map(|table| table.into_inner()).map_err(|error| {
        let offset = error.span().map_or(0, |span| span.start);
        DataError::at(file, text.as_bytes(), offset, &slips::explain(text, &error))
    })
}

#[derive(Deserialize)]
struct Header {
    version: Option<u32>,
}

pub fn version_of(text: &str) -> Option<u32> {
    let table = DeTable::parse(text).ok()?.into_inner();
    Header::deserialize(Node::root(text, table)).ok()?.version
}

/// Parses and checks the text of `file`.
pub fn parse<T: DataFile>(file: &str, text: &str) -> Result<T, DataError> {
    let error_at = |offset, cause: &str| DataError::at(file, text.as_bytes(), offset, cause);
    let damaged = |offset, cause: &str| error_at(offset, cause).with_remedy(T::IF_DAMAGED);
    let unreadable = |error: fields::Error| damaged(error.offset.unwrap_or(0), &error.cause);

    // A power cut can leave a file full of zeros.
    let table = table_of(file, text.trim_end_matches('\0'))
        .map_err(|error| error.with_remedy(T::IF_DAMAGED))?;
    if table.is_empty() {
        return Err(damaged(0, "the file is empty"));
    }
    if let Some(offset) = text.find('\0') {
        return Err(damaged(offset, "the file is cut short here"));
    }
    let root = Node::root(text, table);

    // The version comes first: a newer file's unknown keys are not what is wrong with it.
    let Some(version) = Header::deserialize(root.clone()).map_err(unreadable)?.version else {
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
    let value = T::deserialize(root.clone()).map_err(unreadable)?;
    value.check().map_err(|fault| error_at(root.offset_of(&fault.key), &fault.to_string()))?;
    Ok(value)
}
