//! Finds the message that an English sentence stands for, as gettext does.
//!
//! A server speaks English to pilots of every language, and replays keep its words. The English
//! `received.ftl` and `missions.ftl` repeat those words exactly, with a variable for each part that
//! changes. So "Moth joined" is recognised as `{ $name } joined`, and said again in another language.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, PoisonError};

use fluent_bundle::FluentValue;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use crate::{Language, catalogue};

/// A variable whose name starts with this holds a phrase, which is translated in turn. Any other,
/// such as a pilot's name, is kept as it is.
const PHRASE_VARIABLE: &str = "phrase";
/// A variable whose name starts with one of these matches only a number.
const NUMBER_VARIABLES: [&str; 2] = ["count", "number"];
/// Longer text is no sentence of the game's, and is not searched.
const MAX_SENTENCE_BYTES: usize = 1000;
/// The HUD asks for the same sentences in every frame.
const MAX_CACHED: usize = 1024;

static PHRASE_BOOK: LazyLock<PhraseBook> = LazyLock::new(PhraseBook::new);

#[derive(Clone)]
enum Part {
    Words(String),
    Variable(String),
}

struct PhraseBook {
    /// The id of each message without variables, by its English.
    exact: HashMap<String, String>,
    /// With their ids. The one with the most words comes first, because it is the most particular.
    templates: Vec<(Vec<Part>, String)>,
}

/// The name of each variable, and the text in its place.
type Captures<'a> = Vec<(&'a str, &'a str)>;

impl PhraseBook {
    fn new() -> PhraseBook {
        let mut book = PhraseBook { exact: HashMap::new(), templates: Vec::new() };
        let is_wanted =
            |path: &str| path.ends_with("received.ftl") || path.ends_with("missions.ftl");
        for resource in catalogue::resources(Language::English, is_wanted) {
            for entry in resource.entries() {
                let Entry::Message(message) = entry else { continue };
                for parts in message.value.iter().flat_map(wordings) {
                    book.add(parts, message.id.name.to_owned());
                }
            }
        }
        let length = |part: &Part| if let Part::Words(words) = part { words.len() } else { 0 };
        book.templates
            .sort_by_key(|(parts, _)| std::cmp::Reverse(parts.iter().map(length).sum::<usize>()));
        book
    }

    fn add(&mut self, parts: Vec<Part>, id: String) {
        match &parts[..] {
            [Part::Words(words)] => _ = self.exact.insert(words.clone(), id),
            _ => self.templates.push((parts, id)),
        }
    }

    fn find<'a>(&'a self, english: &'a str) -> Option<(&'a str, Captures<'a>)> {
        if let Some(id) = self.exact.get(english) {
            return Some((id, Vec::new()));
        }
        if english.len() > MAX_SENTENCE_BYTES {
            return None;
        }
        self.templates.iter().find_map(|(parts, id)| Some((id.as_str(), capture(parts, english)?)))
    }
}

/// Each way in which a message can read: one for every plural form.
fn wordings(pattern: &Pattern<&str>) -> Vec<Vec<Part>> {
    let mut so_far = vec![Vec::new()];
    for element in &pattern.elements {
        let endings = match element {
            PatternElement::TextElement { value } => {
                vec![vec![Part::Words(value.replace('\n', " "))]]
            }
            PatternElement::Placeable { expression } => match expression {
                Expression::Select { variants, .. } => {
                    variants.iter().flat_map(|variant| wordings(&variant.value)).collect()
                }
                Expression::Inline(InlineExpression::VariableReference { id }) => {
                    vec![vec![Part::Variable(id.name.to_owned())]]
                }
                Expression::Inline(InlineExpression::StringLiteral { value }) => {
                    vec![vec![Part::Words(value.to_string())]]
                }
                Expression::Inline(_) => Vec::new(),
            },
        };
        so_far = so_far
            .iter()
            .flat_map(|start| endings.iter().map(|ending| joined(start, ending)))
            .collect();
    }
    so_far
}

/// Neighbouring words become one part.
fn joined(start: &[Part], ending: &[Part]) -> Vec<Part> {
    let mut parts = start.to_vec();
    for part in ending {
        match (parts.last_mut(), part) {
            (Some(Part::Words(words)), Part::Words(more)) => words.push_str(more),
            _ => parts.push(part.clone()),
        }
    }
    parts
}

/// A variable ends where the next words are first found, or with the last words. Nothing is tried
/// twice, so a server cannot make the search slow.
fn capture<'a>(parts: &'a [Part], mut text: &'a str) -> Option<Captures<'a>> {
    let mut captures = Vec::new();
    for (index, part) in parts.iter().enumerate() {
        match part {
            Part::Words(words) => text = text.strip_prefix(words.as_str())?,
            Part::Variable(name) => {
                let end = match &parts[index + 1..] {
                    [] => text.len(),
                    [Part::Words(last)] => text.strip_suffix(last.as_str())?.len(),
                    [Part::Words(next), ..] => text.find(next.as_str())?,
                    [Part::Variable(_), ..] => return None,
                };
                let value = &text[..end];
                if value.is_empty() || is_number_variable(name) && value.parse::<f64>().is_err() {
                    return None;
                }
                captures.push((name.as_str(), value));
                text = &text[end..];
            }
        }
    }
    text.is_empty().then_some(captures)
}

fn is_number_variable(name: &str) -> bool {
    NUMBER_VARIABLES.iter().any(|prefix| name.starts_with(prefix))
}

/// Whether the English files have this sentence, and every phrase in it.
pub fn is_known(english: &str) -> bool {
    PHRASE_BOOK.find(english).is_some_and(|(_, captures)| {
        captures.iter().all(|(name, value)| !name.starts_with(PHRASE_VARIABLE) || is_known(value))
    })
}

pub(crate) fn translate(language: Language, english: &str) -> String {
    static CACHES: LazyLock<Mutex<[HashMap<String, String>; Language::ALL.len()]>> =
        LazyLock::new(Mutex::default);
    let cache = &mut CACHES.lock().unwrap_or_else(PoisonError::into_inner)[language as usize];
    if let Some(text) = cache.get(english) {
        return text.clone();
    }
    if cache.len() == MAX_CACHED {
        cache.clear();
    }
    let text = translate_anew(language, english);
    cache.insert(english.to_owned(), text.clone());
    text
}

fn translate_anew(language: Language, english: &str) -> String {
    let Some((id, captures)) = PHRASE_BOOK.find(english) else { return english.to_owned() };
    let arguments = Vec::from_iter(captures.into_iter().map(|(name, value)| {
        if name.starts_with(PHRASE_VARIABLE) {
            (name, translate_anew(language, value).into())
        } else if is_number_variable(name) {
            (name, FluentValue::try_number(value))
        } else {
            (name, value.into())
        }
    }));
    catalogue::format(language, id, &arguments)
}
