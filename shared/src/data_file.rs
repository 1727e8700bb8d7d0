//! Reads the versioned TOML files that describe aircraft and worlds, and that hold keys and pins.

use std::ops::RangeInclusive;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use unicode_normalization::UnicodeNormalization;

use crate::text::{MAX_NAME_CHARS, printable};

pub trait DataFile: DeserializeOwned {
    /// The newest format that this release reads.
    const VERSION: u32;

    /// Refuses values that parse but make no sense. It also guards what arrives over the network.
    fn check(&self) -> Result<(), Fault> {
        Ok(())
    }
}

/// A value that makes no sense.
#[derive(Debug, PartialEq, thiserror::Error)]
#[error("{key} {cause}")]
pub struct Fault {
    /// As `guns.range_m` or `shape.wheels[2]`.
    pub key: String,
    pub cause: String,
}

impl Fault {
    pub fn unless(fine: bool, key: &str, cause: &str) -> Result<(), Fault> {
        if fine { Ok(()) } else { Err(Fault { key: key.to_owned(), cause: cause.to_owned() }) }
    }

    /// Checks keys and their values against their ranges. No range holds NaN.
    pub fn outside(limits: &[(&str, f64, RangeInclusive<f64>)]) -> Result<(), Fault> {
        match limits.iter().find(|(_, value, range)| !range.contains(value)) {
            None => Ok(()),
            Some((key, value, range)) => Err(Fault {
                key: (*key).to_owned(),
                cause: format!("is {value}, but must be from {} to {}", range.start(), range.end()),
            }),
        }
    }

    pub fn bad_name(name: &str) -> Result<(), Fault> {
        let fine = !name.is_empty() && printable(name, MAX_NAME_CHARS).chars().eq(name.nfc());
        Fault::unless(fine, "name", "must be 1 to 24 printable characters, with no stray spaces")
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
}

/// Parses and checks `file` as it lies on disk.
pub(crate) fn parse_bytes<T: DataFile>(file: &str, bytes: &[u8]) -> Result<T, DataError> {
    parse(file, text_of(file, bytes)?)
}

pub fn text_of<'a>(file: &str, bytes: &'a [u8]) -> Result<&'a str, DataError> {
    str::from_utf8(bytes).map_err(|error| {
        let cause = "this is not UTF-8 text; save the file as UTF-8";
        DataError::at(file, bytes, error.valid_up_to(), cause)
    })
}

pub(crate) fn version_of(text: &str) -> Result<u32, toml::de::Error> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }

    toml::from_str(text).map(|Header { version }| version)
}

/// Parses and checks the text of `file`.
pub fn parse<T: DataFile>(file: &str, text: &str) -> Result<T, DataError> {
    let error_at = |offset, cause: &str| DataError::at(file, text.as_bytes(), offset, cause);
    let unreadable = |error: toml::de::Error| {
        error_at(error.span().map_or(0, |span| span.start), error.message())
    };

    // The version comes first: a newer file's unknown keys are not what is wrong with it.
    let version = version_of(text).map_err(unreadable)?;
    if !(1..=T::VERSION).contains(&version) {
        let cause = format!(
            "format version {version} is unknown to this release, which reads up to version {}; \
             update Tallyho",
            T::VERSION
        );
        return Err(error_at(offset_of(text, "version"), &cause));
    }
    let value: T = toml::from_str(text).map_err(unreadable)?;
    value.check().map_err(|fault| error_at(offset_of(text, &fault.key), &fault.to_string()))?;
    Ok(value)
}

/// Where a key stands in the text, or else the deepest table or list on the way to it.
fn offset_of(text: &str, key: &str) -> usize {
    let Ok(root) = toml::de::DeTable::parse(text) else { return 0 };
    let root = toml::de::DeValue::Table(root.into_inner());
    let (mut parent, mut offset) = (&root, 0);
    for part in key.split(['.', '[', ']']).filter(|part| !part.is_empty()) {
        let found = part.parse::<usize>().map_or(parent.get(part), |index| parent.get(index));
        let Some(value) = found else { break };
        (parent, offset) = (value.get_ref(), value.span().start);
    }
    offset
}
