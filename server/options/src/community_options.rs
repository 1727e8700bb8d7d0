//! The flags for a server that people come back to: members, manners, a league and a webhook.

use std::path::{Path, PathBuf};

use clap::builder::BoolishValueParser;
use clap::{Args, ValueHint};
use serde::Serialize;
use tallyho_platform::storage;
use tallyho_server_core::session::{CommunityRules, WordFilter};
use tallyho_sim::data_file;
use tallyho_sim::ids::MAX_SEATS;
use tallyho_sim::text::printable;

use crate::OptionsError;
use crate::values::{self, whole_number};

const DEFAULT_RESERVED_SEATS: u16 = 2;
const MAX_DELAY_SECONDS: u16 = 300;
const MAX_FILTER_WORDS: usize = 5000;
const MAX_WORD_CHARS: usize = 120;

#[derive(Args, Clone, Debug, Serialize)]
#[command(next_help_heading = "Community")]
pub struct CommunityOptions {
    /// Let in only people who have a role
    #[arg(long, env = "TALLYHO_MEMBERS_ONLY", value_parser = BoolishValueParser::new())]
    pub members_only: bool,

    /// Seats beyond --max-pilots, for people who have a role
    #[arg(long, env = "TALLYHO_RESERVED_SEATS", default_value_t = DEFAULT_RESERVED_SEATS, value_name = "N")]
    #[arg(value_parser = whole_number(0..=MAX_SEATS as u16), allow_negative_numbers = true)]
    pub reserved_seats: u16,

    /// Pilots cannot vote someone out
    #[arg(long, env = "TALLYHO_NO_VOTE_KICK", value_parser = BoolishValueParser::new())]
    pub no_vote_kick: bool,

    /// A text file of words to hide in chat and names, one on each line
    #[arg(long, env = "TALLYHO_WORD_FILTER", value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub word_filter: Option<PathBuf>,

    /// Fly a league: series of this many rounds, with a ready check and locked teams; 0 for none
    #[arg(long, env = "TALLYHO_BEST_OF", default_value = "0", value_name = "N")]
    #[arg(value_parser = values::best_of, allow_negative_numbers = true)]
    pub best_of: u8,

    /// Spectators see the match this much later, up to 300
    #[arg(long, env = "TALLYHO_SPECTATOR_DELAY", default_value = "0", value_name = "SECONDS")]
    #[arg(value_parser = whole_number(0..=MAX_DELAY_SECONDS), allow_negative_numbers = true)]
    pub spectator_delay: u16,

    /// Post results, reports and the first arrival here, in the form that Discord takes
    #[arg(long, env = "TALLYHO_WEBHOOK", hide_env_values = true, value_name = "URL", value_parser = values::webhook)]
    pub webhook: Option<String>,
}

impl Default for CommunityOptions {
    fn default() -> Self {
        Self {
            members_only: false,
            reserved_seats: DEFAULT_RESERVED_SEATS,
            no_vote_kick: false,
            word_filter: None,
            best_of: 0,
            spectator_delay: 0,
            webhook: None,
        }
    }
}

impl CommunityOptions {
    /// Reads the word filter's file.
    pub(crate) fn rules(&self) -> Result<CommunityRules, OptionsError> {
        Ok(CommunityRules {
            is_members_only: self.members_only,
            reserved_seats: self.reserved_seats.into(),
            has_vote_kick: !self.no_vote_kick,
            word_filter: self
                .word_filter
                .as_deref()
                .map(read_filter)
                .transpose()?
                .unwrap_or_default(),
            best_of: self.best_of,
            spectator_delay_seconds: self.spectator_delay,
        })
    }
}

fn read_filter(path: &Path) -> Result<WordFilter, OptionsError> {
    let name = path.display().to_string();
    let bytes = storage::read_bytes(path).map_err(|error| {
        OptionsError(format!("cannot read {name} (from --word-filter): {error}"))
    })?;
    let text =
        data_file::decode_utf8(&name, &bytes).map_err(|error| OptionsError(error.to_string()))?;
    let lines = text.lines().map(|line| printable(line, MAX_WORD_CHARS));
    let words = Vec::from_iter(lines.filter(|line| !line.is_empty() && !line.starts_with('#')));
    if words.len() > MAX_FILTER_WORDS {
        let count = words.len();
        return Err(OptionsError(format!(
            "{name} has {count} words, and may have at most {MAX_FILTER_WORDS}"
        )));
    }
    Ok(WordFilter::new(words.iter().map(String::as_str)))
}
