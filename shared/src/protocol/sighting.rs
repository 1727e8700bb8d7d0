//! Another pilot's aircraft, in 25 bytes.

use std::f64::consts::FRAC_1_SQRT_2;

use glam::{DQuat, DVec3, DVec4, I64Vec3, IVec3};
use serde::{Deserialize, Serialize};

use super::bits::Bits;
use crate::controls::{Axis, Controls};
use crate::flight::{Flight, SPEED_LIMIT_MPS};
use crate::guns::GunState;
use crate::ids::{AircraftId, MAX_SEATS, Seat};

const STEPS_PER_METRE: i64 = 32;
/// An offset has 16 bits an axis, in steps made this many bits coarser: the first scale that
/// reaches is used. They give 3 cm within 1 km, 25 cm within 8, 2 m within 65, and 64 m beyond.
const SCALES: [u32; 4] = [0, 3, 6, 11];
const SPIN_LIMITS_RPS: [f64; 3] = [3.0, 3.0, 7.5];
const HEALTH_STEPS: f64 = 63.0;
const THROTTLE_STEPS: f64 = 7.0;

/// What a pilot is told about another's aircraft: enough to fly it forward.
#[derive(Clone, Copy, Debug)]
pub struct Sighting {
    pub id: AircraftId,
    pub kind: u8,
    /// From 0, destroyed, to 1.
    pub health: f32,
    pub protected: bool,
    pub flight: Flight,
    /// `fire` says that the guns are firing, and `boost` that the engine is boosting.
    pub controls: Controls,
}

/// The part of packing that is the same for every pilot, so that it is done once a tick.
#[derive(Clone, Copy, Debug)]
pub struct Quantised {
    seat: Seat,
    position: I64Vec3,
    body: [u8; 17],
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Packed {
    place: [u8; 8],
    body: [u8; 17],
}

impl Sighting {
    pub fn quantise(&self) -> Quantised {
        let Sighting { id, flight, controls, .. } = self;
        let mut bits = Bits::new([0; 17]);
        bits.put(id.life.into(), 6);
        bits.put(self.kind.into(), 5);
        // Rounded up, so that only a destroyed aircraft has none.
        bits.put((f64::from(self.health) * HEALTH_STEPS).ceil() as u32, 6);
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
        for flag in [controls.fire && !flight.guns.overheated, flight.boosting, self.protected] {
            bits.put(flag.into(), 1);
        }
        let position = (flight.position * STEPS_PER_METRE as f64).round().as_i64vec3();
        Quantised { seat: id.seat, position, body: bits.bytes }
    }
}

impl Quantised {
    pub fn pack(&self, origin: IVec3) -> Packed {
        let offset = self.position - origin.as_i64vec3() * STEPS_PER_METRE;
        let farthest = offset.abs().max_element();
        let reaches = |shift: &u32| farthest >> shift < i16::MAX.into();
        let scale = SCALES.iter().position(reaches).unwrap_or(SCALES.len() - 1);
        let shift = SCALES[scale];

        let mut bits = Bits::new([0; 8]);
        bits.put(self.seat.0.into(), 14);
        bits.put(scale as u32, 2);
        for steps in offset.to_array() {
            let rounded = (steps + (1 << shift >> 1)) >> shift;
            bits.put(rounded.clamp(i16::MIN.into(), i16::MAX.into()) as u32, 16);
        }
        Packed { place: bits.bytes, body: self.body }
    }
}

impl Packed {
    pub const BYTES: usize = size_of::<Packed>();

    /// Every pattern of the other bits unpacks to values in range.
    pub(super) fn is_sound(&self) -> bool {
        (Bits::new(self.place).take(14) as usize) < MAX_SEATS
    }

    pub fn unpack(&self, origin: IVec3) -> Sighting {
        let mut place = Bits::new(self.place);
        let seat = Seat(place.take(14) as u16);
        let step_m = f64::from(1 << SCALES[place.take(2) as usize]) / STEPS_PER_METRE as f64;
        let offset = DVec3::from_array([(); 3].map(|()| f64::from(place.take(16) as i16)));

        let mut bits = Bits::new(self.body);
        let id = AircraftId { seat, life: bits.take(6) as u8 };
        let kind = bits.take(5) as u8;
        let health = (f64::from(bits.take(6)) / HEALTH_STEPS) as f32;
        let attitude = take_attitude(&mut bits);
        let velocity = DVec3::from_array([(); 3].map(|()| bits.take_signed(SPEED_LIMIT_MPS, 13)));
        let spin = DVec3::from_array(SPIN_LIMITS_RPS.map(|limit| bits.take_signed(limit, 8)));
        let [pitch, roll, yaw] = [(); 3].map(|()| Axis::new(bits.take_signed(1.0, 5)));
        let power = f64::from(bits.take(3)) / THROTTLE_STEPS;
        let [fire, boost, protected] = [(); 3].map(|()| bits.take(1) == 1);

        let flight = Flight {
            position: origin.as_dvec3() + offset * step_m,
            velocity,
            attitude,
            spin,
            boost: 1.0,
            boosting: boost,
            guns: GunState::default(),
        };
        let controls = Controls { pitch, roll, yaw, throttle: 0, fire, boost }.with_power(power);
        Sighting { id, kind, health, protected, flight, controls }
    }
}

/// A unit quaternion's largest part follows from the other three, and its sign does not matter.
fn put_attitude(bits: &mut Bits<17>, attitude: DQuat) {
    let parts = DVec4::from(attitude);
    let largest = parts.abs().max_position();
    bits.put(largest as u32, 2);
    for index in (0..4).filter(|&index| index != largest) {
        bits.put_signed(parts[index] * parts[largest].signum(), FRAC_1_SQRT_2, 11);
    }
}

fn take_attitude(bits: &mut Bits<17>) -> DQuat {
    let mut parts = DVec4::ZERO;
    let largest = bits.take(2) as usize;
    for index in (0..4).filter(|&index| index != largest) {
        parts[index] = bits.take_signed(FRAC_1_SQRT_2, 11);
    }
    parts[largest] = (1.0 - parts.length_squared()).max(0.0).sqrt();
    DQuat::from_vec4(parts.normalize())
}
