//! A reading of the client's clock, which inputs carry to the server for clock synchronisation.

use std::time::Duration;

use serde::{Deserialize, Serialize};

/// In microseconds. It wraps, so only the difference between two readings has a meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timestamp(u32);

impl Timestamp {
    pub fn at(time: Duration) -> Timestamp {
        Timestamp(time.as_micros() as u32)
    }

    pub fn shifted(self, seconds: f64) -> Timestamp {
        Timestamp(self.0.wrapping_add_signed((seconds * 1e6) as i32))
    }

    pub fn seconds_since(self, earlier: Timestamp) -> f64 {
        f64::from(self.0.wrapping_sub(earlier.0) as i32) / 1e6
    }
}
