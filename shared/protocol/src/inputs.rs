//! The datagram that a client sends every tick, or every other.

mod layout;

use glam::{DVec3, IVec3};
use tallyho_sim::controls::Controls;
use tallyho_sim::ids::Target;
use tallyho_sim::tick::Tick;

use crate::checksum::Checksum;
use crate::codec::{Message, encode};
use crate::timestamp::{Timestamp, wrapped_difference};

/// A datagram repeats up to six inputs before its own, so a short burst of packet loss drops none.
pub const INPUTS_PER_DATAGRAM: usize = 7;
/// Only this many of a tick's low bits are sent. They tell apart the ticks of a minute.
const TICK_BITS: u32 = 12;

#[derive(Clone, Debug, PartialEq)]
pub struct Inputs {
    /// The low byte of the round's number.
    pub round: u8,
    /// The tick of `controls[0]`. See [`Inputs::complete_ticks`].
    pub tick: Tick,
    /// Newest first, one tick apart.
    pub controls: Vec<Controls>,
    /// Of the pilot's aircraft, as predicted for the end of `tick`.
    pub checksum: Option<Checksum>,
    /// When this datagram was sent, on the client's clock.
    pub sent: Timestamp,
    /// The tick of the newest snapshot that has arrived. The server detects congestion by its age.
    pub newest_snapshot: Option<Tick>,
    pub attention: Attention,
    /// What the pilot's missiles are to lock on to.
    pub target: Option<Target>,
    /// A spectator's camera, by which the server chooses what to send them.
    pub camera_pose: Option<CameraPose>,
}

impl Message for Inputs {
    const MAX_BYTES: usize = 128;

    fn is_valid(&self) -> bool {
        (1..=INPUTS_PER_DATAGRAM).contains(&self.controls.len())
    }
}

impl Inputs {
    /// Decoded inputs have only the low bits of their ticks. This gives each the high bits that
    /// bring it nearest to `now`.
    pub fn complete_ticks(&mut self, now: Tick) {
        for tick in std::iter::once(&mut self.tick).chain(&mut self.newest_snapshot) {
            *tick = now + wrapped_difference(tick.0, now.0, TICK_BITS);
        }
    }

    /// Drops the oldest controls until the datagram fits, or only `min_count` are left.
    pub fn shorten_to(&mut self, bytes: usize, min_count: usize) {
        while self.controls.len() > min_count && encode(self).len() > bytes {
            self.controls.pop();
        }
    }
}

/// Whether the pilot is at the controls, and if not, why not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attention {
    Present,
    /// The client is still loading the round, and asks the server to fly a protected holding pattern.
    Loading,
    /// Nobody is at the controls. Such a pilot does not count towards the balance of teams.
    Absent,
    /// The pilot is dead, and is watching the kill camera or choosing an aircraft. The respawn waits.
    DelayingRespawn,
}

/// Where a camera is, in whole metres, and which way it looks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CameraPose {
    position: IVec3,
    /// A unit vector, in steps of 1/127.
    direction: [i8; 3],
}

impl CameraPose {
    pub fn new(position: DVec3, direction: DVec3) -> CameraPose {
        let steps = direction.normalize_or_zero() * f64::from(i8::MAX);
        let direction = steps.to_array().map(|component| component.round() as i8);
        CameraPose { position: position.as_ivec3(), direction }
    }

    pub fn position(self) -> DVec3 {
        self.position.as_dvec3()
    }

    /// Always a unit vector, whatever was received.
    pub fn direction(self) -> DVec3 {
        DVec3::from_array(self.direction.map(f64::from)).normalize_or(DVec3::NEG_Z)
    }
}
