//! Makes other people's text safe to show in a log, a terminal or the game.

use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

pub const MAX_NAME_CHARS: usize = 24;

/// The text on one line, at most `max_chars` long, without control characters or the invisible
/// ones that reorder and hide text. Letters and accents of every script stay.
pub fn printable(text: &str, max_chars: usize) -> String {
    let visible: String = text.chars().filter(|&c| c.is_whitespace() || !is_hidden(c)).collect();
    let spaced = visible.split_whitespace().collect::<Vec<_>>().join(" ");
    let mut cut: String = spaced.nfc().take(max_chars).collect();
    cut.truncate(cut.trim_end().len());
    cut
}

/// A pilot's name as everyone will see it.
pub fn pilot_name(text: &str) -> String {
    let name = printable(text, MAX_NAME_CHARS);
    if name.is_empty() { "Pilot".to_owned() } else { name }
}

fn is_hidden(character: char) -> bool {
    matches!(character.general_category(), GeneralCategory::Control | GeneralCategory::Format)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_keep_their_accents_and_scripts() {
        assert_eq!(pilot_name("Zoe\u{308} Šťastná"), "Zoë Šťastná");
        assert_eq!(pilot_name("零戦"), "零戦");
    }

    #[test]
    fn names_cannot_steer_a_terminal_or_forge_a_log_line() {
        assert_eq!(pilot_name("a\x1b[2Jb\r\nc\u{202e}d\u{9b}\u{2028}e"), "a[2Jb cd e");
    }

    #[test]
    fn names_are_capped_and_never_empty() {
        assert_eq!(pilot_name(&"é".repeat(500)), "é".repeat(MAX_NAME_CHARS));
        assert_eq!(pilot_name(" \u{200b}\0 "), "Pilot");
    }
}
