//! Explains a TOML syntax error by its likely cause, such as a decimal comma or a curly quote. The
//! parser's own message seldom names it.

use std::ops::Range;

use toml::de::{DeTable, Error};

use super::NOT_UTF_8;
use crate::choice::CURLY_QUOTES;
use crate::text::printable;

/// How many commas are tested as the cause of an error. Each test parses the file again.
const MAX_COMMAS_TRIED: usize = 3;
const QUOTING_HINT: &str =
    "put text in quotes, as in name = \"Duxford\", and a Windows path in single ones";

/// What is wrong with `text`, and how to fix it.
pub(super) fn explain(text: &str, error: &Error) -> String {
    if text.contains('\0') {
        // UTF-16 without a byte order mark.
        return NOT_UTF_8.to_owned();
    }
    if text.contains('\r') && !text.contains('\n') {
        return "its lines end as on a classic Mac; save it with Unix or Windows line endings"
            .to_owned();
    }
    let span = error.span().unwrap_or_default();
    let start = text.floor_char_boundary(span.start);
    let line_start = text[..start].rfind('\n').map_or(0, |at| at + 1);
    let line_end = text[start..].find('\n').map_or(text.len(), |at| start + at);
    let end = text.ceil_char_boundary(span.end).clamp(start, line_end);
    let line = &text[line_start..line_end];

    if let Some(at) = find_decimal_comma(text, line_start..line_end, start, error) {
        return describe_comma(line, at);
    }
    if let Some(stray) = stray_character(&text[start..end]) {
        return stray;
    }
    // A string that ends with a curly quote runs on, and then the error comes after the quote.
    let mut nearby = text[start..end].chars().chain(text[line_start..start].chars().rev());
    if let Some(quote) = nearby.find(|character| CURLY_QUOTES.contains(character)) {
        return format!("{quote} is a curly quote; put text in straight quotes, as \"this\"");
    }
    let cause = format!("this is not TOML ({})", error.message());
    if lacks_quotes(line, error) { format!("{cause}; {QUOTING_HINT}") } else { cause }
}

/// The offset within `line` of a comma that causes the error at `error_start`. A comma is the cause
/// if a point in its place gets the parser past that error. The nearest commas are tried first.
fn find_decimal_comma(
    text: &str,
    line: Range<usize>,
    error_start: usize,
    error: &Error,
) -> Option<usize> {
    let mut commas = Vec::from_iter(commas_between_digits(&text[line.clone()]));
    commas.sort_by_key(|at| (line.start + at).abs_diff(error_start));
    commas.into_iter().take(MAX_COMMAS_TRIED).find(|at| {
        let mut corrected = text.to_owned();
        corrected.replace_range(line.start + at..=line.start + at, ".");
        DeTable::parse(&corrected).err().is_none_or(|next| next.span() != error.span())
    })
}

/// A hint about the first number in `text` that has a comma in it.
pub(super) fn decimal_comma(text: &str) -> Option<String> {
    commas_between_digits(text).next().map(|at| describe_comma(text, at))
}

fn commas_between_digits(text: &str) -> impl Iterator<Item = usize> {
    let is_digit = |character: char| character.is_ascii_digit();
    let commas = text.match_indices(',').map(|(at, _)| at);
    commas.filter(move |&at| text[..at].ends_with(is_digit) && text[at + 1..].starts_with(is_digit))
}

/// Quotes the number around the comma at `at`, and says how to write it.
fn describe_comma(text: &str, at: usize) -> String {
    let start = text[..at]
        .trim_end_matches(|character: char| character.is_ascii_digit() || character == '-')
        .len();
    let whole = &text[start..at];
    let fraction =
        text[at + 1..].split(|character: char| !character.is_ascii_digit()).next().unwrap_or("");
    let may_be_thousands = fraction.len() == 3 && !whole.trim_start_matches('-').starts_with('0');
    if may_be_thousands {
        format!(
            "{whole},{fraction} has a comma; write {whole}{fraction}, or {whole}.{fraction} if \
             that is a decimal comma"
        )
    } else {
        format!("{whole},{fraction} has a decimal comma; write {whole}.{fraction}")
    }
}

/// A hint about a look-alike or invisible character, as in text that was copied from a web page or
/// a word processor.
fn stray_character(text: &str) -> Option<String> {
    text.chars().filter(|character| !character.is_ascii()).find_map(|character| {
        let remedy = match character {
            '\u{2010}'..='\u{2015}' | '\u{2212}' => "only looks like a minus; type - in its place",
            _ if character.is_whitespace() => {
                "only looks like a space; type a plain one in its place"
            }
            _ if printable(&character.to_string(), 1).is_empty() => {
                "is invisible; type the line again"
            }
            _ => return None,
        };
        Some(format!("the character U+{:04X} {remedy}", u32::from(character)))
    })
}

fn lacks_quotes(line: &str, error: &Error) -> bool {
    let Some((_, value)) = line.split_once('=') else { return false };
    let is_bare = !value.trim_start().starts_with(['"', '\'', '[', '{']);
    !error.message().contains("duplicate") && (is_bare || value.contains('\\'))
}
