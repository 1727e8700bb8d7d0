//! The languages, and the one that is current.

use std::sync::atomic::{AtomicUsize, Ordering};

use tallyho_sim::named_enum;

named_enum! {
    /// Each is named by its folder in `assets/languages/`.
    Language {
        English = "en",
        German = "de",
        Spanish = "es",
        French = "fr",
        Portuguese = "pt",
        Russian = "ru",
        Japanese = "ja",
        Chinese = "zh",
    }
}

/// An index into [`Language::ALL`]. Text is made in too many places to hand the language to each.
static CURRENT: AtomicUsize = AtomicUsize::new(0);

impl Language {
    pub fn current() -> Language {
        Language::ALL[CURRENT.load(Ordering::Relaxed)]
    }

    pub fn make_current(self) {
        CURRENT.store(self as usize, Ordering::Relaxed);
    }

    /// The first of a system's preferred locales, such as `pt-BR`, that the game has, or English.
    pub fn for_locales(locales: impl IntoIterator<Item = String>) -> Language {
        let language_of = |locale: String| {
            let code = locale.split(['-', '_', '.']).next()?;
            Language::ALL.iter().copied().find(|each| code.eq_ignore_ascii_case(each.name()))
        };
        locales.into_iter().find_map(language_of).unwrap_or(Language::English)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_preferred_locale_that_the_game_has_is_taken() {
        let chosen = |locales: &[&str]| Language::for_locales(locales.iter().map(|&s| s.into()));
        assert_eq!(chosen(&["nl-NL", "de-AT", "en-US"]), Language::German);
        assert_eq!(chosen(&["pt_BR.UTF-8"]), Language::Portuguese);
        assert_eq!(chosen(&["zh-Hans-CN"]), Language::Chinese);
        assert_eq!(chosen(&["C", "den"]), Language::English);
    }
}
