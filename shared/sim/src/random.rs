//! Seeded randomness whose values never change with a library's version.

use std::fmt;
use std::str::FromStr;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng as _, SeedableRng};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

/// The seed of a landscape and of a match's random choices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Seed(pub u64);

impl Seed {
    /// Reduces any bits to a seed of at most nine digits, which is short enough for people to share.
    pub fn short(bits: u64) -> Seed {
        Seed(bits % 1_000_000_000)
    }
}

impl FromStr for Seed {
    type Err = &'static str;

    /// A whole number is used as it is. Any other text is hashed, whatever its case.
    fn from_str(text: &str) -> Result<Seed, Self::Err> {
        let text = text.trim();
        if text.is_empty() {
            return Err("a seed is a number or a word");
        }
        if let Ok(number) = text.parse() {
            return Ok(Seed(number));
        }
        let word = text.to_lowercase();
        Ok(Seed::short(word.nfc().fold(0, |state, letter| hash(state, letter.into()))))
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// A stream of random numbers. It takes only raw words from ChaCha and shapes them itself, because
/// a library's distributions may change between versions.
#[derive(Debug)]
pub struct Random(ChaCha8Rng);

impl Random {
    pub fn new(seed: u64) -> Random {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Random(ChaCha8Rng::from_seed(key))
    }

    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// Uniform from `low` up to `high`.
    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * fraction(self.bits())
    }

    pub fn chance(&mut self, probability: f64) -> bool {
        fraction(self.bits()) < probability
    }

    /// An index into a list of this length.
    pub fn index(&mut self, length: usize) -> usize {
        (self.bits() % length as u64) as usize
    }
}

/// Hashes two numbers into one, for randomness that is a function of place or time.
/// The constants are those of the SplitMix64 generator.
#[inline]
pub fn hash(a: u64, b: u64) -> u64 {
    let mut bits = a ^ b.wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ (bits >> 31)
}

/// Maps random bits to a number from 0 up to, but not including, 1.
#[inline]
pub fn fraction(bits: u64) -> f64 {
    (bits >> 11) as f64 / (1u64 << 53) as f64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_is_a_number_or_a_word_however_it_is_typed() {
        assert_eq!(" 42 ".parse(), Ok(Seed(42)));
        assert_eq!("Café".parse::<Seed>(), "cafe\u{301} ".parse());
        assert_ne!("ab".parse::<Seed>(), "ba".parse());
        assert!("  ".parse::<Seed>().is_err());
    }

    #[test]
    fn the_number_shown_for_a_word_is_the_same_seed() {
        let seed: Seed = "biggles".parse().unwrap();
        assert_eq!(seed.to_string().parse(), Ok(seed));
    }
}
