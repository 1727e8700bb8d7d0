//! Pilots' names: sanitising a typed name, and detecting names that look alike.

use icu_properties::CodePointSetData;
use icu_properties::props::DefaultIgnorableCodePoint;
use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategory, GeneralCategoryGroup, UnicodeGeneralCategory};
use unicode_security::skeleton;

use crate::random::hash;
use crate::text::{MAX_NAME_CHARS, printable};

/// These draw nothing, though Unicode counts them as letters or symbols: the Hangul fillers, the
/// empty Braille cell, the object replacement character and the null notehead.
const BLANKS: [char; 7] =
    ['\u{115f}', '\u{1160}', '\u{3164}', '\u{ffa0}', '\u{2800}', '\u{fffc}', '\u{1d159}'];

/// A pilot's name as everyone will see it, or `None` if nothing in it is visible. An empty name
/// becomes "Pilot".
pub fn pilot_name(typed: &str) -> Option<String> {
    if typed.is_empty() {
        return Some("Pilot".to_owned());
    }
    let name = printable(&typed.replace(BLANKS, " "), MAX_NAME_CHARS);
    name.chars().any(is_visible).then_some(name)
}

fn is_visible(character: char) -> bool {
    !character.is_whitespace() && !is_ignorable(character) && !is_mark(character)
}

fn is_mark(character: char) -> bool {
    character.general_category_group() == GeneralCategoryGroup::Mark
}

fn is_ignorable(character: char) -> bool {
    CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(character)
}

/// A fingerprint of how a name looks, whatever its case. It is built on Unicode's skeletons, which map
/// confusable characters to the same one (UTS 39).
#[derive(Clone, Copy, Debug)]
pub struct NameSkeleton {
    // Two hashes, because it matters whether case or confusables are folded first. "BiII" passes
    // for "Bill" only as it is written, and "BILL" only once it is in lower case.
    as_written: u64,
    in_lower_case: u64,
}

impl NameSkeleton {
    pub fn of(name: &str) -> NameSkeleton {
        let visible = visible_form(name);
        let folded_hash = |text: &str| {
            skeleton(&text.to_lowercase()).fold(0, |state, character| hash(state, character.into()))
        };
        NameSkeleton {
            as_written: folded_hash(&String::from_iter(skeleton(&visible))),
            in_lower_case: folded_hash(&visible),
        }
    }

    pub fn resembles(self, other: NameSkeleton) -> bool {
        self.as_written == other.as_written || self.in_lower_case == other.in_lower_case
    }
}

/// The name without the differences that do not show on screen.
fn visible_form(name: &str) -> String {
    let mut visible = Vec::new();
    let mut is_on_letter = false;
    for character in name.nfkd().filter(|&character| !is_ignorable(character)) {
        if !is_mark(character) {
            is_on_letter = character.is_alphabetic();
        }
        match character.general_category() {
            // No font has these, so all are drawn as the same box.
            GeneralCategory::Unassigned | GeneralCategory::PrivateUse => visible.push('\u{fffd}'),
            // A repeated accent is drawn over itself, and an accent on no letter is left out.
            _ if is_mark(character) && (!is_on_letter || visible.last() == Some(&character)) => {}
            _ => visible.push(character),
        }
    }
    printable(&String::from_iter(visible), usize::MAX)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sanitised(typed: &str) -> String {
        pilot_name(typed).unwrap()
    }

    fn look_alike([a, b]: [&str; 2]) -> bool {
        NameSkeleton::of(&sanitised(a)).resembles(NameSkeleton::of(&sanitised(b)))
    }

    #[test]
    fn names_keep_their_accents_and_scripts() {
        assert_eq!(sanitised("Zoe\u{308} Šťastná"), "Zoë Šťastná");
        assert_eq!(sanitised("零戦"), "零戦");
    }

    #[test]
    fn names_cannot_control_a_terminal_or_forge_a_log_line() {
        assert_eq!(sanitised("a\x1b[2Jb\r\nc\u{202e}d\u{9b}\u{2028}e"), "a[2Jb cd e");
    }

    #[test]
    fn names_are_capped_and_never_blank() {
        assert_eq!(sanitised(&"é".repeat(500)), "é".repeat(MAX_NAME_CHARS));
        assert_eq!(sanitised(""), "Pilot");
        assert_eq!(pilot_name(" \u{200b}\0 "), None);
        assert_eq!(pilot_name(&("\u{fe0f}".repeat(MAX_NAME_CHARS) + "Moth")), None);
    }

    #[test]
    fn names_that_differ_only_invisibly_look_alike() {
        for pair in [
            ["Bill", "BiII"],
            ["Bill", "BILL"],
            ["Red Baron", "Red \u{fe0f} Baron"],
            ["Moth", "Moth \u{34f}"],
            ["Red Baron 2", "Red \u{301}Baron 2\u{301}"],
            ["Zoë", "Zoë\u{308}"],
            ["Ace \u{e000}", "Ace \u{e001}"],
            ["👩\u{200d}✈\u{fe0f}", "👩\u{200d}✈"],
        ] {
            assert!(look_alike(pair), "{pair:?}");
        }
        for pair in [["Kai", "Kal"], ["Zoe", "Zoë"], ["Moth", "Mo th"], ["零戦", "紫電"]] {
            assert!(!look_alike(pair), "{pair:?}");
        }
    }
}
