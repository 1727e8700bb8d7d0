//! Finds what a connection has sent beyond its snapshots, its events and their usual headers, so that
//! the send rate can pay for that too.
//!
//! On a lossy link, events are sent again. And if the one packet is lost in which the client asks for
//! fewer acknowledgements, quinn 0.11 never repeats it, and most of them then take a packet each.

use crate::link::Link;

/// IP, UDP and QUIC headers, the tag of the encryption, and an acknowledgement.
const USUAL_BYTES_PER_SNAPSHOT: u64 = 56;
/// The connection's counters are read after this many snapshots.
const SNAPSHOTS_PER_READING: u32 = 8;

#[derive(Default)]
pub(super) struct Overhead {
    /// What the counters should show, by the last reading and what has been sent since.
    expected_bytes: u64,
    snapshots: u32,
}

impl Overhead {
    pub fn note_sent(&mut self, bytes: usize, has_snapshot: bool) {
        self.expected_bytes += bytes as u64 + u64::from(has_snapshot) * USUAL_BYTES_PER_SNAPSHOT;
        self.snapshots += u32::from(has_snapshot);
    }

    /// The bytes that have not been accounted for. Call it when all that was noted has left.
    pub fn take_excess(&mut self, link: &impl Link) -> usize {
        if self.snapshots < SNAPSHOTS_PER_READING {
            return 0;
        }
        self.snapshots = 0;
        let Some(actual) = link.bytes_on_the_wire() else { return 0 };
        actual.saturating_sub(std::mem::replace(&mut self.expected_bytes, actual)) as usize
    }
}
