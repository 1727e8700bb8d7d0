//! Choices that people make by name, in a flag or a file.

use unicode_normalization::UnicodeNormalization;

use crate::text::printable;

/// A name is offered in place of a wrong one from this likeness on.
const ALIKE: f64 = 0.75;
/// What word processors and phones put in the place of straight quotes.
pub(crate) const CURLY_QUOTES: [char; 8] = ['“', '”', '„', '‘', '’', '‚', '«', '»'];

/// Declares an enum whose variants have names, which are read in any case and written as given.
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
                $crate::named::choose(Self::ALL, |choice| choice.name(), text).map(|at| Self::ALL[at])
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

/// What is compared of a name: not its case, its spacing or its invisible characters.
pub fn folded(name: &str) -> String {
    printable(&name.to_lowercase(), usize::MAX)
}

/// The text without the pair of quotes around it, of whatever sort, if it has one.
pub fn unquoted(text: &str) -> &str {
    let is_quote = |one: char| matches!(one, '"' | '\'') || CURLY_QUOTES.contains(&one);
    let inside = text.trim().strip_prefix(is_quote).and_then(|rest| rest.strip_suffix(is_quote));
    inside.unwrap_or(text).trim()
}

/// The index of the choice with this name, in quotes or not, or an error that lists the names.
pub fn choose<T>(choices: &[T], name: impl Fn(&T) -> &str, text: &str) -> Result<usize, String> {
    let find = |wanted: &str| choices.iter().position(|choice| folded(name(choice)) == wanted);
    let wanted = folded(text);
    // An input method for Chinese or Japanese types full-width letters, which NFKC makes plain.
    let found = find(&wanted)
        .or_else(|| find(unquoted(&wanted)))
        .or_else(|| find(unquoted(&String::from_iter(wanted.nfkc()))));
    found.ok_or_else(|| {
        let names: Vec<&str> = choices.iter().map(name).collect();
        let guess = nearest(&names, &wanted).filter(|name| likeness(name, &wanted) >= ALIKE);
        let guess = guess.map(|name| format!("; did you mean {name:?}?")).unwrap_or_default();
        format!("{:?} is not one of: {}{guess}", text.trim(), names.join(", "))
    })
}

/// The name that is most like a mistyped one.
pub fn nearest<'a>(names: &[&'a str], text: &str) -> Option<&'a str> {
    names.iter().copied().max_by(|one, other| likeness(one, text).total_cmp(&likeness(other, text)))
}

/// From 0 to 1. Only the start counts, so that a long text takes no time.
fn likeness(name: &str, text: &str) -> f64 {
    let start = String::from_iter(text.chars().take(64)).to_lowercase();
    strsim::jaro_winkler(&name.to_lowercase(), &start)
}
