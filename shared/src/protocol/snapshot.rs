//! The datagram that the server sends each pilot, thirty times a second.

use glam::IVec3;
use serde::{Deserialize, Serialize};

use super::{Message, Packed, PackedObject, Stamp};
use crate::aircraft::{MAX_TYPES, Stores};
use crate::flight::{Flight, SPEED_LIMIT_MPS};
use crate::ids::AircraftId;
use crate::tick::Tick;

/// The state at the end of a tick.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    /// The low byte of the round's number.
    pub round: u8,
    pub tick: Tick,
    /// The match stands still at `tick`, until a snapshot of a later one comes.
    pub paused: bool,
    pub deadline: Option<Deadline>,
    /// Counts the ticks that had to be flown without this pilot's input. It wraps.
    pub late_inputs: u16,
    /// A spectator has none.
    pub own: Option<OwnAircraft>,
    /// The point, in whole metres, about which the rest are packed.
    pub origin: IVec3,
    pub others: Vec<Packed>,
    pub objects: Vec<PackedObject>,
}

/// "To be in time for `tick`, an input had to leave you by `leave_by`." It is the tightest that
/// held for the inputs since the last snapshot, and it sets the pilot's clock.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deadline {
    pub tick: Tick,
    pub leave_by: Stamp,
}

/// The pilot's own aircraft, whole.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct OwnAircraft {
    pub life: u8,
    /// An index into the aircraft types of the welcome.
    pub kind: u8,
    /// From 0, destroyed, to 1.
    pub health: f32,
    pub protected: bool,
    /// While destroyed, the ticks until the next spawn, unless that waits for the next wave.
    pub respawn_ticks: Option<u16>,
    pub flight: Flight,
    pub arms: Arms,
}

/// What only the server judges of a pilot's weapons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Arms {
    pub stores: Stores,
    /// How far the lock on the pilot's target has come, up to 255.
    pub lock: u8,
    /// Someone's lock on this aircraft is well under way.
    pub hunted: bool,
}

impl Arms {
    pub fn is_locked(&self) -> bool {
        self.lock == u8::MAX
    }
}

impl OwnAircraft {
    fn is_sound(&self) -> bool {
        let OwnAircraft { life, kind, health, flight, .. } = self;
        let shares = [f64::from(*health), flight.boost, flight.guns.heat];
        *life < AircraftId::LIVES
            && usize::from(*kind) < MAX_TYPES
            && shares.iter().all(|share| (0.0..=1.0).contains(share))
            && flight.position.length() <= f64::from(i32::MAX)
            && flight.speed() <= SPEED_LIMIT_MPS + 1.0
            && flight.spin.length() <= 20.0
            && (flight.attitude.length_squared() - 1.0).abs() < 1e-5
    }
}

impl Message for Snapshot {
    const MAX_BYTES: usize = 900;

    fn is_sound(&self) -> bool {
        self.own.iter().all(OwnAircraft::is_sound)
            && self.others.iter().all(Packed::is_sound)
            && self.objects.iter().all(PackedObject::is_sound)
    }
}
