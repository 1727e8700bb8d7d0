//! The datagram that the server sends each pilot, thirty times a second.

mod aircraft;
mod object;
mod position;

pub use aircraft::{PackedAircraft, QuantisedAircraft};
use glam::IVec3;
pub use object::{PackedObject, QuantisedObject};
use serde::{Deserialize, Serialize};
use tallyho_sim::aircraft::MAX_TYPES;
use tallyho_sim::aircraft_state::AircraftState;
use tallyho_sim::controls::Controls;
use tallyho_sim::flight::{Flight, SPEED_LIMIT_MPS};
use tallyho_sim::ids::{AircraftId, Seat};
use tallyho_sim::tick::Tick;
use tallyho_sim::weapons::WeaponStatus;

use crate::{Message, Timestamp};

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
    pub others: Vec<PackedAircraft>,
    pub objects: Vec<PackedObject>,
}

/// "To be in time for `tick`, an input had to leave you by `leave_by`." It is the tightest that
/// held for the inputs since the last snapshot, and it sets the pilot's clock.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deadline {
    pub tick: Tick,
    pub leave_by: Timestamp,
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
    pub weapons: WeaponStatus,
}

impl OwnAircraft {
    pub fn new(state: &AircraftState, weapons: WeaponStatus, respawn_ticks: Option<u16>) -> Self {
        let AircraftState { id, kind, health, protected, flight, .. } = *state;
        let kind = kind as u8;
        OwnAircraft { life: id.life, kind, health, protected, respawn_ticks, flight, weapons }
    }

    /// A pilot knows their own seat and controls, so those are not sent.
    pub fn state(&self, seat: Seat, controls: Controls) -> AircraftState {
        let OwnAircraft { life, kind, health, protected, flight, .. } = *self;
        let id = AircraftId { seat, life };
        AircraftState { id, kind: kind.into(), health, protected, flight, controls }
    }

    fn is_valid(&self) -> bool {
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

    fn is_valid(&self) -> bool {
        self.own.iter().all(OwnAircraft::is_valid)
            && self.others.iter().all(PackedAircraft::is_valid)
            && self.objects.iter().all(PackedObject::is_valid)
    }
}
