//! Makes untrusted text safe to show in a log, a terminal or the game.

use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

pub const MAX_NAME_CHARS: usize = 24;

/// The zero-width non-joiner and joiner. Persian and Indic spelling need them, and so do emoji.
const JOINERS: [char; 2] = ['\u{200c}', '\u{200d}'];

/// The text on one line, at most `max_chars` long, without control characters or the invisible
/// characters that reorder and hide text. Letters and accents of every script stay.
pub fn printable(text: &str, max_chars: usize) -> String {
    // Every pilot checks every name in a crowd, and most are plain already.
    let is_plain = |word: &str| !word.is_empty() && word.bytes().all(|one| one.is_ascii_graphic());
    if text.len() <= max_chars && text.split(' ').all(is_plain) {
        return text.to_owned();
    }
    let words = text.split_whitespace().map(printable_word).filter(|word| !word.is_empty());
    let truncated: String = Vec::from_iter(words).join(" ").nfc().take(max_chars).collect();
    truncated.trim_end_matches(JOINERS).trim_end().to_owned()
}

/// Adds a capital letter and a full stop.
pub fn as_sentence(message: &str) -> String {
    let mut letters = message.trim_end_matches('.').chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).chain(['.']).collect()
}

/// A joiner stays only inside a word, and only after a character that can make use of it.
fn printable_word(word: &str) -> String {
    let mut kept = String::new();
    // Normalised first, because that turns a few characters into ASCII.
    for character in word.nfc() {
        let can_join = kept.ends_with(|last: char| !last.is_ascii() && !JOINERS.contains(&last));
        if !is_hidden(character) || (can_join && JOINERS.contains(&character)) {
            kept.push(character);
        }
    }
    kept.trim_end_matches(JOINERS).to_owned()
}

fn is_hidden(character: char) -> bool {
    matches!(character.general_category(), GeneralCategory::Control | GeneralCategory::Format)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Clients refuse a name that cleaning would change, so a name that the server has cleaned must
    /// be stable.
    #[test]
    fn cleaning_twice_changes_nothing_more() {
        let awkward = ['e', ' ', '\u{301}', '\u{212a}', '\u{200d}', '\u{200b}', '👩'];
        for number in 0..awkward.len().pow(5) {
            let pick = |place| awkward[number / awkward.len().pow(place) % awkward.len()];
            let once = printable(&String::from_iter((0..5).map(pick)), 4);
            assert_eq!(printable(&once, 4), once);
        }
    }

    #[test]
    fn joiners_stay_where_a_script_or_an_emoji_needs_them() {
        for text in ["می\u{200c}خواهم", "👩\u{200d}✈\u{fe0f} hello"] {
            assert_eq!(printable(text, 99), text);
        }
        assert_eq!(printable("\u{200d}Mo\u{200d}th é\u{200d} \u{200c} x", 99), "Moth é x");
        assert_eq!(printable("👩\u{200d}✈", 2), "👩");
    }
}
