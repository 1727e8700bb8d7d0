//! Another pilot's aircraft, in 27 bytes.

use std::f64::consts::FRAC_1_SQRT_2;

use glam::{DQuat, DVec3, DVec4, IVec3};
use serde::{Deserialize, Serialize};
use tallyho_sim::aircraft_state::AircraftState;
use tallyho_sim::controls::{Axis, Controls};
use tallyho_sim::flight::{Damage, Flight, GunState, SPEED_LIMIT_MPS};
use tallyho_sim::ids::{AircraftId, MAX_SEATS, Seat};

use super::position::{PackedPlace, Place};
use crate::bits::Bits;

const SPIN_LIMITS_RPS: [f64; 3] = [3.0, 3.0, 7.5];
const HEALTH_STEPS: f64 = 63.0;
const THROTTLE_STEPS: f64 = 7.0;

/// The part of packing that is the same for every pilot, so that it is done once a tick.
#[derive(Clone, Copy, Debug)]
pub struct QuantisedAircraft {
    place: Place,
    body: [u8; 19],
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PackedAircraft {
    place: PackedPlace,
    body: [u8; 19],
}

impl QuantisedAircraft {
    pub fn of(state: &AircraftState) -> QuantisedAircraft {
        let AircraftState { id, flight, controls, .. } = state;
        let mut bits = Bits::new([0; 19]);
        bits.put(id.life.into(), 6);
        bits.put(state.kind as u32, 5);
        // Rounded up, so that only a destroyed aircraft has none.
        bits.put((f64::from(state.health) * HEALTH_STEPS).ceil() as u32, 6);
        put_attitude(&mut bits, flight.attitude);
        for speed in flight.velocity.to_array() {
            bits.put_signed(speed, SPEED_LIMIT_MPS, 13);
        }
        for (rate, limit) in flight.spin.to_array().into_iter().zip(SPIN_LIMITS_RPS) {
            bits.put_signed(rate, limit, 8);
        }
        for axis in [controls.pitch, controls.roll, controls.yaw] {
            bits.put_signed(axis.get(), 1.0, 5);
        }
        bits.put((controls.power() * THROTTLE_STEPS).round() as u32, 3);
        let firing = controls.fire && !flight.guns.overheated;
        let [flaps, gear] = [flight.flaps, flight.gear].map(|down| down > 0.5);
        let Controls { brake, rise, sink, .. } = *controls;
        for flag in [
            firing,
            flight.boosting,
            state.protected,
            flaps,
            gear,
            flight.landed,
            brake,
            rise,
            sink,
        ] {
            bits.put(flag.into(), 1);
        }
        bits.put(flight.damage.to_bits().into(), 8);
        QuantisedAircraft { place: Place::new(id.seat.0, flight.position), body: bits.bytes }
    }

    pub fn pack(&self, origin: IVec3) -> PackedAircraft {
        PackedAircraft { place: self.place.pack(origin), body: self.body }
    }
}

impl PackedAircraft {
    pub const BYTES: usize = size_of::<PackedAircraft>();

    /// Every pattern of the other bits unpacks to values in range.
    pub(super) fn is_valid(&self) -> bool {
        usize::from(self.place.unpack(IVec3::ZERO).0) < MAX_SEATS
    }

    /// For a fraction of the work of unpacking it all.
    pub fn whereabouts(&self, origin: IVec3) -> (Seat, DVec3) {
        let (seat, position) = self.place.unpack(origin);
        (Seat(seat), position)
    }

    pub fn unpack(&self, origin: IVec3) -> AircraftState {
        let (seat, position) = self.whereabouts(origin);
        let mut bits = Bits::new(self.body);
        let id = AircraftId { seat, life: bits.take(6) as u8 };
        let kind = bits.take(5) as usize;
        let health = (f64::from(bits.take(6)) / HEALTH_STEPS) as f32;
        let attitude = take_attitude(&mut bits);
        let velocity = DVec3::from_array([(); 3].map(|()| bits.take_signed(SPEED_LIMIT_MPS, 13)));
        let spin = DVec3::from_array(SPIN_LIMITS_RPS.map(|limit| bits.take_signed(limit, 8)));
        let [pitch, roll, yaw] = [(); 3].map(|()| Axis::new(bits.take_signed(1.0, 5)));
        let power = f64::from(bits.take(3)) / THROTTLE_STEPS;
        let [fire, boost, protected, flaps, gear, landed, brake, rise, sink] =
            [(); 9].map(|()| bits.take(1) == 1);

        let flight = Flight {
            position,
            velocity,
            attitude,
            spin,
            boost: 1.0,
            boosting: boost,
            guns: GunState::default(),
            flaps: flaps.into(),
            gear: gear.into(),
            landed,
            damage: Damage::from_bits(bits.take(8) as u8),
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

/// A unit quaternion's largest part follows from the other three, and its sign does not matter.
fn put_attitude(bits: &mut Bits<19>, attitude: DQuat) {
    let parts = DVec4::from(attitude);
    let largest = parts.abs().max_position();
    bits.put(largest as u32, 2);
    for index in (0..4).filter(|&index| index != largest) {
        bits.put_signed(parts[index] * parts[largest].signum(), FRAC_1_SQRT_2, 11);
    }
}

fn take_attitude(bits: &mut Bits<19>) -> DQuat {
    let mut parts = DVec4::ZERO;
    let largest = bits.take(2) as usize;
    for index in (0..4).filter(|&index| index != largest) {
        parts[index] = bits.take_signed(FRAC_1_SQRT_2, 11);
    }
    parts[largest] = (1.0 - parts.length_squared()).max(0.0).sqrt();
    DQuat::from_vec4(parts.normalize())
}
