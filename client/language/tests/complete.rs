//! Every language has every message, and the game uses every message that there is.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use tallyho_assets::File;
use tallyho_language::Language;

/// These are found by their English, not by id.
const PHRASE_BOOKS: [&str; 2] = ["received.ftl", "missions.ftl"];

/// The variables of each message, by id.
fn messages<'a>(
    files: impl IntoIterator<Item = &'a File>,
) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let mut messages = BTreeMap::new();
    for &(path, text) in files {
        let resource = fluent_syntax::parser::parse(text)
            .unwrap_or_else(|(_, errors)| panic!("{path} does not parse: {errors:?}"));
        for entry in resource.body {
            if let Entry::Message(message) = entry {
                let id = message.id.name;
                let value = message.value.unwrap_or_else(|| panic!("{path}: {id} is empty"));
                assert!(messages.insert(id, variables(&value)).is_none(), "{path} repeats {id}");
            }
        }
    }
    messages
}

fn variables<'a>(pattern: &Pattern<&'a str>) -> BTreeSet<&'a str> {
    let mut found = BTreeSet::new();
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let inline = match expression {
            Expression::Inline(inline) => inline,
            Expression::Select { selector, variants } => {
                found.extend(variants.iter().flat_map(|variant| variables(&variant.value)));
                selector
            }
        };
        if let InlineExpression::VariableReference { id } = inline {
            found.insert(id.name);
        }
    }
    found
}

/// The text after each use of a macro that takes an id, by that id.
fn uses_in(folder: &Path, uses: &mut Vec<(String, String)>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            uses_in(&path, uses);
            continue;
        }
        let source = fs::read_to_string(&path).unwrap();
        for name in ["tr!(", "message!("] {
            for (at, _) in source.match_indices(name) {
                let is_whole_name = !source[..at].ends_with(char::is_alphanumeric);
                let literal = source[at + name.len()..].trim_start().strip_prefix('"');
                if let Some((id, rest)) =
                    literal.and_then(|text| text.split_once('"')).filter(|_| is_whole_name)
                {
                    let arguments = if name == "tr!(" {
                        rest.chars().take(600).collect()
                    } else {
                        String::new()
                    };
                    uses.push((id.to_owned(), arguments));
                }
            }
        }
    }
}

#[test]
fn every_language_has_each_english_message_with_its_variables() {
    assert_eq!(tallyho_assets::LANGUAGES.len(), Language::ALL.len());
    let english = messages(tallyho_assets::LANGUAGES[0]);
    for (language, files) in Language::ALL.iter().zip(tallyho_assets::LANGUAGES) {
        let mut translated = messages(*files);
        for (id, variables) in &english {
            let theirs = translated.remove(id).unwrap_or_else(|| panic!("{language} lacks {id}"));
            assert_eq!(&theirs, variables, "the variables of {id} in {language}");
        }
        assert!(translated.is_empty(), "English lacks {translated:?} of {language}");
    }
}

#[test]
fn the_game_names_every_message_and_no_other_and_gives_each_its_variables() {
    let is_by_id = |(path, _): &&File| !PHRASE_BOOKS.iter().any(|name| path.ends_with(name));
    let mut unused = messages(tallyho_assets::LANGUAGES[0].iter().filter(is_by_id));
    let english = messages(tallyho_assets::LANGUAGES[0]);
    let mut uses = Vec::new();
    uses_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../src"), &mut uses);
    for (id, arguments) in &uses {
        let variables = english.get(id.as_str()).unwrap_or_else(|| panic!("English lacks {id}"));
        let is_given =
            |name: &&str| arguments.is_empty() || arguments.contains(&format!("{name} ="));
        assert!(variables.iter().all(is_given), "{id} needs {variables:?}");
        unused.remove(id.as_str());
    }
    assert_eq!(Vec::from_iter(unused.into_keys()), ["own-name"]);
}
