//! Looks up a choice by the name that a person typed in a flag, a command or a file. The match is
//! forgiving, and an error suggests the nearest name.

use unicode_normalization::UnicodeNormalization;

use crate::text::printable;

/// An error asks "did you mean" only if a name is at least this similar to what was typed.
const MIN_SUGGESTION_SIMILARITY: f64 = 0.75;
/// Only this much of a mistyped name is compared, so that a long text costs no more time.
const MAX_COMPARED_CHARS: usize = 64;
/// What word processors and phones put in the place of straight quotes.
pub(crate) const CURLY_QUOTES: [char; 8] = ['“', '”', '„', '‘', '’', '‚', '«', '»'];

/// Declares an enum whose variants have names, which are parsed in any case and displayed as given.
#[macro_export]
macro_rules! named_enum {
    ($(#[$meta:meta])* $name:ident { $($(#[$doc:meta])* $variant:ident = $text:literal,)+ }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[serde(try_from = "String", into = "&str")]
        pub enum $name {
            $($(#[$doc])* $variant,)+
        }

        impl $name {
            pub const ALL: &[$name] = &[$($name::$variant),+];
            pub const NAMES: &[&str] = &[$($text),+];

            pub fn name(self) -> &'static str {
                match self {
                    $($name::$variant => $text,)+
                }
            }
        }

        impl std::str::FromStr for $name {
            type Err = String;

            fn from_str(text: &str) -> Result<Self, String> {
                let index = $crate::choice::choose(Self::ALL, |choice| choice.name(), text)?;
                Ok(Self::ALL[index])
            }
        }

        impl TryFrom<String> for $name {
            type Error = String;

            fn try_from(text: String) -> Result<Self, String> {
                text.parse()
            }
        }

        impl From<$name> for &'static str {
            fn from(choice: $name) -> Self {
                choice.name()
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
                formatter.pad(self.name())
            }
        }
    };
}

/// The form in which names are compared: lower case, with no extra spaces or invisible characters.
pub fn folded(name: &str) -> String {
    printable(&name.to_lowercase(), usize::MAX)
}

/// Trims the text, and strips a pair of straight or curly quotes from around it.
pub fn unquoted(text: &str) -> &str {
    let is_quote =
        |character: char| matches!(character, '"' | '\'') || CURLY_QUOTES.contains(&character);
    let inside = text.trim().strip_prefix(is_quote).and_then(|rest| rest.strip_suffix(is_quote));
    inside.unwrap_or(text).trim()
}

/// The index of the choice that `text` names, in quotes or not, or an error that lists the names.
pub fn choose<T>(choices: &[T], name: impl Fn(&T) -> &str, text: &str) -> Result<usize, String> {
    // Messages name their choices exactly, and folding every name would be most of reading one.
    if let Some(index) = choices.iter().position(|choice| name(choice) == text) {
        return Ok(index);
    }
    let find = |wanted: &str| choices.iter().position(|choice| folded(name(choice)) == wanted);
    let wanted = folded(text);
    if let Some(index) = find(&wanted).or_else(|| find(unquoted(&wanted))) {
        return Ok(index);
    }
    // An input method for Chinese or Japanese types full-width letters, which NFKC makes plain.
    if let Some(index) = find(unquoted(&String::from_iter(wanted.nfkc()))) {
        return Ok(index);
    }
    let names: Vec<&str> = choices.iter().map(name).collect();
    let suggestion = match nearest(&names, &wanted) {
        Some(name) if similarity(name, &wanted) >= MIN_SUGGESTION_SIMILARITY => {
            format!("; did you mean {name:?}?")
        }
        _ => String::new(),
    };
    Err(format!("{:?} is not one of: {}{suggestion}", text.trim(), names.join(", ")))
}

/// The name that is most similar to a mistyped `text`.
pub fn nearest<'a>(names: &[&'a str], text: &str) -> Option<&'a str> {
    names.iter().copied().max_by(|a, b| similarity(a, text).total_cmp(&similarity(b, text)))
}

/// From 0 to 1, whatever the case.
fn similarity(name: &str, text: &str) -> f64 {
    let start = String::from_iter(text.chars().take(MAX_COMPARED_CHARS)).to_lowercase();
    strsim::jaro_winkler(&name.to_lowercase(), &start)
}
