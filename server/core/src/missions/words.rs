//! The kinds of text in a mission's file. Each is cleaned and checked as it is read, so that an
//! error has its line.

use std::fmt;
use std::ops::Deref;

use serde::Deserialize;
use tallyho_sim::choice::folded;
use tallyho_sim::events::{Control, MAX_RADIO_CHARS, Radio};
use tallyho_sim::terms::{Briefing, MAX_BRIEFING_CHARS};
use tallyho_sim::text::{MAX_NAME_CHARS, printable};

/// What the file calls a place, a route, a group or an objective, in any case.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(from = "String")]
pub(crate) struct Name(String);

/// One line of at most `MAX` characters.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Text<const MAX: usize>(String);

/// A briefing, in which an empty line starts a paragraph.
#[derive(Debug, Default, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Paragraphs(pub Vec<String>);

/// A radio line, written "Speaker: words".
#[derive(Debug, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Line(pub Radio);

fn clean(text: &str, max_chars: usize, what: &str) -> Result<String, String> {
    let text = printable(text, usize::MAX);
    let count = text.chars().count();
    if count > max_chars {
        return Err(format!("{what} has {count} characters, and may have at most {max_chars}"));
    }
    Control::fill_in(&text, |_| String::new()).map_err(|cause| format!("the control {cause}"))?;
    Ok(text)
}

impl From<String> for Name {
    fn from(typed: String) -> Name {
        Name(folded(&typed))
    }
}

impl Deref for Name {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Name {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl<const MAX: usize> TryFrom<String> for Text<MAX> {
    type Error = String;

    fn try_from(typed: String) -> Result<Text<MAX>, String> {
        clean(&typed, MAX, "this text").map(Text)
    }
}

impl<const MAX: usize> Deref for Text<MAX> {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Paragraphs {
    type Error = String;

    fn try_from(typed: String) -> Result<Paragraphs, String> {
        let lines = Vec::from_iter(typed.lines());
        let blocks = lines.split(|line| line.trim().is_empty()).filter(|block| !block.is_empty());
        let paragraphs =
            blocks.map(|block| clean(&block.join(" "), MAX_BRIEFING_CHARS, "a paragraph"));
        let paragraphs: Vec<String> = paragraphs.collect::<Result<_, _>>()?;
        if paragraphs.len() > Briefing::MAX_PARAGRAPHS {
            return Err(format!("a briefing has at most {} paragraphs", Briefing::MAX_PARAGRAPHS));
        }
        Ok(Paragraphs(paragraphs))
    }
}

impl TryFrom<String> for Line {
    type Error = String;

    fn try_from(typed: String) -> Result<Line, String> {
        let remedy = "write a radio line as \"Speaker: words\"";
        let (speaker, text) = typed.split_once([':', '：']).ok_or(remedy)?;
        let speaker = clean(speaker, MAX_NAME_CHARS, "the speaker's name")?;
        if speaker.is_empty() {
            return Err(remedy.to_owned());
        }
        Ok(Line(Radio { speaker, text: clean(text, MAX_RADIO_CHARS, "this line")? }))
    }
}
