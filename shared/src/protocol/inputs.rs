//! The datagram that a pilot sends every tick.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Message;
use crate::controls::Controls;
use crate::ids::Target;
use crate::tick::Tick;

/// Each datagram repeats the six inputs before its own, so a burst of loss costs nothing.
pub const INPUTS_PER_DATAGRAM: usize = 7;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Inputs {
    /// The low byte of the round's number.
    pub round: u8,
    /// The tick of the first of `controls`.
    pub tick: Tick,
    /// Newest first, one tick apart.
    pub controls: Vec<Controls>,
    pub sent: Stamp,
    /// The newest snapshot that has arrived, by which the server feels a queue building up.
    pub seen: Option<Tick>,
    pub attention: Attention,
    /// What a missile is to lock on to.
    pub target: Option<Target>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Attention {
    Present,
    /// The pilot cannot see the round yet, and asks to stay protected.
    Loading,
    /// Nobody is at the controls. Such a pilot does not count towards the balance of teams.
    Absent,
}

impl Message for Inputs {
    const MAX_BYTES: usize = 72;

    fn is_sound(&self) -> bool {
        (1..=INPUTS_PER_DATAGRAM).contains(&self.controls.len())
    }
}

/// A reading of a pilot's own clock, in microseconds. It wraps, and only differences mean anything.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamp(u32);

impl Stamp {
    pub fn at(time: Duration) -> Stamp {
        Stamp(time.as_micros() as u32)
    }

    pub fn shifted(self, seconds: f64) -> Stamp {
        Stamp(self.0.wrapping_add_signed((seconds * 1e6) as i32))
    }

    pub fn seconds_since(self, earlier: Stamp) -> f64 {
        f64::from(self.0.wrapping_sub(earlier.0) as i32) / 1e6
    }
}
