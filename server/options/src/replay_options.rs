//! The flags for recording replays.

use clap::Args;
use clap::builder::BoolishValueParser;
use serde::Serialize;

use crate::values::whole_number;

#[derive(Args, Clone, Debug, Serialize)]
#[command(next_help_heading = "Replays")]
pub struct ReplayOptions {
    /// Record no replays
    #[arg(long, env = "TALLYHO_NO_RECORD", value_parser = BoolishValueParser::new())]
    pub no_record: bool,

    /// The oldest replays are deleted when all of them take more megabytes than this
    #[arg(long, env = "TALLYHO_REPLAY_MB", default_value = "500", value_name = "N")]
    #[arg(value_parser = whole_number(1..=1_000_000u32), allow_negative_numbers = true)]
    pub replay_mb: u32,
}

impl Default for ReplayOptions {
    fn default() -> Self {
        Self { no_record: false, replay_mb: 500 }
    }
}
