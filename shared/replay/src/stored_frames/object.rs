//! An object as a row of integers. In each optional column, zero stands for none.

use tallyho_sim::ids::{ObjectId, Seat, Target, Team};
use tallyho_sim::object_kinds::Kind;
use tallyho_sim::objects::Object;

use super::{aircraft, quantise};
use crate::delta_coding::Row;

pub(super) const COLUMNS: usize = 12;
/// Position, velocity and the ticks left.
pub(super) const MOVING_COLUMNS: usize = 7;
/// An object's key is its id.
pub(super) const KEYS: u32 = 1 << 14;

pub(super) fn to_row(object: &Object) -> Row<COLUMNS> {
    let [x, y, z] = quantise::position_to_steps(object.position);
    let [vx, vy, vz] = quantise::velocity_to_steps(object.velocity);
    let ticks_left = object.ticks_left.map_or(0, |left| left.max(1).into());
    let health = quantise::health_to_steps(object.health);
    let target = target_to_number(object.target);
    let owner = object.owner.map_or(0, |seat| 1 + i64::from(seat.0));
    let team = object.team.map_or(0, |team| 1 + team.index() as i64);
    // The header lists the kinds in the order of the enum.
    let kind = object.kind as i64;
    let values = [x, y, z, vx, vy, vz, ticks_left, health, target, owner, team, kind];
    Row { key: object.id.0.into(), values }
}

/// `None` if a value is out of range. `kinds` is the header's list.
pub(super) fn from_row(row: &Row<COLUMNS>, kinds: &[Kind]) -> Option<Object> {
    let [x, y, z, vx, vy, vz, ticks_left, health, target, owner, team, kind] = row.values;
    let kind_index = usize::try_from(kind).ok()?;
    let ticks_left = i32::try_from(ticks_left).ok()?;
    Some(Object {
        id: ObjectId(row.key as u16),
        kind: *kinds.get(kind_index)?,
        team: index_from_one(team, 2).map(|index| Team::BOTH[index as usize]),
        owner: index_from_one(owner, aircraft::SEATS).map(|seat| Seat(seat as u16)),
        position: quantise::position_from_steps([x, y, z])?,
        velocity: quantise::velocity_from_steps([vx, vy, vz])?,
        health: quantise::health_from_steps(health),
        ticks_left: (ticks_left > 0).then_some(ticks_left),
        target: target_from_number(target),
    })
}

/// Aircraft count up from 1, and objects down from -1.
fn target_to_number(target: Option<Target>) -> i64 {
    match target {
        None => 0,
        Some(Target::Aircraft(id)) => 1 + i64::from(aircraft::key_of(id)),
        Some(Target::Object(id)) => -1 - i64::from(id.0),
    }
}

fn target_from_number(number: i64) -> Option<Target> {
    if let Some(key) = index_from_one(number, aircraft::KEYS) {
        return Some(Target::Aircraft(aircraft::id_of(key)));
    }
    let key = index_from_one(number.saturating_neg(), KEYS)?;
    Some(Target::Object(ObjectId(key as u16)))
}

/// Turns a number from 1 to `count` into an index from 0. Any other number gives `None`.
fn index_from_one(number: i64, count: u32) -> Option<u32> {
    (1..=count.into()).contains(&number).then(|| (number - 1) as u32)
}
