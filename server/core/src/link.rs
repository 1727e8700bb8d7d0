//! A connection to one client, as this crate sees it. The server implements it over QUIC.

use std::time::Duration;

use tallyho_protocol::CloseReason;

/// Identifies one connection. It is never reused while the server runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LinkId(pub u64);

/// How a client's packets reach the server. The rules are the same for all; this is for the host to see.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Arrival {
    /// Through a directory.
    pub is_relayed: bool,
    pub is_browser: bool,
}

/// The sending side of a connection. No method may block, because all are called from the tick.
pub trait Link {
    /// Sends a datagram, which may be lost or overtaken.
    fn send_snapshot(&self, bytes: Vec<u8>);

    /// Writes to the reliable stream. False if the client has too much unread to take more.
    #[must_use]
    fn send_events(&self, frames: Vec<u8>) -> bool;

    fn close(&self, close_reason: CloseReason);

    /// `details` follow the reason's own message.
    fn close_with(&self, close_reason: CloseReason, _details: &str) {
        self.close(close_reason);
    }

    fn round_trip(&self) -> Duration;

    /// All that has been sent so far, with every header, acknowledgement and repeat, if that is known.
    fn bytes_on_the_wire(&self) -> Option<u64> {
        None
    }

    fn arrival(&self) -> Arrival {
        Arrival::default()
    }
}
