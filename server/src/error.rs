//! Why a server could not start, or a command could not finish.

use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;

use tallyho_platform::storage::StorageError;
use tallyho_replay::ReplayError;
use tallyho_server_options::OptionsError;

/// Why a server could not start. The message names the cause and what to do about it.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct Error(Reason);

impl Error {
    /// 2 for bad flags or configuration, and 1 for any other failure.
    pub fn exit_status(&self) -> u8 {
        if matches!(self.0, Reason::Options(_)) { 2 } else { 1 }
    }
}

/// Kept apart from [`Error`], so that the variants are not public API.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Reason {
    /// A mistake in a flag, a variable, a file of settings or a command.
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
    #[error("{path} {cause}")]
    Replay { path: PathBuf, cause: ReplayError },
    #[error("cannot write {path}: {source}")]
    Write { path: PathBuf, source: io::Error },
    /// `tallyho-server admin` or `health` did not get the answer that it needs.
    #[error("{0}")]
    Admin(String),
    #[error("the match has crashed; please report the message above, and start the server again")]
    Crashed,
    #[error("{protocol} port {} is in use; choose another with {flag}", address.port())]
    PortInUse { protocol: &'static str, flag: &'static str, address: SocketAddr },
    #[error("cannot listen on {address}: {source}; choose another address with {flag}")]
    Listen { flag: &'static str, address: SocketAddr, source: io::Error },
    #[error("cannot write {path}: {source}")]
    Image { path: PathBuf, source: image::ImageError },
    #[error("the system refused what the server needs: {0}")]
    System(io::Error),
}

impl Reason {
    /// `flag` is the one that chooses the address.
    pub fn cannot_listen(
        protocol: &'static str,
        flag: &'static str,
        address: SocketAddr,
        source: io::Error,
    ) -> Reason {
        match source.kind() {
            io::ErrorKind::AddrInUse => Reason::PortInUse { protocol, flag, address },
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

#[doc(hidden)]
impl From<OptionsError> for Error {
    fn from(OptionsError(message): OptionsError) -> Error {
        Error(Reason::Options(message))
    }
}

impl From<Reason> for Error {
    fn from(reason: Reason) -> Error {
        Error(reason)
    }
}
