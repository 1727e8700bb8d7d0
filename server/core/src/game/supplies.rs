//! Repair and rearming: on the ground, and from pickups in the air.

use std::f64::consts::TAU;

use glam::{DVec3, Vec3Swizzles};
use tallyho_sim::collision::Path;
use tallyho_sim::events::Fate;
use tallyho_sim::ids::{Seat, Team};
use tallyho_sim::maths::{direction, flat};
use tallyho_sim::objects::{Kind, Object, PICKUP_REACH_M};
use tallyho_sim::tick::{TICK_SECONDS, ticks};
use tallyho_sim::weapons::Stores;

use super::pilot::Aircraft;
use super::{Game, Pilot};

/// A wreck's worth of damage is mended in this long on the ground.
const REPAIR_SECONDS: f64 = 3.0;
/// No work is done for this long after a hit, or a parked aircraft could outlast any attack.
const UNDER_FIRE_TICKS: i32 = ticks(3.0);
/// Nor this near to the enemy's base, or a raider could rearm beside its fence.
const HOSTILE_GROUND_M: f64 = 800.0;
const PICKUP_HEALTH: f64 = 0.6;
/// Of each kind: this many, and one more for every so many aircraft.
const LEAST_PICKUPS: usize = 2;
const AIRCRAFT_PER_PICKUP: usize = 8;
/// Those that have been taken are put out again this often, each in a new place.
const PICKUP_RETURNS_TICKS: i32 = ticks(12.0);
const PICKUP_HEIGHT_M: [f64; 2] = [110.0, 240.0];
const OUT_OF_THE_WAY_M: f64 = 300.0;

impl Game {
    /// What an aircraft of this type carries in this mode.
    pub(super) fn full_stores(&self, kind: usize) -> Stores {
        let stores = self.rules.aircraft[kind].stores;
        Stores { bombs: if self.terms().bases { stores.bombs } else { 0 }, ..stores }
    }

    pub(super) fn supply(&mut self) {
        for seat in (0..self.seats.len() as u16).map(Seat) {
            let Some(pilot) = self.pilot(seat).filter(|pilot| pilot.is_flying()) else { continue };
            let full = self.full_stores(pilot.aircraft.kind);
            if self.is_serviced(pilot) {
                self.refit(seat, TICK_SECONDS / REPAIR_SECONDS, Some(full));
            } else if let Some(index) = pickup_met(&self.pickups, &pilot.aircraft, full) {
                let Object { id, kind, .. } = self.pickups.remove(index);
                self.end_object(id, Fate::Taken { by: seat });
                match kind {
                    Kind::Repair => self.refit(seat, PICKUP_HEALTH, None),
                    _ => self.refit(seat, 0.0, Some(full)),
                }
            }
        }
        if self.tick.is_after(self.next_pickup) {
            self.scatter_pickups();
        }
    }

    /// Anywhere that an aircraft can land will do, but for an enemy's base.
    fn is_serviced(&self, pilot: &Pilot) -> bool {
        let Aircraft { flight, struck, .. } = &pilot.aircraft;
        let is_hostile = |team: Team| {
            let theirs = &self.airspace.terrain.airfields()[team.other().index()];
            self.terms().bases && theirs.distance_m(flight.position.xz()) < HOSTILE_GROUND_M
        };
        flight.landed
            && struck.is_none_or(|when| !(0..UNDER_FIRE_TICKS).contains(&(self.tick - when)))
            && !pilot.info.team.is_some_and(is_hostile)
    }

    pub(super) fn refit(&mut self, seat: Seat, health: f64, stores: Option<Stores>) {
        if let Some(Pilot { aircraft, .. }) = self.pilot_mut(seat) {
            aircraft.repair(health);
            aircraft.stores = stores.unwrap_or(aircraft.stores);
        }
    }

    /// Puts out those that are missing.
    pub(super) fn scatter_pickups(&mut self) {
        let wanted =
            LEAST_PICKUPS + self.pilots().count().max(self.rules.fill()) / AIRCRAFT_PER_PICKUP;
        for kind in [Kind::Repair, Kind::Rearm] {
            for _ in self.objects.iter().filter(|object| object.kind == kind).count()..wanted {
                let position = self.place_aloft(PICKUP_HEIGHT_M);
                self.objects.add(Object::new(kind, position));
            }
        }
        self.pickups.clear();
        self.pickups.extend(self.objects.iter().filter(|object| object.kind.is_pickup()));
        self.pickups.sort_unstable_by(|one, other| one.position.x.total_cmp(&other.position.x));
        self.next_pickup = self.tick + PICKUP_RETURNS_TICKS;
    }

    /// Somewhere in the heart of the arena, between these heights above the ground around it, and
    /// if it can be, not in anyone's face.
    pub(super) fn place_aloft(&mut self, [low, high]: [f64; 2]) -> DVec3 {
        let places = [(); 4].map(|()| {
            let out = self.random.between(0.02, 0.4).sqrt() * self.airspace.arena.heart_m();
            direction(self.random.between(0.0, TAU), 0.0) * out
        });
        let is_clear = |place: &DVec3| {
            let range = |pilot: &Pilot| flat(pilot.aircraft.flight.position).distance(*place);
            self.pilots().all(|pilot| range(pilot) > OUT_OF_THE_WAY_M)
        };
        let place = places.into_iter().find(is_clear).unwrap_or(places[0]);
        let around = [DVec3::ZERO, DVec3::X, DVec3::NEG_X, DVec3::Z, DVec3::NEG_Z];
        let ground = around.map(|way| self.airspace.terrain.ground_m((place + way * 90.0).xz()));
        place.with_y(ground.into_iter().fold(f64::MIN, f64::max) + self.random.between(low, high))
    }
}

/// The pickup that an aircraft has flown through, of those that are sorted from west to east. One
/// that is of no use to it is left for others.
fn pickup_met(pickups: &[Object], aircraft: &Aircraft, full: Stores) -> Option<usize> {
    let path = aircraft.path;
    let after = |x: f64| pickups.partition_point(|pickup| pickup.position.x < x);
    let west = after(path.from.x.min(path.to.x) - PICKUP_REACH_M);
    (west..after(path.from.x.max(path.to.x) + PICKUP_REACH_M)).find(|&index| {
        let Object { kind, position, .. } = pickups[index];
        let is_useful =
            if kind == Kind::Repair { aircraft.health < 1.0 } else { aircraft.stores != full };
        is_useful && path.meets(&Path { from: position, to: position }, PICKUP_REACH_M).is_some()
    })
}
