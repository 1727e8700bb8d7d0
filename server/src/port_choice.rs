//! Port 0 for a service that listens on UDP and on the TCP port of the same number.

use std::net::SocketAddr;

use crate::error::Reason;

const MAX_TRIES: usize = 100;

/// Calls `bind_all`, which binds `udp` and then the TCP ports. For port 0 the system picks a number
/// that is free for UDP, though TCP may be using it, so this tries again until both are free.
pub(crate) fn free_for_both<T>(
    udp: SocketAddr,
    bind_all: impl Fn() -> Result<T, Reason>,
) -> Result<T, Reason> {
    for _ in 1..MAX_TRIES {
        match bind_all() {
            Err(Reason::PortInUse { .. }) if udp.port() == 0 => {}
            outcome => return outcome,
        }
    }
    bind_all()
}
