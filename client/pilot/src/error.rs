//! Why a pilot could not join, or cannot go on.

use std::io;
use std::path::PathBuf;

use tallyho_platform::storage::StorageError;
use tallyho_protocol::{CloseReason, DecodeError};
use tallyho_sim::text::printable;
use tallyho_transport::quic::Fingerprint;

/// Text that a server may have written is cut to this length.
const MAX_MESSAGE_CHARS: usize = 300;

/// Why a pilot could not join, or is out of the match. The message names the cause and the remedy.
#[derive(Clone, Debug, thiserror::Error)]
#[error(transparent)]
pub struct Error(pub(crate) std::sync::Arc<Reason>);

impl Error {
    /// 2 for a bad address or option, and 1 for any other failure.
    pub fn exit_status(&self) -> u8 {
        if matches!(*self.0, Reason::BadOption(_)) { 2 } else { 1 }
    }
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Reason {
    /// A bad address or option.
    #[error("{0}")]
    BadOption(String),
    #[error("{}", with_remedy(.0))]
    Storage(#[from] StorageError),
    #[cfg(not(target_family = "wasm"))]
    #[error("cannot find {host}: {source}; check the name and your connection")]
    UnknownHost { host: String, source: io::Error },
    #[error(
        "no answer from {0}; check the address, that the server is running, and that its UDP port \
         is open"
    )]
    Unreachable(String),
    #[error("no answer from the directory; check its address, and your connection")]
    DirectorySilent,
    #[cfg(not(target_family = "wasm"))]
    #[error("the directory is of another release; update Tallyho, or ask its operator to")]
    DirectoryVersion,
    /// The directory has refused, or has found no route.
    #[error("{0}")]
    Directory(String),
    #[error(
        "{server} showed the key {shown}, not {expected}{}. Someone may be posing as it. If its \
         host confirms the new key, join once with --fingerprint {shown}",
        pins.as_ref().map(|path| format!(" as pinned in {}", path.display())).unwrap_or_default()
    )]
    KeyChanged { server: String, expected: Fingerprint, shown: Fingerprint, pins: Option<PathBuf> },
    /// The server closed the connection, and said why. A later release may use an unknown code.
    #[error("{message}")]
    Closed { code: u64, message: String },
    #[error("the connection was lost ({0}); check your network and join again")]
    Lost(String),
    #[error("{0}; make sure that the server runs the same release of Tallyho")]
    Malformed(#[from] DecodeError),
    #[error("the system refused what a pilot needs: {0}")]
    System(#[from] io::Error),
    #[cfg(not(target_family = "wasm"))]
    #[error("cannot look for matches on the local network ({0}); join by address or invitation")]
    LanDiscovery(#[from] mdns_sd::Error),
}

/// Messages read "cause; remedy", but those of the TOML parser give only the cause.
fn with_remedy(error: &StorageError) -> String {
    let message = error.to_string();
    if message.contains("; ") {
        message
    } else {
        message + "; restore the file, or delete it to start afresh"
    }
}

impl Reason {
    pub fn closed(close_reason: CloseReason) -> Reason {
        Reason::Closed {
            code: close_reason.code().into(),
            message: close_reason.message().to_owned(),
        }
    }

    pub fn from_directory(words: &str) -> Reason {
        Reason::Directory(printable(words, MAX_MESSAGE_CHARS))
    }

    pub fn is_closed_with(&self, close_reason: CloseReason) -> bool {
        matches!(self, Reason::Closed { code, .. } if *code == u64::from(close_reason.code()))
    }

    /// Whether trying again could help.
    pub fn is_transient(&self) -> bool {
        match self {
            Reason::Closed { .. } => {
                self.is_closed_with(CloseReason::ShuttingDown)
                    || self.is_closed_with(CloseReason::Throttled)
                    || self.is_closed_with(CloseReason::NoHello)
            }
            Reason::Unreachable(_) | Reason::Lost(_) | Reason::System(_) => true,
            Reason::DirectorySilent | Reason::Directory(_) => true,
            _ => false,
        }
    }
}

impl From<quinn::ConnectionError> for Reason {
    fn from(error: quinn::ConnectionError) -> Reason {
        match error {
            quinn::ConnectionError::ApplicationClosed(close) => {
                let text = printable(&String::from_utf8_lossy(&close.reason), MAX_MESSAGE_CHARS);
                let message = if text.is_empty() { "the server hung up".to_owned() } else { text };
                Reason::Closed { code: close.error_code.into(), message }
            }
            quinn::ConnectionError::ConnectionClosed(close)
                if close.error_code == quinn::TransportErrorCode::CONNECTION_REFUSED =>
            {
                Reason::closed(CloseReason::Throttled)
            }
            other => Reason::Lost(printable(&other.to_string(), MAX_MESSAGE_CHARS)),
        }
    }
}

impl From<Reason> for Error {
    fn from(reason: Reason) -> Error {
        Error(reason.into())
    }
}
