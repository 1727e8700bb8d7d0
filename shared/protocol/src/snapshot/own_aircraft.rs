//! The client's own aircraft, at the server's full precision.

use serde::{Deserialize, Serialize};
use tallyho_sim::aircraft::MAX_TYPES;
use tallyho_sim::aircraft_state::AircraftState;
use tallyho_sim::controls::Controls;
use tallyho_sim::flight::{Flight, SPEED_LIMIT_MPS};
use tallyho_sim::ids::{AircraftId, Seat};
use tallyho_sim::weapons::WeaponStatus;

/// So that a position fits a snapshot's origin.
const MAX_DISTANCE_M: f64 = i32::MAX as f64;
/// The margin allows for rounding to `f32`.
const MAX_SPEED_MPS: f64 = SPEED_LIMIT_MPS + 1.0;
const MAX_SPIN_RPS: f64 = 20.0;
/// How far the squared length of the attitude's quaternion may be from 1.
const ATTITUDE_TOLERANCE: f64 = 1e-5;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct OwnAircraft {
    pub life: u8,
    /// An index into the welcome's aircraft types.
    pub kind: u8,
    /// From 0, destroyed, to 1.
    pub health: f32,
    pub protected: bool,
    /// It has kept out of the fight for so long that every enemy is shown where it is.
    pub revealed: bool,
    /// While destroyed, the ticks until the next spawn, unless that waits for the next wave.
    pub respawn_ticks: Option<u16>,
    pub flight: Flight,
    pub weapons: WeaponStatus,
}

impl OwnAircraft {
    pub fn new(state: &AircraftState, weapons: WeaponStatus, respawn_ticks: Option<u16>) -> Self {
        let AircraftState { id, kind, health, protected, flight, .. } = *state;
        let kind = kind as u8;
        OwnAircraft {
            life: id.life,
            kind,
            health,
            protected,
            revealed: false,
            respawn_ticks,
            flight,
            weapons,
        }
    }

    /// A client knows its own seat and controls, so they are not sent.
    pub fn state(&self, seat: Seat, controls: Controls) -> AircraftState {
        let OwnAircraft { life, kind, health, protected, flight, .. } = *self;
        let id = AircraftId { seat, life };
        AircraftState { id, kind: kind.into(), health, protected, flight, controls }
    }

    /// A NaN fails every comparison, so it is refused too.
    pub(super) fn is_valid(&self) -> bool {
        let OwnAircraft { life, kind, health, flight, .. } = self;
        let fractions = [f64::from(*health), flight.boost, flight.guns.heat];
        *life < AircraftId::LIVES
            && usize::from(*kind) < MAX_TYPES
            && fractions.iter().all(|fraction| (0.0..=1.0).contains(fraction))
            && flight.position.length() <= MAX_DISTANCE_M
            && flight.speed() <= MAX_SPEED_MPS
            && flight.spin.length() <= MAX_SPIN_RPS
            && (flight.attitude.length_squared() - 1.0).abs() < ATTITUDE_TOLERANCE
    }
}
