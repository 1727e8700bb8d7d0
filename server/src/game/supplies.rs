//! Repair and rearming: on the ground, and from pickups in the air.

use std::f64::consts::TAU;

use glam::{DVec3, Vec3Swizzles};
use tallyho_shared::aircraft::Stores;
use tallyho_shared::collision::Path;
use tallyho_shared::ids::Seat;
use tallyho_shared::maths::direction;
use tallyho_shared::objects::{Kind, Object, PICKUP_REACH_M};
use tallyho_shared::protocol::Fate;
use tallyho_shared::tick::{TICK_SECONDS, ticks};

use super::{Game, Pilot};

/// A wreck's worth of damage is mended in this long on the ground.
const REPAIR_SECONDS: f64 = 3.0;
const PICKUP_HEALTH: f64 = 0.6;
/// Of each kind: this many, and one more for every so many aircraft.
const LEAST_PICKUPS: usize = 2;
const AIRCRAFT_PER_PICKUP: usize = 8;
const PICKUP_RETURNS_TICKS: i32 = ticks(12.0);
const PICKUP_HEIGHT_M: [f64; 2] = [110.0, 240.0];

impl Game {
    /// What an aircraft of this type carries in this mode.
    pub(super) fn full_stores(&self, kind: usize) -> Stores {
        let stores = self.rules.aircraft[kind].stores;
        Stores { bombs: if self.terms().bases { stores.bombs } else { 0 }, ..stores }
    }

    pub(super) fn supply(&mut self) {
        for seat in (0..self.seats.len() as u16).map(Seat) {
            let Some(pilot) = self.pilot(seat).filter(|pilot| pilot.is_flying()) else { continue };
            let (aircraft, full) = (&pilot.aircraft, self.full_stores(pilot.aircraft.kind));
            if self.is_serviced(pilot) {
                self.refit(seat, TICK_SECONDS / REPAIR_SECONDS, Some(full));
            } else if let Some(&Object { id, kind, .. }) =
                self.pickup_on(aircraft.path, aircraft.health < 1.0, aircraft.stores != full)
            {
                self.end_object(id, Fate::Taken { by: seat });
                let repairs = kind == Kind::Repair;
                self.refit(
                    seat,
                    if repairs { PICKUP_HEALTH } else { 0.0 },
                    (!repairs).then_some(full),
                );
                self.next_pickup = self.tick + PICKUP_RETURNS_TICKS;
            }
        }
        if self.tick.is_after(self.next_pickup) {
            self.scatter_pickups();
        }
    }

    /// Anywhere that an aircraft can land will do, but for an enemy's base.
    fn is_serviced(&self, pilot: &Pilot) -> bool {
        let flight = &pilot.aircraft.flight;
        let owner = || {
            self.airspace.terrain.airfield_at(flight.position.xz()).filter(|_| self.terms().bases)
        };
        flight.landed && owner().is_none_or(|owner| Some(owner) == pilot.info.team)
    }

    /// One that is of no use to an aircraft is left for others.
    fn pickup_on(&self, path: Path, is_hurt: bool, is_short: bool) -> Option<&Object> {
        let mut useful = self.objects.iter().filter(|object| match object.kind {
            Kind::Repair => is_hurt,
            Kind::Rearm => is_short,
            _ => false,
        });
        useful.find(|pickup| {
            path.meets(&Path { from: pickup.position, to: pickup.position }, PICKUP_REACH_M)
                .is_some()
        })
    }

    fn refit(&mut self, seat: Seat, health: f64, stores: Option<Stores>) {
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
        self.next_pickup = self.tick + PICKUP_RETURNS_TICKS;
    }

    /// Somewhere in the heart of the arena, between these heights above the ground around it.
    pub(super) fn place_aloft(&mut self, [low, high]: [f64; 2]) -> DVec3 {
        let out = self.random.between(0.02, 0.4).sqrt() * self.airspace.arena.heart_m();
        let place = direction(self.random.between(0.0, TAU), 0.0) * out;
        let around = [DVec3::ZERO, DVec3::X, DVec3::NEG_X, DVec3::Z, DVec3::NEG_Z];
        let ground = around.map(|way| self.airspace.terrain.ground_m((place + way * 90.0).xz()));
        place.with_y(ground.into_iter().fold(f64::MIN, f64::max) + self.random.between(low, high))
    }
}
