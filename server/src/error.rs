//! Why a server could not start, or a command could not finish.

use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;

use tallyho_platform::storage::StorageError;
use tallyho_replay::ReplayError;

/// Its message names the cause and what to do about it.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct Error(Reason);

impl Error {
    /// 2 for bad flags or configuration, and 1 for any other failure.
    pub fn exit_status(&self) -> u8 {
        if matches!(self.0, Reason::Options(_)) { 2 } else { 1 }
    }
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Reason {
    #[error("{0}")]
    Options(String),
    #[error(transparent)]
    Storage(#[from] StorageError),
    #[error(
        "another server is using the data folder {0}; stop it, or give this one its own with --data-dir"
    )]
    FolderInUse(PathBuf),
    #[error("cannot use {path}: {cause}")]
    Statistics { path: PathBuf, cause: String },
    #[error("{path} {flaw}")]
    Replay { path: PathBuf, flaw: ReplayError },
    #[error("cannot write {path}: {source}")]
    Write { path: PathBuf, source: io::Error },
    #[error("{0}")]
    Admin(String),
    #[error("the match has crashed; please report the message above, and start the server again")]
    Crashed,
    #[error("{kind} port {} is in use; choose another with {flag}", address.port())]
    PortInUse { kind: &'static str, flag: &'static str, address: SocketAddr },
    #[error("cannot listen on {address}: {source}; choose another address with {flag}")]
    Listen { flag: &'static str, address: SocketAddr, source: io::Error },
    #[error("cannot write {path}: {source}")]
    Image { path: PathBuf, source: image::ImageError },
    #[error("the system refused what the server needs: {0}")]
    System(io::Error),
}

impl Reason {
    pub fn listening(
        kind: &'static str,
        flag: &'static str,
        address: SocketAddr,
        source: io::Error,
    ) -> Reason {
        match source.kind() {
            io::ErrorKind::AddrInUse => Reason::PortInUse { kind, flag, address },
            _ => Reason::Listen { flag, address, source },
        }
    }
}

#[doc(hidden)]
impl From<StorageError> for Error {
    fn from(error: StorageError) -> Error {
        Error(error.into())
    }
}

impl From<Reason> for Error {
    fn from(reason: Reason) -> Error {
        Error(reason)
    }
}
