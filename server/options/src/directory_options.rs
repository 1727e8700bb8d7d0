//! The flags for making a match reachable through a directory.

use clap::Args;
use clap::builder::BoolishValueParser;
use serde::Serialize;
use tallyho_transport::address::{Address, DirectoryChoice};

use crate::OptionsError;

#[derive(Args, Clone, Debug, Default, Serialize)]
#[command(next_help_heading = "Directory")]
pub struct DirectoryOptions {
    /// A directory through which pilots anywhere can join, with no router to set up, or "off"
    #[arg(long, env = "TALLYHO_DIRECTORY", value_name = "HOST[:PORT]")]
    pub directory: Option<DirectoryChoice>,

    /// Appear in the directory's list, for anyone to join
    #[arg(long, env = "TALLYHO_PUBLIC", value_parser = BoolishValueParser::new())]
    pub public: bool,

    /// Never reveal this machine's address: the directory relays every pilot
    #[arg(long, env = "TALLYHO_RELAY_ONLY", value_parser = BoolishValueParser::new())]
    pub relay_only: bool,
}

impl DirectoryOptions {
    pub fn address(&self) -> Option<&Address> {
        self.directory.as_ref()?.0.as_ref()
    }

    pub(super) fn check(&self, wants_upnp: bool) -> Result<(), OptionsError> {
        let problem = match self.address() {
            None if self.public => "--public needs a directory; name one with --directory",
            None if self.relay_only => "--relay-only needs a directory; name one with --directory",
            _ if self.relay_only && wants_upnp => {
                "--relay-only hides this machine's address, and --upnp gives it out; drop one of them"
            }
            _ => return Ok(()),
        };
        Err(OptionsError(problem.to_owned()))
    }
}
