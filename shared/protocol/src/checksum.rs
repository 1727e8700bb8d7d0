//! One byte by which the server can tell that a client has predicted its own aircraft rightly.

use tallyho_sim::flight::Flight;
use tallyho_sim::random::hash;

use crate::codec::Encoding;

/// A wrong prediction stays wrong from tick to tick, so it matters little that one tick in 256
/// passes by chance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Checksum(pub(crate) u8);

impl Checksum {
    /// Covers every bit that a snapshot would carry of the flight.
    pub fn of(life: u8, flight: &Flight) -> Checksum {
        let mut bytes = Vec::with_capacity(size_of::<Flight>());
        flight.write(&mut bytes);
        bytes.resize(bytes.len().next_multiple_of(size_of::<u64>()), 0);
        let words = bytes.as_chunks().0.iter().map(|&word| u64::from_le_bytes(word));
        Checksum(words.fold(life.into(), hash) as u8)
    }
}
