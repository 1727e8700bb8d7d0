//! The client's own aircraft: what it cannot predict, and now and then its flight at full precision.

use tallyho_sim::aircraft::MAX_TYPES;
use tallyho_sim::aircraft_state::AircraftState;
use tallyho_sim::controls::Controls;
use tallyho_sim::flight::{Flight, SPEED_LIMIT_MPS};
use tallyho_sim::ids::{AircraftId, Seat};
use tallyho_sim::object_kinds::Weapon;
use tallyho_sim::weapons::{Stores, WeaponStatus};

use crate::bit_stream::{BitReader, BitWriter};
use crate::codec::{DecodeError, Encoding};
use crate::wire_form::impl_wire_form;

const LIFE_BITS: u32 = AircraftId::LIVES.ilog2();
/// Health is rounded up to a whole number of these parts, so that only a wreck has none.
const HEALTH_STEPS: u16 = 1000;
const HEALTH_BITS: u32 = 10;
// The orders of the codes for numbers that are usually small.
const SMALL_ORDER: u32 = 2;
const RESPAWN_ORDER: u32 = 7;

/// So that a position fits a snapshot's origin.
const MAX_DISTANCE_M: f64 = i32::MAX as f64;
/// The margin allows for rounding to `f32`.
const MAX_SPEED_MPS: f64 = SPEED_LIMIT_MPS + 1.0;
const MAX_SPIN_RPS: f64 = 20.0;
/// How far the squared length of the attitude's quaternion may be from 1.
const ATTITUDE_TOLERANCE: f64 = 1e-5;

impl_wire_form!(Flight);

#[derive(Clone, Copy, Debug, PartialEq)]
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
    /// The client's checksums show that it is predicting the flight exactly.
    pub is_predicted: bool,
    /// Left out unless the client may need it.
    pub flight: Option<Flight>,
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
            is_predicted: false,
            respawn_ticks,
            flight: Some(flight),
            weapons,
        }
    }

    /// A client knows its own seat and controls, so they are not sent. `None` without the flight.
    pub fn state(&self, seat: Seat, controls: Controls) -> Option<AircraftState> {
        let OwnAircraft { life, kind, health, protected, flight, .. } = *self;
        let id = AircraftId { seat, life };
        Some(AircraftState { id, kind: kind.into(), health, protected, flight: flight?, controls })
    }

    pub(super) fn is_valid(&self) -> bool {
        usize::from(self.kind) < MAX_TYPES
            && self.health <= 1.0
            && self.flight.iter().all(is_valid_flight)
    }

    pub(super) fn write(&self, out: &mut BitWriter) {
        out.bits(self.life, LIFE_BITS);
        out.unsigned(self.kind, SMALL_ORDER);
        // The allowance keeps a health that is already a whole number of steps from gaining one.
        let steps = (self.health * f32::from(HEALTH_STEPS) - 1e-3).ceil() as u32;
        out.bits(steps.max((self.health > 0.0).into()), HEALTH_BITS);
        out.flag(self.protected);
        out.flag(self.revealed);
        out.flag(self.is_predicted);
        out.option(self.respawn_ticks, |out, ticks| out.unsigned(ticks, RESPAWN_ORDER));
        write_weapons(out, self.weapons);
        out.option(self.flight, |out, flight| flight.write(out.bytes()));
    }

    pub(super) fn read(input: &mut BitReader) -> Result<OwnAircraft, DecodeError> {
        Ok(OwnAircraft {
            life: input.bits(LIFE_BITS)? as u8,
            kind: input.unsigned(SMALL_ORDER)?,
            health: input.bits(HEALTH_BITS)? as f32 / f32::from(HEALTH_STEPS),
            protected: input.flag()?,
            revealed: input.flag()?,
            is_predicted: input.flag()?,
            respawn_ticks: input.option(|input| input.unsigned(RESPAWN_ORDER))?,
            weapons: read_weapons(input)?,
            flight: input.option(|input| input.bytes(Flight::read))?,
        })
    }
}

/// A NaN fails every comparison, so it is refused too.
fn is_valid_flight(flight: &Flight) -> bool {
    [flight.boost, flight.guns.heat].iter().all(|fraction| (0.0..=1.0).contains(fraction))
        && flight.position.length() <= MAX_DISTANCE_M
        && flight.speed() <= MAX_SPEED_MPS
        && flight.spin.length() <= MAX_SPIN_RPS
        && (flight.attitude.length_squared() - 1.0).abs() < ATTITUDE_TOLERANCE
}

/// Only the weapons that are carried have a count.
fn write_weapons(out: &mut BitWriter, weapons: WeaponStatus) {
    let special = Weapon::SPECIAL.iter().position(|&weapon| Some(weapon) == weapons.special);
    out.option(special, |out, index| out.unsigned(index as u32, SMALL_ORDER));
    for &weapon in Weapon::STANDARD.iter().chain(&weapons.special) {
        out.unsigned(weapons.stores[weapon], SMALL_ORDER);
    }
    out.option((weapons.lock > 0).then_some(weapons.lock), |out, lock| out.bits(lock, 8));
    out.flag(weapons.hunted);
}

fn read_weapons(input: &mut BitReader) -> Result<WeaponStatus, DecodeError> {
    let special = input.option(|input| {
        let index: usize = input.unsigned(SMALL_ORDER)?;
        Weapon::SPECIAL.get(index).copied().ok_or(DecodeError::OutOfRange)
    })?;
    let mut stores = Stores::default();
    for &weapon in Weapon::STANDARD.iter().chain(&special) {
        stores[weapon] = input.unsigned(SMALL_ORDER)?;
    }
    let lock = input.option(|input| input.bits(8))?.unwrap_or(0) as u8;
    Ok(WeaponStatus { stores, special, lock, hunted: input.flag()? })
}
