//! An object, in 19 bytes.

use glam::{DVec3, IVec3};
use serde::{Deserialize, Serialize};
use tallyho_sim::ids::{AircraftId, MAX_SEATS, ObjectId, Seat, Target, Team};
use tallyho_sim::object_kinds::Kind;
use tallyho_sim::objects::{OBJECT_SPEED_LIMIT_MPS, Object};

use super::position::{PackedPlace, Place};
use crate::bits::Bits;

const KIND_BITS: usize = 5;
const _: () = assert!(Kind::ALL.len() <= 1 << KIND_BITS, "the kinds need another bit");
const HEALTH_STEPS: f32 = 63.0;
/// In place of the ticks that are left, for an object that lasts longer than they can tell.
const LASTING: u32 = 1023;

/// The part of packing that is the same for every pilot, so that it is done once a tick.
#[derive(Clone, Copy, Debug)]
pub struct QuantisedObject {
    place: Place,
    body: [u8; 11],
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PackedObject {
    place: PackedPlace,
    body: [u8; 11],
}

impl QuantisedObject {
    pub fn of(object: &Object) -> QuantisedObject {
        let mut bits = Bits::new([0; 11]);
        bits.put(object.kind as u32, KIND_BITS);
        bits.put(object.team.map_or(2, |team| team.index() as u32), 2);
        bits.put(object.owner.map_or(MAX_SEATS, Seat::index) as u32, 11);
        for speed in object.velocity.to_array() {
            // Finer near zero, because slow things are told of seldom.
            bits.put_signed((speed / OBJECT_SPEED_LIMIT_MPS).abs().sqrt().copysign(speed), 1.0, 12);
        }
        bits.put((object.health * HEALTH_STEPS).ceil() as u32, 6);
        bits.put(object.ticks_left.map_or(LASTING, |left| (left as u32).min(LASTING)), 10);
        let (sort, number) = match object.target {
            None => (0, 0),
            Some(Target::Aircraft(id)) => (1, id.seat.0 << 6 | u16::from(id.life)),
            Some(Target::Object(id)) => (2, id.0),
        };
        bits.put(sort, 2);
        bits.put(number.into(), 16);
        QuantisedObject { place: Place::new(object.id.0, object.position), body: bits.bytes }
    }

    pub fn pack(&self, origin: IVec3) -> PackedObject {
        PackedObject { place: self.place.pack(origin), body: self.body }
    }
}

impl PackedObject {
    pub const BYTES: usize = size_of::<PackedObject>();

    /// Every pattern of the other bits unpacks to values in range.
    pub(super) fn is_valid(&self) -> bool {
        (Bits::new(self.body).take(KIND_BITS) as usize) < Kind::ALL.len()
    }

    /// For a fraction of the work of unpacking it all.
    pub fn whereabouts(&self, origin: IVec3) -> (ObjectId, DVec3) {
        let (number, position) = self.place.unpack(origin);
        (ObjectId(number), position)
    }

    pub fn unpack(&self, origin: IVec3) -> Object {
        let (id, position) = self.whereabouts(origin);
        let mut bits = Bits::new(self.body);
        let kind = Kind::ALL[bits.take(KIND_BITS) as usize];
        let team = Team::BOTH.get(bits.take(2) as usize).copied();
        let owner = Some(Seat(bits.take(11) as u16)).filter(|seat| seat.index() < MAX_SEATS);
        let roots = DVec3::from_array([(); 3].map(|()| bits.take_signed(1.0, 12)));
        let health = bits.take(6) as f32 / HEALTH_STEPS;
        let ticks_left =
            Some(bits.take(10)).filter(|&left| left != LASTING).map(|left| left as i32);
        let target = match (bits.take(2), bits.take(16) as u16) {
            (1, id) => {
                Some(Target::Aircraft(AircraftId { seat: Seat(id >> 6), life: id as u8 & 63 }))
            }
            (2, id) => Some(Target::Object(ObjectId(id))),
            _ => None,
        };
        let velocity = roots * roots.abs() * OBJECT_SPEED_LIMIT_MPS;
        Object { id, kind, team, owner, position, velocity, health, ticks_left, target }
    }
}
