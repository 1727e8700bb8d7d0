//! Formats messages by id. A language's files are parsed when it is first used.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::Entry;

use crate::{Language, Message};

struct Catalogue {
    bundle: FluentBundle<FluentResource>,
    /// The messages without variables, formatted once.
    texts: HashMap<String, String>,
}

impl Catalogue {
    fn of(language: Language) -> &'static Catalogue {
        static ALL: [OnceLock<Catalogue>; Language::ALL.len()] = [const { OnceLock::new() }; _];
        ALL[language as usize].get_or_init(|| Catalogue::parse(language))
    }

    fn parse(language: Language) -> Catalogue {
        let locale = language.name().parse().expect("a language is named by its code");
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        // The game's font has no glyphs for the marks that Fluent would put around each variable.
        bundle.set_use_isolating(false);
        let mut ids = Vec::new();
        for resource in resources(language, |_| true) {
            ids.extend(resource.entries().filter_map(|entry| match entry {
                Entry::Message(message) => Some(message.id.name.to_owned()),
                _ => None,
            }));
            bundle.add_resource_overriding(resource);
        }
        let mut catalogue = Catalogue { bundle, texts: HashMap::new() };
        let with_text = |id: String| catalogue.format(&id, None).map(|text| (id, text));
        catalogue.texts = ids.into_iter().filter_map(with_text).collect();
        catalogue
    }

    /// `None` if the message is missing, or needs a variable that is not given.
    fn format(&self, id: &str, arguments: Option<&FluentArgs>) -> Option<String> {
        let pattern = self.bundle.get_message(id)?.value()?;
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, arguments, &mut errors);
        // A long message is wrapped in its file, and again on the screen.
        errors.is_empty().then(|| text.replace('\n', " "))
    }
}

/// The files of a language whose paths are `wanted`. A message that does not parse is left out.
pub(crate) fn resources(language: Language, wanted: impl Fn(&str) -> bool) -> Vec<FluentResource> {
    let folder = format!("languages/{language}/");
    let files = tallyho_assets::LANGUAGES.iter().flat_map(|files| files.iter());
    files
        .filter(|(path, _)| path.starts_with(&folder) && wanted(path))
        .map(|(_, text)| FluentResource::try_new(text.to_string()).unwrap_or_else(|(rest, _)| rest))
        .collect()
}

/// A message that a language lacks is given in English, and one that English lacks by its id.
pub(crate) fn text(language: Language, id: &'static str) -> &'static str {
    let text_in = |language| Catalogue::of(language).texts.get(id);
    text_in(language).or_else(|| text_in(Language::English)).map_or(id, String::as_str)
}

/// Falls back as [`text`] does.
pub(crate) fn format(language: Language, id: &str, arguments: &[(&str, FluentValue)]) -> String {
    let arguments = FluentArgs::from_iter(arguments.iter().cloned());
    let text_in = |language| Catalogue::of(language).format(id, Some(&arguments));
    text_in(language).or_else(|| text_in(Language::English)).unwrap_or_else(|| id.to_owned())
}

/// What a message's variable can be. A number chooses the plural form.
pub trait Argument {
    fn to_value(&self) -> FluentValue<'_>;
}

impl Argument for str {
    fn to_value(&self) -> FluentValue<'_> {
        self.into()
    }
}

impl Argument for String {
    fn to_value(&self) -> FluentValue<'_> {
        self.as_str().into()
    }
}

impl Argument for Cow<'_, str> {
    fn to_value(&self) -> FluentValue<'_> {
        self.as_ref().into()
    }
}

impl Argument for Message {
    fn to_value(&self) -> FluentValue<'_> {
        self.text().into()
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn to_value(&self) -> FluentValue<'_> {
        (**self).to_value()
    }
}

macro_rules! whole_number_arguments {
    ($($number:ty),+) => {
        $(impl Argument for $number {
            fn to_value(&self) -> FluentValue<'_> {
                (*self).into()
            }
        })+
    };
}

whole_number_arguments!(u8, u16, u32, u64, usize, i16, i32, i64);
