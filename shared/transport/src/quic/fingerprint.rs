//! The hash of a public key, which identifies a server or a pilot in pins, bans and invitations.

use std::fmt;
use std::str::FromStr;

use ring::digest;
use serde::{Deserialize, Serialize};

const HEX_DIGITS: usize = 64;

/// The SHA-256 of a public key (its DER SubjectPublicKeyInfo), written as 64 hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Fingerprint(pub [u8; 32]);

impl Fingerprint {
    pub(super) fn of(public_key: &[u8]) -> Fingerprint {
        let digest = digest::digest(&digest::SHA256, public_key);
        Fingerprint(std::array::from_fn(|index| digest.as_ref()[index]))
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|byte| write!(formatter, "{byte:02x}"))
    }
}

impl FromStr for Fingerprint {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Fingerprint, Self::Err> {
        let digits: Option<Vec<u32>> =
            text.trim().chars().map(|digit| digit.to_digit(16)).collect();
        let Some(digits) = digits.filter(|digits| digits.len() == HEX_DIGITS) else {
            return Err("a fingerprint is 64 hex digits, as the server prints it");
        };
        let byte = |index: usize| (digits[2 * index] << 4 | digits[2 * index + 1]) as u8;
        Ok(Fingerprint(std::array::from_fn(byte)))
    }
}

impl TryFrom<String> for Fingerprint {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Fingerprint, Self::Error> {
        text.parse()
    }
}

impl From<Fingerprint> for String {
    fn from(fingerprint: Fingerprint) -> String {
        fingerprint.to_string()
    }
}
