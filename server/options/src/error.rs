//! A mistake in a flag, a variable or a file of settings.

use std::io;

/// The message names the cause and the remedy.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct OptionsError(pub String);

impl OptionsError {
    pub(crate) fn no_current_folder(cause: io::Error) -> OptionsError {
        OptionsError(format!("cannot find the current folder ({cause}); give whole paths"))
    }
}
