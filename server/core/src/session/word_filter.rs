//! Hides the host's list of words in chat.

use std::collections::BTreeMap;

use unicode_normalization::UnicodeNormalization;

const WILDCARD: char = '*';

#[derive(Clone, Debug, Default, PartialEq)]
pub struct WordFilter {
    by_first_letter: BTreeMap<char, Vec<Word>>,
}

#[derive(Clone, Debug, PartialEq)]
struct Word {
    letters: Vec<char>,
    /// Whether it also matches with other letters before it, and after it.
    is_open: [bool; 2],
}

impl WordFilter {
    /// A word or a phrase matches only as a whole, except on a side on which it has a `*`.
    pub fn new<'a>(words: impl IntoIterator<Item = &'a str>) -> WordFilter {
        let mut filter = WordFilter::default();
        for word in words {
            let letters = Vec::from_iter(word.trim_matches(WILDCARD).trim().chars().map(plain));
            let is_open = [word.starts_with(WILDCARD), word.ends_with(WILDCARD)];
            if let Some(&first) = letters.first() {
                filter.by_first_letter.entry(first).or_default().push(Word { letters, is_open });
            }
        }
        filter
    }

    /// The text, with a `*` for each letter of a listed word.
    pub fn censor(&self, text: &str) -> String {
        let mut shown = Vec::from_iter(text.chars());
        let letters = Vec::from_iter(text.chars().map(plain));
        let is_inside_word = |at: usize| {
            let pair = at.checked_sub(1).and_then(|before| letters.get(before..=at));
            pair.is_some_and(|pair| pair.iter().copied().all(is_spaced_letter))
        };
        for (start, first) in letters.iter().enumerate() {
            for word in self.by_first_letter.get(first).into_iter().flatten() {
                let end = start + word.letters.len();
                if letters[start..].starts_with(&word.letters)
                    && (word.is_open[0] || !is_inside_word(start))
                    && (word.is_open[1] || !is_inside_word(end))
                {
                    shown[start..end].fill(WILDCARD);
                }
            }
        }
        shown.into_iter().collect()
    }
}

/// In lower case, and the usual letter for a wide, circled or mathematical one. Accents stay, as they
/// tell words apart.
fn plain(letter: char) -> char {
    letter.nfkc().flat_map(char::to_lowercase).next().unwrap_or(letter)
}

/// Thai, Lao, Japanese and Chinese put no spaces between words, and Korean none before an ending.
fn is_spaced_letter(letter: char) -> bool {
    letter.is_alphanumeric() && !matches!(letter, '\u{e00}'..='\u{eff}' | '\u{2e80}'..='\u{d7af}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whole_words_are_hidden_in_any_case_or_width_and_innocent_ones_are_not() {
        let filter = WordFilter::new(["Rat", "dam*", "go home", "ばか", "ano", "*"]);
        for (text, shown) in [
            ("RAT! a ｒａｔ, a pirate's rations", "***! a ***, a pirate's rations"),
            ("damned madam", "***ned madam"),
            ("just go home now", "just ******* now"),
            ("おばかさん", "お**さん"),
            ("feliz año", "feliz año"),
        ] {
            assert_eq!(filter.censor(text), shown);
        }
    }
}
