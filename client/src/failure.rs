//! The error that ends the program: a message with its cause and remedy, and an exit status.

#[cfg(not(target_family = "wasm"))]
pub mod dialog;
#[cfg(not(target_family = "wasm"))]
pub mod log_file;

use std::fmt::Display;
use std::process::ExitCode;

pub struct Failure {
    pub message: String,
    status: u8,
}

impl Failure {
    pub fn new(message: impl Display, status: u8) -> Failure {
        Failure { message: message.to_string(), status }
    }

    #[cfg(target_family = "wasm")]
    pub fn report(self) -> ExitCode {
        crate::page::show_failure(&self.message);
        self.status.into()
    }

    #[cfg(not(target_family = "wasm"))]
    pub fn report(self) -> ExitCode {
        use std::io::{self, Write};

        // Unlike `eprintln!`, this does not panic when the terminal has gone.
        writeln!(io::stderr(), "error: {}", self.message).ok();
        log_file::append_failure(&self.message);
        dialog::show_if_wanted(&self.message);
        self.status.into()
    }
}

impl From<tallyho_pilot::Error> for Failure {
    fn from(error: tallyho_pilot::Error) -> Failure {
        Failure::new(&error, error.exit_status())
    }
}
