//! The datagram that a pilot sends every tick.

use std::time::Duration;

use glam::{DVec3, IVec3};
use serde::{Deserialize, Serialize};
use tallyho_sim::controls::Controls;
use tallyho_sim::ids::Target;
use tallyho_sim::tick::Tick;

use crate::Message;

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
    pub sent: Timestamp,
    /// The newest snapshot that has arrived, by which the server feels a queue building up.
    pub seen: Option<Tick>,
    pub attention: Attention,
    /// What a missile is to lock on to.
    pub target: Option<Target>,
    /// A spectator's camera.
    pub camera_pose: Option<CameraPose>,
}

/// Where a camera is, in whole metres, and which way it looks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct CameraPose {
    position: IVec3,
    way: [i8; 3],
}

impl CameraPose {
    pub fn new(position: DVec3, way: DVec3) -> CameraPose {
        let way = (way.normalize_or_zero() * 127.0).to_array().map(|part| part.round() as i8);
        CameraPose { position: position.as_ivec3(), way }
    }

    pub fn position(self) -> DVec3 {
        self.position.as_dvec3()
    }

    pub fn way(self) -> DVec3 {
        DVec3::from_array(self.way.map(f64::from)).normalize_or(DVec3::NEG_Z)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Attention {
    Present,
    /// The pilot cannot see the round yet, and asks the server to circle for them, protected.
    Loading,
    /// Nobody is at the controls. Such a pilot does not count towards the balance of teams.
    Absent,
    /// The pilot is down, and is watching how or choosing an aircraft. The respawn waits.
    Lingering,
}

impl Message for Inputs {
    const MAX_BYTES: usize = 96;

    fn is_valid(&self) -> bool {
        (1..=INPUTS_PER_DATAGRAM).contains(&self.controls.len())
    }
}

/// A reading of a pilot's own clock, in microseconds. It wraps, and only differences mean anything.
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
