//! Another pilot's aircraft, quantised and packed into 27 bytes.

use std::f64::consts::FRAC_1_SQRT_2;

use glam::{DQuat, DVec3, DVec4, IVec3};
use serde::{Deserialize, Serialize};
use tallyho_sim::aircraft_state::AircraftState;
use tallyho_sim::controls::{Axis, Controls};
use tallyho_sim::flight::{Damage, Flight, GunState, SPEED_LIMIT_MPS};
use tallyho_sim::ids::{AircraftId, Seat};

use super::position::{PackedPosition, QuantisedPosition};
use crate::bit_cursor::BitCursor;

/// All but the seat and the position.
const BODY_BYTES: usize = 19;

// The widths of the body's fields, in their order. A vector has this many bits for each component.
const LIFE_BITS: usize = 6;
const TYPE_BITS: usize = 5;
const HEALTH_BITS: usize = 6;
const LARGEST_COMPONENT_BITS: usize = 2;
const ATTITUDE_BITS: usize = 11;
const VELOCITY_BITS: usize = 13;
const SPIN_BITS: usize = 8;
const STICK_BITS: usize = 5;
const THROTTLE_BITS: usize = 3;
const FLAG_COUNT: usize = 9;
const DAMAGE_BITS: usize = 8;
/// The top bit of the body's last byte. Unlike the rest, it differs from one client to the next.
const UNPERCEIVED_BIT: u8 = 0x80;

const HEALTH_STEPS: f64 = ((1 << HEALTH_BITS) - 1) as f64;
const THROTTLE_STEPS: f64 = ((1 << THROTTLE_BITS) - 1) as f64;
/// About the axes of pitch, yaw and roll.
const SPIN_LIMITS_RPS: [f64; 3] = [3.0, 3.0, 7.5];

/// The part of packing that is the same for every client, so that it is done once a tick.
#[derive(Clone, Copy, Debug)]
pub struct QuantisedAircraft {
    position: QuantisedPosition,
    body: [u8; BODY_BYTES],
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PackedAircraft {
    position: PackedPosition,
    body: [u8; BODY_BYTES],
}

impl QuantisedAircraft {
    pub fn of(state: &AircraftState) -> QuantisedAircraft {
        let AircraftState { id, flight, controls, .. } = state;
        let mut bits = BitCursor::writing();
        bits.write(id.life.into(), LIFE_BITS);
        bits.write(state.kind as u32, TYPE_BITS);
        // Rounded up, so that only a destroyed aircraft has zero health.
        bits.write((f64::from(state.health) * HEALTH_STEPS).ceil() as u32, HEALTH_BITS);
        write_attitude(&mut bits, flight.attitude);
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

        let position = QuantisedPosition::new(id.seat.0, flight.position);
        QuantisedAircraft { position, body: bits.into_bytes() }
    }

    pub fn pack(&self, origin: IVec3) -> PackedAircraft {
        PackedAircraft { position: self.position.pack(origin), body: self.body }
    }
}

impl PackedAircraft {
    pub const BYTES: usize = size_of::<PackedAircraft>();

    /// Says that the receiver's side does not perceive the aircraft. It is sent only because it may
    /// come into view before the next snapshot could tell of that.
    #[must_use]
    pub fn unperceived(mut self) -> PackedAircraft {
        self.body[BODY_BYTES - 1] |= UNPERCEIVED_BIT;
        self
    }

    pub fn is_perceived(&self) -> bool {
        self.body[BODY_BYTES - 1] & UNPERCEIVED_BIT == 0
    }

    /// Only the seat needs a check: any pattern of the other bits unpacks to values in range.
    pub(super) fn is_valid(&self) -> bool {
        let (seat, _) = self.id_and_position(IVec3::ZERO);
        seat.exists()
    }

    /// Unpacks only the seat and the position, which is much cheaper than [`Self::unpack`].
    pub fn id_and_position(&self, origin: IVec3) -> (Seat, DVec3) {
        let (seat, position) = self.position.unpack(origin);
        (Seat(seat), position)
    }

    /// What is not sent gets a neutral value: boost is full, and the guns are cold.
    pub fn unpack(&self, origin: IVec3) -> AircraftState {
        let (seat, position) = self.id_and_position(origin);
        let mut bits = BitCursor::reading(self.body);
        let id = AircraftId { seat, life: bits.read(LIFE_BITS) as u8 };
        let kind = bits.read(TYPE_BITS) as usize;
        let health = (f64::from(bits.read(HEALTH_BITS)) / HEALTH_STEPS) as f32;
        let attitude = read_attitude(&mut bits);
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

/// "Smallest three" compression. A unit quaternion's largest component follows from the other
/// three, none of which can exceed 1/√2. Negating a quaternion gives the same rotation, so the
/// largest is made positive and needs no sign.
fn write_attitude(bits: &mut BitCursor<BODY_BYTES>, attitude: DQuat) {
    let components = DVec4::from(attitude);
    let largest = components.abs().max_position();
    let sign = components[largest].signum();
    bits.write(largest as u32, LARGEST_COMPONENT_BITS);
    for index in (0..4).filter(|&index| index != largest) {
        bits.write_signed(components[index] * sign, FRAC_1_SQRT_2, ATTITUDE_BITS);
    }
}

fn read_attitude(bits: &mut BitCursor<BODY_BYTES>) -> DQuat {
    let mut components = DVec4::ZERO;
    let largest = bits.read(LARGEST_COMPONENT_BITS) as usize;
    for index in (0..4).filter(|&index| index != largest) {
        components[index] = bits.read_signed(FRAC_1_SQRT_2, ATTITUDE_BITS);
    }
    components[largest] = (1.0 - components.length_squared()).max(0.0).sqrt();
    DQuat::from_vec4(components.normalize())
}
