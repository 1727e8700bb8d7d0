//! Why a pilot could not join, or cannot go on.

use std::io;
use std::path::PathBuf;

use tallyho_platform::storage::StorageError;
use tallyho_protocol::{CloseReason, DecodeError};
use tallyho_sim::text::printable;
use tallyho_transport::quic::Fingerprint;

/// Its message names the cause and what to do about it.
#[derive(Clone, Debug, thiserror::Error)]
#[error(transparent)]
pub struct Error(pub(crate) std::sync::Arc<Reason>);

impl Error {
    /// 2 for a bad address or option, and 1 for any other failure.
    pub fn exit_status(&self) -> u8 {
        if matches!(*self.0, Reason::Options(_)) { 2 } else { 1 }
    }
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Reason {
    #[error("{0}")]
    Options(String),
    #[error("{}", with_remedy(.0))]
    Storage(#[from] StorageError),
    #[error("cannot find {host}: {source}; check the name and your connection")]
    Unknown { host: String, source: io::Error },
    #[error(
        "no answer from {0}; check the address, that the server is running, and that its UDP port \
         is open"
    )]
    Unreachable(String),
    #[error(
        "{server} showed the key {shown}, not {expected}{}. Someone may be posing as it. If its \
         host confirms the new key, join once with --fingerprint {shown}",
        pins.as_ref().map(|path| format!(" as pinned in {}", path.display())).unwrap_or_default()
    )]
    KeyChanged { server: String, expected: Fingerprint, shown: Fingerprint, pins: Option<PathBuf> },
    /// The server closed the connection, and said why.
    #[error("{words}")]
    Dismissed { code: u64, words: String },
    #[error("the connection was lost ({0}); check your network and join again")]
    Lost(String),
    #[error("{0}; make sure that the server runs the same release of Tallyho")]
    Nonsense(#[from] DecodeError),
    #[error("the system refused what a pilot needs: {0}")]
    System(#[from] io::Error),
    #[error("cannot look for matches on the local network ({0}); join by address or invitation")]
    LanDiscovery(#[from] mdns_sd::Error),
}

/// Messages read "cause; remedy", but the TOML parser's stop at the cause.
fn with_remedy(error: &StorageError) -> String {
    let words = error.to_string();
    if words.contains("; ") {
        words
    } else {
        words + "; restore the file, or delete it to start afresh"
    }
}

impl Reason {
    pub fn dismissed(close_reason: CloseReason) -> Reason {
        Reason::Dismissed {
            code: close_reason.code().into(),
            words: close_reason.words().to_owned(),
        }
    }

    pub fn is(&self, close_reason: CloseReason) -> bool {
        matches!(self, Reason::Dismissed { code, .. } if *code == u64::from(close_reason.code()))
    }

    /// Whether trying again could help.
    pub fn may_pass(&self) -> bool {
        let passing = [CloseReason::ShuttingDown, CloseReason::Throttled, CloseReason::NoHello];
        match self {
            Reason::Dismissed { .. } => {
                passing.into_iter().any(|close_reason| self.is(close_reason))
            }
            Reason::Unreachable(_) | Reason::Lost(_) | Reason::System(_) => true,
            _ => false,
        }
    }
}

impl From<quinn::ConnectionError> for Reason {
    fn from(error: quinn::ConnectionError) -> Reason {
        match error {
            quinn::ConnectionError::ApplicationClosed(close) => {
                let words = printable(&String::from_utf8_lossy(&close.reason), 300);
                let words = if words.is_empty() { "the server hung up".to_owned() } else { words };
                Reason::Dismissed { code: close.error_code.into(), words }
            }
            quinn::ConnectionError::ConnectionClosed(close)
                if close.error_code == quinn::TransportErrorCode::CONNECTION_REFUSED =>
            {
                Reason::dismissed(CloseReason::Throttled)
            }
            other => Reason::Lost(printable(&other.to_string(), 300)),
        }
    }
}

impl From<Reason> for Error {
    fn from(reason: Reason) -> Error {
        Error(reason.into())
    }
}
