//! The state of a far aircraft, but for its seat and position: enough to draw it along its turn.

use glam::DVec3;
use tallyho_sim::aircraft_state::AircraftState;
use tallyho_sim::controls::Controls;
use tallyho_sim::flight::{Damage, Flight, GunState, SPEED_LIMIT_MPS};
use tallyho_sim::ids::Seat;

use super::{attitude, identity};
use crate::bit_cursor::BitCursor;

/// The last bit is left free.
pub(super) const BYTES: usize = 9;

// The widths of the fields after the life and the type. A vector has this many for each component.
const HEALTH_BITS: usize = 3;
const ATTITUDE_BITS: usize = 6;
const VELOCITY_BITS: usize = 9;
const PITCH_RATE_BITS: usize = 5;

const PITCH_RATE_LIMIT_RPS: f64 = 1.5;

pub(super) fn quantise(state: &AircraftState) -> [u8; BYTES] {
    let AircraftState { flight, controls, .. } = state;
    let mut bits = BitCursor::writing();
    identity::write(&mut bits, state);
    bits.write_health(state.health, HEALTH_BITS);
    attitude::write(&mut bits, flight.attitude, ATTITUDE_BITS);
    bits.write_velocity(flight.velocity, SPEED_LIMIT_MPS, VELOCITY_BITS);
    bits.write_signed(flight.spin.x, PITCH_RATE_LIMIT_RPS, PITCH_RATE_BITS);
    let is_firing = controls.fire && !flight.guns.overheated;
    for flag in [is_firing, flight.boosting, state.protected, flight.gear > 0.5, flight.landed] {
        bits.write(flag.into(), 1);
    }
    bits.into_bytes()
}

/// What is not sent gets a neutral value.
pub(super) fn restore(bytes: [u8; BYTES], seat: Seat, position: DVec3) -> AircraftState {
    let mut bits = BitCursor::reading(bytes);
    let (id, kind) = identity::read(&mut bits, seat);
    let health = bits.read_health(HEALTH_BITS);
    let attitude = attitude::read(&mut bits, ATTITUDE_BITS);
    let velocity = bits.read_velocity(SPEED_LIMIT_MPS, VELOCITY_BITS);
    let spin = DVec3::X * bits.read_signed(PITCH_RATE_LIMIT_RPS, PITCH_RATE_BITS);
    let [fire, boost, protected, gear, landed] = [(); 5].map(|()| bits.read(1) == 1);
    let flight = Flight {
        position,
        velocity,
        wind: DVec3::ZERO,
        attitude,
        spin,
        boost: 1.0,
        boosting: boost,
        guns: GunState::default(),
        flaps: 0.0,
        gear: gear.into(),
        landed,
        damage: Damage::default(),
    };
    let controls = Controls { fire, boost, gear, ..Controls::CRUISE };
    AircraftState { id, kind, health, protected, flight, controls }
}
