//! What a host tells a directory about its match.

use serde::{Deserialize, Serialize};
use tallyho_sim::choice::folded;
use tallyho_sim::text::{MAX_NAME_CHARS, printable};

/// Nothing proves it true.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MatchSummary {
    /// The version of the game's protocol.
    pub protocol: u32,
    pub name: String,
    /// Text, because another release may have other modes.
    pub mode: String,
    /// The mode as the menus call it.
    pub mode_title: String,
    pub world: String,
    /// Bots do not count.
    pub people: u16,
    pub max_pilots: u16,
    pub needs_password: bool,
}

impl MatchSummary {
    /// Makes the text safe to show. The receiver does this rather than refuse the message, because
    /// releases may differ on which characters are safe.
    #[must_use]
    pub fn sanitised(self) -> MatchSummary {
        let [name, mode, mode_title, world] =
            self.texts().map(|text| printable(text, MAX_NAME_CHARS));
        let name = if name.is_empty() { "Tallyho".to_owned() } else { name };
        MatchSummary { name, mode, mode_title, world, ..self }
    }

    /// The text in which a filter's words are looked for, once it is [`folded`] too.
    pub fn search_text(&self) -> String {
        folded(&self.texts().join(" "))
    }

    pub(super) fn is_valid(&self) -> bool {
        self.people <= self.max_pilots
            && self.texts().iter().all(|text| text.chars().count() <= MAX_NAME_CHARS)
    }

    fn texts(&self) -> [&str; 4] {
        [&self.name, &self.mode, &self.mode_title, &self.world]
    }
}
