//! An error as a menu tells it: its kind, which decides the next step, and words that name no flag.

use tallyho_platform::storage::StorageError;
use tallyho_protocol::CloseReason;
use tallyho_transport::quic::Fingerprint;

use crate::error::{Error, Reason};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// What was entered cannot be used.
    Mistyped,
    /// It is wrong or missing.
    Password,
    /// To trust the key that was shown, join again with it as the fingerprint.
    KeyChanged {
        shown: Fingerprint,
    },
    OtherVersion,
    /// The name is unknown, or nothing answered.
    Unreachable,
    Lost,
    /// The server has shut down.
    Closed,
    /// The server turned the pilot away, or removed them.
    Refused,
    /// The fault is in this machine's files or sockets.
    Local,
}

pub fn trouble(error: &Error) -> Trouble {
    let said = |close_reason| error.0.is(close_reason);
    match &*error.0 {
        Reason::Options(_) => Trouble::Mistyped,
        Reason::Storage(_) | Reason::System(_) | Reason::LanDiscovery(_) => Trouble::Local,
        Reason::Unknown { .. } | Reason::Unreachable(_) => Trouble::Unreachable,
        Reason::KeyChanged { shown, .. } => Trouble::KeyChanged { shown: *shown },
        Reason::Lost(_) => Trouble::Lost,
        Reason::Nonsense(_) => Trouble::OtherVersion,
        _ if said(CloseReason::WrongPassword) => Trouble::Password,
        _ if said(CloseReason::OtherVersion) || said(CloseReason::Nonsense) => {
            Trouble::OtherVersion
        }
        _ if said(CloseReason::ShuttingDown) => Trouble::Closed,
        _ if said(CloseReason::NoHello) => Trouble::Lost,
        Reason::Dismissed { .. } => Trouble::Refused,
    }
}

/// The cause and the remedy, in whole sentences.
pub fn explain(error: &Error) -> String {
    let said = |close_reason| error.0.is(close_reason);
    match &*error.0 {
        Reason::Storage(StorageError::NoHome) => {
            "This user has no home folder in which to keep the game's keys.".to_owned()
        }
        Reason::Storage(StorageError::Io { path, source }) => {
            format!("Cannot use {}: {source}. Mend that, and try again.", path.display())
        }
        Reason::Unknown { host, .. } => {
            format!("Cannot find {host}. Check the name and your connection.")
        }
        Reason::KeyChanged { server, .. } => format!(
            "{server} showed another key than expected. Its host may have reinstalled the game, or \
             someone may be posing as it. Ask the host before you trust the new key."
        ),
        Reason::Lost(_) => {
            "The connection was lost. Check your network, and join again.".to_owned()
        }
        _ if said(CloseReason::WrongPassword) => "The password is wrong or missing.".to_owned(),
        _ if said(CloseReason::Full) => "The match is full. Try again later.".to_owned(),
        _ if said(CloseReason::CrowdedAddress) => {
            "Too many pilots have joined from your address. Try again when one has left.".to_owned()
        }
        reason => sentence(&reason.to_string()),
    }
}

fn sentence(words: &str) -> String {
    let mut letters = words.trim_end_matches('.').chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).chain(['.']).collect()
}

#[cfg(test)]
mod tests {
    use std::io;

    use super::*;

    #[test]
    fn each_error_has_its_kind_and_words_without_flags() {
        let (expected, shown) = (Fingerprint([1; 32]), Fingerprint([2; 32]));
        let changed = Reason::KeyChanged { server: "a:1".into(), expected, shown, pins: None };
        let unwritable = StorageError::at("pins.toml".as_ref())(io::Error::other("full"));
        for (reason, kind) in [
            (changed, Trouble::KeyChanged { shown }),
            (unwritable.into(), Trouble::Local),
            (StorageError::NoHome.into(), Trouble::Local),
            (Reason::Unreachable("a:1".into()), Trouble::Unreachable),
            (Reason::Lost("timed out".into()), Trouble::Lost),
            (Reason::dismissed(CloseReason::WrongPassword), Trouble::Password),
            (Reason::dismissed(CloseReason::OtherVersion), Trouble::OtherVersion),
            (Reason::dismissed(CloseReason::ShuttingDown), Trouble::Closed),
            (Reason::dismissed(CloseReason::Full), Trouble::Refused),
            (Reason::dismissed(CloseReason::CrowdedAddress), Trouble::Refused),
            (Reason::dismissed(CloseReason::Throttled), Trouble::Refused),
            (Reason::dismissed(CloseReason::Kicked), Trouble::Refused),
        ] {
            let error = Error::from(reason);
            let words = explain(&error);
            assert_eq!(trouble(&error), kind, "{words}");
            assert!(!words.contains("--") && words.ends_with('.'), "{words}");
        }
    }

    #[test]
    fn a_farewell_of_a_later_release_is_quoted() {
        let error = Reason::Dismissed { code: 999, words: "you are banned".into() }.into();
        assert_eq!(
            (trouble(&error), explain(&error)),
            (Trouble::Refused, "You are banned.".into())
        );
    }
}
