//! An object, from a missile to a hangar, quantised and packed into 19 bytes.

use glam::{DVec3, IVec3};
use tallyho_sim::ids::{AircraftId, ObjectId, Seat, Target, Team};
use tallyho_sim::object_kinds::Kind;
use tallyho_sim::objects::{OBJECT_SPEED_LIMIT_MPS, Object};

use super::position::{FINE, QuantisedPosition};
use crate::bit_cursor::BitCursor;
use crate::bit_stream::BitReader;
use crate::codec::DecodeError;

/// All but the id and the position.
const BODY_BYTES: usize = 11;

// The widths of the body's fields, in their order. A vector has this many bits for each component.
const KIND_BITS: usize = 6;
const TEAM_BITS: usize = 2;
const OWNER_BITS: usize = 11;
const VELOCITY_BITS: usize = 12;
const HEALTH_BITS: usize = 6;
const TICKS_LEFT_BITS: usize = 10;
const TARGET_TAG_BITS: usize = 1;
const TARGET_ID_BITS: usize = 16;
const _: () = assert!(Kind::ALL.len() <= 1 << KIND_BITS, "the kinds need another bit");

const NO_TEAM: u32 = 2;
/// In place of the ticks left, for an object that has no time limit or more ticks than fit.
const NO_TIME_LIMIT: u32 = (1 << TICKS_LEFT_BITS) - 1;

const TAG_OBJECT: u32 = 0;
const TAG_AIRCRAFT: u32 = 1;
/// In place of the id of a target object. No object has it.
const NO_TARGET: u16 = u16::MAX;
/// A target aircraft's id has its life in this many low bits, and its seat above them.
const TARGET_LIFE_BITS: u32 = 6;

/// The part of packing that is the same for every client, so that it is done once a tick.
#[derive(Clone, Copy, Debug)]
pub struct QuantisedObject {
    position: QuantisedPosition,
    body: [u8; BODY_BYTES],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PackedObject {
    position: [u8; FINE.bytes()],
    body: [u8; BODY_BYTES],
}

impl QuantisedObject {
    pub fn of(object: &Object) -> QuantisedObject {
        let mut bits = BitCursor::writing();
        bits.write(object.kind as u32, KIND_BITS);
        bits.write(object.team.map_or(NO_TEAM, |team| team.index() as u32), TEAM_BITS);
        bits.write(object.owner.unwrap_or(Seat::NOBODY).0.into(), OWNER_BITS);
        // Slow objects are sent seldom, so an error in their velocity has longer to add up.
        bits.write_velocity(object.velocity, OBJECT_SPEED_LIMIT_MPS, VELOCITY_BITS);
        bits.write_health(object.health, HEALTH_BITS);
        let ticks_left = object.ticks_left.map_or(NO_TIME_LIMIT, |left| left as u32);
        bits.write(ticks_left.min(NO_TIME_LIMIT), TICKS_LEFT_BITS);
        write_target(&mut bits, object.target);

        let position = QuantisedPosition::new(object.id.0, object.position);
        QuantisedObject { position, body: bits.into_bytes() }
    }

    pub fn pack(&self, origin: IVec3) -> PackedObject {
        PackedObject { position: FINE.pack(self.position, origin), body: self.body }
    }
}

impl PackedObject {
    pub const BYTES: usize = size_of::<PackedObject>();

    /// Only the kind needs a check: any pattern of the other bits unpacks to values in range.
    pub(super) fn is_valid(&self) -> bool {
        (BitCursor::reading(self.body).read(KIND_BITS) as usize) < Kind::ALL.len()
    }

    /// Unpacks only the id and the position, which is much cheaper than [`Self::unpack`].
    pub fn id_and_position(&self, origin: IVec3) -> (ObjectId, DVec3) {
        let (id, position) = FINE.unpack(self.position, origin);
        (ObjectId(id), position)
    }

    pub fn unpack(&self, origin: IVec3) -> Object {
        let (id, position) = self.id_and_position(origin);
        let mut bits = BitCursor::reading(self.body);
        let kind = Kind::ALL[bits.read(KIND_BITS) as usize];
        let team = Team::BOTH.get(bits.read(TEAM_BITS) as usize).copied();
        let owner = Some(Seat(bits.read(OWNER_BITS) as u16)).filter(|seat| seat.exists());
        let velocity = bits.read_velocity(OBJECT_SPEED_LIMIT_MPS, VELOCITY_BITS);
        let health = bits.read_health(HEALTH_BITS);
        let ticks_left = match bits.read(TICKS_LEFT_BITS) {
            NO_TIME_LIMIT => None,
            left => Some(left as i32),
        };
        let target = read_target(&mut bits);
        Object { id, kind, team, owner, position, velocity, health, ticks_left, target }
    }

    pub(super) fn write(&self, out: &mut Vec<u8>) {
        out.extend_from_slice(&self.position);
        out.extend_from_slice(&self.body);
    }

    pub(super) fn read(input: &mut BitReader) -> Result<PackedObject, DecodeError> {
        Ok(PackedObject { position: input.array()?, body: input.array()? })
    }
}

fn write_target(bits: &mut BitCursor<BODY_BYTES>, target: Option<Target>) {
    let (tag, id) = match target {
        None => (TAG_OBJECT, NO_TARGET),
        Some(Target::Aircraft(AircraftId { seat, life })) => {
            (TAG_AIRCRAFT, seat.0 << TARGET_LIFE_BITS | u16::from(life))
        }
        Some(Target::Object(id)) => (TAG_OBJECT, id.0),
    };
    bits.write(tag, TARGET_TAG_BITS);
    bits.write(id.into(), TARGET_ID_BITS);
}

fn read_target(bits: &mut BitCursor<BODY_BYTES>) -> Option<Target> {
    let tag = bits.read(TARGET_TAG_BITS);
    let id = bits.read(TARGET_ID_BITS) as u16;
    match tag {
        TAG_AIRCRAFT => {
            let seat = Seat(id >> TARGET_LIFE_BITS);
            let life = (id % (1 << TARGET_LIFE_BITS)) as u8;
            Some(Target::Aircraft(AircraftId { seat, life }))
        }
        _ => (id != NO_TARGET).then_some(Target::Object(ObjectId(id))),
    }
}
