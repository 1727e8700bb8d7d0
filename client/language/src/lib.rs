//! The game's text, from the Fluent files in `assets/languages/`.
//!
//! The game names its own messages by id, with [`tr!`]. Servers, replays and libraries hand it
//! English sentences, which [`translated`] looks up by their wording.
//!
//! This crate serves its sibling crates only, and any release may change it.
#![doc(hidden)]

mod catalogue;
mod language;
mod phrase_book;

use std::fmt;

pub use catalogue::Argument;
pub use language::Language;
pub use phrase_book::is_known;

/// A message in the current language.
///
/// `tr!("back")` is a `&'static str`. `tr!("page-of", page = 2, pages = count)` is a `String`, and
/// takes text and whole numbers. The id must be a literal, so that a test can find it.
#[macro_export]
macro_rules! tr {
    ($id:literal) => {
        $crate::message!($id).text()
    };
    ($id:literal, $($name:ident = $value:expr),+ $(,)?) => {
        $crate::message!($id)
            .format(&[$((stringify!($name), $crate::Argument::to_value(&$value))),+])
    };
}

/// A [`Message`], for a constant or for state that must follow a change of language.
#[macro_export]
macro_rules! message {
    ($id:literal) => {
        $crate::Message::with_id($id)
    };
}

/// Stands for one message in whichever language is current when it is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Message(&'static str);

impl Message {
    /// Use [`message!`] instead.
    pub const fn with_id(id: &'static str) -> Message {
        Message(id)
    }

    /// For a message without variables.
    pub fn text(self) -> &'static str {
        catalogue::text(Language::current(), self.0)
    }

    pub fn format(self, arguments: &[(&str, fluent_bundle::FluentValue)]) -> String {
        catalogue::format(Language::current(), self.0, arguments)
    }
}

impl fmt::Display for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.text())
    }
}

impl Language {
    /// What its own speakers call it.
    pub fn own_name(self) -> &'static str {
        catalogue::text(self, "own-name")
    }

    /// See [`translated`].
    pub fn translate(self, english: &str) -> String {
        if self == Language::English {
            return english.to_owned();
        }
        phrase_book::translate(self, english)
    }
}

/// English that came from a server, a data file or a library, in the current language. What no
/// language file knows, such as a host's own mission, stays as it is. Never pass what a person typed.
pub fn translated(english: impl fmt::Display) -> String {
    Language::current().translate(&english.to_string())
}
