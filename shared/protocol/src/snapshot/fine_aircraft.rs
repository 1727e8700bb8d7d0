//! The state of a near aircraft, but for its seat and position: enough to fly it on with the real
//! flight model, and to shoot at it.

use glam::DVec3;
use tallyho_sim::aircraft_state::AircraftState;
use tallyho_sim::controls::{Axis, Controls};
use tallyho_sim::flight::{Damage, Flight, GunState, SPEED_LIMIT_MPS};
use tallyho_sim::ids::Seat;

use super::{attitude, identity};
use crate::bit_cursor::BitCursor;

/// The last bit is left free.
pub(super) const BYTES: usize = 19;

// The widths of the fields after the life and the type. A vector has this many for each component.
const HEALTH_BITS: usize = 6;
const ATTITUDE_BITS: usize = 11;
const VELOCITY_BITS: usize = 13;
const SPIN_BITS: usize = 8;
const STICK_BITS: usize = 5;
const THROTTLE_BITS: usize = 3;
const FLAG_COUNT: usize = 9;
const DAMAGE_BITS: usize = 8;

const THROTTLE_STEPS: f64 = ((1 << THROTTLE_BITS) - 1) as f64;
/// About the axes of pitch, yaw and roll.
const SPIN_LIMITS_RPS: [f64; 3] = [3.0, 3.0, 7.5];

pub(super) fn quantise(state: &AircraftState) -> [u8; BYTES] {
    let AircraftState { flight, controls, .. } = state;
    let mut bits = BitCursor::writing();
    identity::write(&mut bits, state);
    bits.write_health(state.health, HEALTH_BITS);
    attitude::write(&mut bits, flight.attitude, ATTITUDE_BITS);
    for speed in flight.velocity.to_array() {
        bits.write_signed(speed, SPEED_LIMIT_MPS, VELOCITY_BITS);
    }
    for (rate, limit) in flight.spin.to_array().into_iter().zip(SPIN_LIMITS_RPS) {
        bits.write_signed(rate, limit, SPIN_BITS);
    }
    for axis in [controls.pitch, controls.roll, controls.yaw] {
        bits.write_signed(axis.get(), 1.0, STICK_BITS);
    }
    bits.write((controls.power() * THROTTLE_STEPS).round() as u32, THROTTLE_BITS);
    for flag in flags(state) {
        bits.write(flag.into(), 1);
    }
    bits.write(flight.damage.to_bits().into(), DAMAGE_BITS);
    bits.into_bytes()
}

/// What is not sent gets a neutral value: boost is full, and the guns are cold.
pub(super) fn restore(bytes: [u8; BYTES], seat: Seat, position: DVec3) -> AircraftState {
    let mut bits = BitCursor::reading(bytes);
    let (id, kind) = identity::read(&mut bits, seat);
    let health = bits.read_health(HEALTH_BITS);
    let attitude = attitude::read(&mut bits, ATTITUDE_BITS);
    let velocity = [(); 3].map(|()| bits.read_signed(SPEED_LIMIT_MPS, VELOCITY_BITS));
    let spin = SPIN_LIMITS_RPS.map(|limit| bits.read_signed(limit, SPIN_BITS));
    let [pitch, roll, yaw] = [(); 3].map(|()| Axis::new(bits.read_signed(1.0, STICK_BITS)));
    let power = f64::from(bits.read(THROTTLE_BITS)) / THROTTLE_STEPS;
    let [fire, boost, protected, flaps, gear, landed, brake, rise, sink] =
        [(); FLAG_COUNT].map(|()| bits.read(1) == 1);
    let damage = Damage::from_bits(bits.read(DAMAGE_BITS) as u8);

    let flight = Flight {
        position,
        velocity: DVec3::from_array(velocity),
        wind: DVec3::ZERO,
        attitude,
        spin: DVec3::from_array(spin),
        boost: 1.0,
        boosting: boost,
        guns: GunState::default(),
        flaps: flaps.into(),
        gear: gear.into(),
        landed,
        damage,
    };
    let controls = Controls {
        pitch,
        roll,
        yaw,
        fire,
        boost,
        brake,
        flaps,
        gear,
        rise,
        sink,
        ..Controls::CRUISE.with_power(power)
    };
    AircraftState { id, kind, health, protected, flight, controls }
}

fn flags(state: &AircraftState) -> [bool; FLAG_COUNT] {
    let AircraftState { flight, controls, .. } = state;
    [
        controls.fire && !flight.guns.overheated,
        flight.boosting,
        state.protected,
        flight.flaps > 0.5,
        flight.gear > 0.5,
        flight.landed,
        controls.brake,
        controls.rise,
        controls.sink,
    ]
}
