//! Errors for the game's menus: a category, which decides what the menu offers next, and an
//! explanation that mentions no command-line flag.

use tallyho_platform::IS_BROWSER;
use tallyho_platform::storage::StorageError;
use tallyho_protocol::CloseReason;
use tallyho_sim::text::as_sentence;
use tallyho_transport::quic::Fingerprint;

use crate::error::{Error, Reason};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorCategory {
    /// An address or option cannot be used.
    Mistyped,
    /// The password is wrong or missing.
    Password,
    /// To trust the key that was shown, join again with it as the fingerprint.
    KeyChanged {
        shown: Fingerprint,
    },
    OtherVersion,
    /// The name is unknown, or nothing answered.
    Unreachable,
    /// A directory has refused, or has found no route to the match.
    NoRoute,
    Lost,
    /// The server has shut down.
    Closed,
    /// The server refused or removed the pilot.
    Refused,
    /// The fault is in this machine's files or sockets.
    Local,
}

pub fn categorise(error: &Error) -> ErrorCategory {
    let is_closed_with = |close_reason| error.0.is_closed_with(close_reason);
    match &*error.0 {
        Reason::BadOption(_) => ErrorCategory::Mistyped,
        Reason::Storage(_) | Reason::System(_) => ErrorCategory::Local,
        #[cfg(not(target_family = "wasm"))]
        Reason::LanDiscovery(_) => ErrorCategory::Local,
        #[cfg(not(target_family = "wasm"))]
        Reason::UnknownHost { .. } => ErrorCategory::Unreachable,
        Reason::Unreachable(_) | Reason::DirectorySilent => ErrorCategory::Unreachable,
        Reason::Directory(_) => ErrorCategory::NoRoute,
        #[cfg(not(target_family = "wasm"))]
        Reason::DirectoryVersion => ErrorCategory::OtherVersion,
        Reason::KeyChanged { shown, .. } => ErrorCategory::KeyChanged { shown: *shown },
        Reason::Lost(_) => ErrorCategory::Lost,
        Reason::Malformed(_) => ErrorCategory::OtherVersion,
        _ if is_closed_with(CloseReason::WrongPassword) => ErrorCategory::Password,
        _ if is_closed_with(CloseReason::OtherVersion)
            || is_closed_with(CloseReason::Malformed) =>
        {
            ErrorCategory::OtherVersion
        }
        _ if is_closed_with(CloseReason::ShuttingDown) => ErrorCategory::Closed,
        _ if is_closed_with(CloseReason::NoHello) => ErrorCategory::Lost,
        Reason::Closed { .. } => ErrorCategory::Refused,
    }
}

/// The cause and the remedy, in whole sentences.
pub fn explain(error: &Error) -> String {
    let is_closed_with = |close_reason| error.0.is_closed_with(close_reason);
    match &*error.0 {
        Reason::Storage(StorageError::NoHome) => {
            "This user has no home folder in which to keep the game's keys.".to_owned()
        }
        Reason::Storage(StorageError::Io { path, source }) => {
            format!("Cannot use {}: {source}. Mend that, and try again.", path.display())
        }
        Reason::Unreachable(server) if IS_BROWSER => format!(
            "No answer from {server}. Check your connection, and that the match is still running."
        ),
        Reason::DirectorySilent if IS_BROWSER => {
            "No answer from the match. Check your connection, and that it is still running."
                .to_owned()
        }
        _ if IS_BROWSER && categorise(error) == ErrorCategory::OtherVersion => {
            "This page and its server are of different releases. Reload the page. If that does not \
             help, the host must update the server's files for browsers."
                .to_owned()
        }
        #[cfg(not(target_family = "wasm"))]
        Reason::UnknownHost { host, .. } => {
            format!("Cannot find {host}. Check the name and your connection.")
        }
        Reason::KeyChanged { server, .. } => format!(
            "{server} showed another key than expected. Its host may have reinstalled the game, or \
             someone may be posing as it. Ask the host before you trust the new key."
        ),
        Reason::Lost(_) => {
            "The connection was lost. Check your network, and join again.".to_owned()
        }
        _ if is_closed_with(CloseReason::WrongPassword) => {
            "The password is wrong or missing.".to_owned()
        }
        _ if is_closed_with(CloseReason::Full) => "The match is full. Try again later.".to_owned(),
        _ if is_closed_with(CloseReason::CrowdedAddress) => {
            "Too many pilots have joined from your address. Try again when one has left.".to_owned()
        }
        reason => as_sentence(&reason.to_string()),
    }
}

#[cfg(test)]
mod tests {
    use std::io;

    use super::*;

    #[test]
    fn each_error_has_a_category_and_an_explanation_without_flags() {
        let expected = Fingerprint([1; 32]);
        let shown = Fingerprint([2; 32]);
        let changed = Reason::KeyChanged { server: "a:1".into(), expected, shown, pins: None };
        let unwritable = StorageError::at("pins.toml".as_ref())(io::Error::other("full"));
        for (reason, category) in [
            (changed, ErrorCategory::KeyChanged { shown }),
            (unwritable.into(), ErrorCategory::Local),
            (StorageError::NoHome.into(), ErrorCategory::Local),
            (Reason::Unreachable("a:1".into()), ErrorCategory::Unreachable),
            (Reason::Lost("timed out".into()), ErrorCategory::Lost),
            (Reason::closed(CloseReason::WrongPassword), ErrorCategory::Password),
            (Reason::closed(CloseReason::OtherVersion), ErrorCategory::OtherVersion),
            (Reason::closed(CloseReason::ShuttingDown), ErrorCategory::Closed),
            (Reason::closed(CloseReason::Full), ErrorCategory::Refused),
            (Reason::closed(CloseReason::CrowdedAddress), ErrorCategory::Refused),
            (Reason::closed(CloseReason::Throttled), ErrorCategory::Refused),
            (Reason::closed(CloseReason::Kicked), ErrorCategory::Refused),
        ] {
            let error = Error::from(reason);
            let message = explain(&error);
            assert_eq!(categorise(&error), category, "{message}");
            assert!(!message.contains("--") && message.ends_with('.'), "{message}");
        }
    }

    #[test]
    fn an_unknown_close_reason_from_a_later_release_is_quoted() {
        let error = Reason::Closed { code: 999, message: "you are banned".into() }.into();
        assert_eq!(categorise(&error), ErrorCategory::Refused);
        assert_eq!(explain(&error), "You are banned.");
    }
}
