//! A reading of the client's clock, which inputs carry to the server for clock synchronisation.

use std::time::Duration;

use crate::bit_stream::{BitReader, BitWriter};
use crate::codec::DecodeError;

const STEPS_PER_SECOND: f64 = 2048.0;
const BITS: u32 = 17;

/// In steps of half a millisecond. It wraps every 64 s, so only the difference between two readings
/// has a meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timestamp(u32);

impl Timestamp {
    pub fn at(time: Duration) -> Timestamp {
        Timestamp(0).shifted(time.as_secs_f64())
    }

    pub fn shifted(self, seconds: f64) -> Timestamp {
        let steps = (seconds * STEPS_PER_SECOND).round() as i64;
        Timestamp(self.0.wrapping_add(steps as u32) % (1 << BITS))
    }

    pub fn seconds_since(self, earlier: Timestamp) -> f64 {
        f64::from(wrapped_difference(self.0, earlier.0, BITS)) / STEPS_PER_SECOND
    }

    pub(crate) fn write(self, out: &mut BitWriter) {
        out.bits(self.0, BITS);
    }

    pub(crate) fn read(input: &mut BitReader) -> Result<Timestamp, DecodeError> {
        input.bits(BITS).map(Timestamp)
    }
}

/// The shortest way from `earlier` to `later`, on a counter of which only the lowest bits are known.
pub(crate) fn wrapped_difference(later: u32, earlier: u32, bits: u32) -> i32 {
    let unknown_bits = u32::BITS - bits;
    (later.wrapping_sub(earlier) << unknown_bits) as i32 >> unknown_bits
}
