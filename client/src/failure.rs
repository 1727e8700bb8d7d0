//! Why the game could not start or go on: one message with cause and remedy, and an exit status.

use std::fmt::Display;
use std::process::ExitCode;

pub struct Failure {
    pub words: String,
    status: u8,
}

impl Failure {
    pub fn new(words: impl Display, status: u8) -> Failure {
        Failure { words: words.to_string(), status }
    }

    pub fn report(self) -> ExitCode {
        eprintln!("error: {}", self.words);
        self.status.into()
    }
}

impl From<tallyho_pilot::Error> for Failure {
    fn from(error: tallyho_pilot::Error) -> Failure {
        Failure::new(&error, error.exit_status())
    }
}
