//! A match's code at a directory: twelve digits, which can be read aloud in any language.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

const DIGITS: u32 = 12;
const COUNT: u64 = 10u64.pow(DIGITS);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Code(u64);

impl Code {
    /// The last twelve digits of `number`.
    pub fn from_number(number: u64) -> Code {
        Code(number % COUNT)
    }

    pub(super) fn is_valid(self) -> bool {
        self.0 < COUNT
    }
}

impl fmt::Display for Code {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let group = |place: u32| self.0 / 10_000u64.pow(place) % 10_000;
        write!(out, "{:04}-{:04}-{:04}", group(2), group(1), group(0))
    }
}

/// Spaces, dashes and quotes are ignored, and so is the width of the digits. Dots and colons are
/// not, or an IP address could be taken for a code.
impl FromStr for Code {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Code, Self::Err> {
        let is_meant = |letter: &char| letter.is_alphanumeric() || ".:".contains(*letter);
        let kept: String = text.nfkc().filter(is_meant).collect();
        let digits = kept.trim_end_matches('.');
        let number = digits.parse().ok().filter(|_| digits.len() == DIGITS as usize);
        number.map(Code).ok_or("a code has twelve digits, as in 4821-0937-5512")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_understood_as_people_type_it() {
        for typed in [
            "0821-0937-0012",
            "082109370012",
            " 0821 0937 0012.\r\n",
            "“0821–0937–0012”",
            "０８２１－０９３７－００１２",
        ] {
            assert_eq!(typed.parse::<Code>().expect(typed).to_string(), "0821-0937-0012");
        }
    }

    #[test]
    fn an_address_or_a_wrong_count_of_digits_is_no_code() {
        for typed in ["192.168.100.200", "1234::5678:9012", "0821-0937-001", "0821-0937-00123", ""]
        {
            assert!(typed.parse::<Code>().is_err(), "{typed}");
        }
    }
}
