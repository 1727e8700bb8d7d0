//! Hits and collisions, and the harm that they do.

use glam::DVec3;
use tallyho_sim::collision::Struck;
use tallyho_sim::events::{Cause, Event};
use tallyho_sim::ids::{AircraftId, ObjectId, Seat, Target, are_friends};
use tallyho_sim::objects::Object;
use tallyho_sim::tick::Tick;

use super::{Game, Pilot};

/// Buildings take only this share of a bullet's damage, so bombs are worth the run.
const STRAFING: f64 = 0.5;
/// What flying into an object does to it.
const RAMMING_DAMAGE: f64 = 60.0;

#[derive(Clone, Copy)]
pub(super) struct Blow {
    pub by: Option<Seat>,
    pub cause: Cause,
    /// In hit points.
    pub damage: f64,
    /// Where it lands, and the way that it travels.
    pub at: DVec3,
    pub velocity: DVec3,
    /// The tick of firing, if it is a bullet.
    pub fired: Option<Tick>,
}

impl Game {
    /// Bullets from `first_new_bullet` on were fired at the end of this tick, and fly in the next.
    pub(super) fn fight(&mut self, first_new_bullet: usize) {
        let (tick, truce) = (self.tick, self.is_truce());
        self.move_targets();
        let exposed =
            |pilot: &&Pilot| pilot.is_flying() && !pilot.aircraft.is_protected(tick, truce);
        let aircraft = self
            .seats
            .iter()
            .flatten()
            .filter(exposed)
            .map(|pilot| pilot.body(&self.rules.aircraft, &self.round));
        self.bodies.refill(
            aircraft.chain(self.objects.iter().filter(|_| !truce).filter_map(Object::body)),
        );

        self.fly_bullets(first_new_bullet);
        self.fly_ordnance();
        for pair in self.bodies.collisions().collect::<Vec<_>>() {
            self.collide(pair);
        }
        for index in 0..self.seats.len() {
            if let Some(pilot) = &self.seats[index]
                && let Some(surface) = pilot.aircraft.crashed
            {
                if pilot.aircraft.is_holding() {
                    self.hold_afresh(pilot.info.seat);
                } else {
                    self.destroy(pilot.info.seat, Cause::Crash(surface));
                }
            }
        }
    }

    fn move_targets(&mut self) {
        for object in self.objects.iter_mut().filter(|object| object.kind.hull().is_some()) {
            object.advance(None);
        }
    }

    fn fly_bullets(&mut self, count: usize) {
        for index in 0..count {
            let shooter = self.bullets[index].shooter.seat;
            let team = self.round.spared_by(self.pilot(shooter).and_then(|pilot| pilot.info.team));
            let bullet = &mut self.bullets[index];
            if let Some(Struck::Body(victim)) =
                self.bodies.fly_bullet(bullet, team, &self.airspace.terrain)
            {
                let (damage, at, velocity, fired) =
                    (bullet.damage, bullet.position, bullet.velocity, Some(bullet.fired));
                let counted = self.strike(
                    victim,
                    Blow { by: Some(shooter), cause: Cause::Guns, damage, at, velocity, fired },
                );
                if let Some(pilot) = self.pilot_mut(shooter) {
                    pilot.counters.hits += u64::from(counted);
                }
            }
        }
        self.bullets.retain(|bullet| bullet.ticks_left > 0);
    }

    fn collide(&mut self, pair: [Target; 2]) {
        match pair {
            [Target::Aircraft(one), Target::Aircraft(other)] => {
                self.destroy(one.seat, Cause::Collision(other.seat));
                self.destroy(other.seat, Cause::Collision(one.seat));
            }
            [Target::Aircraft(aircraft), Target::Object(id)] => {
                let Some(&Object { kind, position: at, .. }) = self.objects.numbered(id) else {
                    return;
                };
                let (by, cause) = (Some(aircraft.seat), Cause::Rammed(kind));
                self.strike_object(
                    id,
                    Blow {
                        by,
                        cause,
                        damage: RAMMING_DAMAGE,
                        at,
                        velocity: DVec3::ZERO,
                        fired: None,
                    },
                );
                // What gives way does no harm.
                if self.objects.numbered(id).is_some() {
                    self.destroy(aircraft.seat, cause);
                }
            }
            [Target::Object(_), _] => {}
        }
    }

    /// False if the victim was already gone, or is spared.
    pub(super) fn strike(&mut self, victim: Target, blow: Blow) -> bool {
        match victim {
            Target::Aircraft(id) => self.strike_aircraft(id, blow),
            Target::Object(id) => self.strike_object(id, blow),
        }
    }

    fn strike_aircraft(&mut self, id: AircraftId, blow: Blow) -> bool {
        let Some(pilot) = self.seats[id.seat.index()].as_mut().filter(|pilot| pilot.is_flying())
        else {
            return false;
        };
        let aircraft = &mut pilot.aircraft;
        let (airframe, flight) =
            (&self.rules.aircraft[aircraft.kind].airframe, &mut aircraft.flight);
        let (health, to_local) = (blow.damage / airframe.hit_points, flight.attitude.conjugate());
        let at = to_local * (blow.at - flight.position) / airframe.hit_radius_m;
        aircraft.wounds.take(at, to_local * (blow.velocity - flight.velocity), health);
        flight.damage = aircraft.wounds.damage();
        aircraft.health -= health;
        aircraft.struck = Some(self.tick);
        if let Some(shooter) = blow.by {
            aircraft.attackers.retain(|&(seat, _)| seat != shooter);
            aircraft.attackers.push((shooter, self.tick));
        }
        self.events.push(Event::Hit {
            shooter: blow.by,
            fired: blow.fired,
            victim: Target::Aircraft(id),
        });
        // Twenty twentieths must be the whole, however they round.
        if aircraft.health < 1e-6 {
            self.destroy(id.seat, blow.cause);
        }
        true
    }

    fn strike_object(&mut self, id: ObjectId, blow: Blow) -> bool {
        let team = blow.by.and_then(|seat| self.pilot(seat)?.info.team);
        let Some(object) = self.objects.numbered_mut(id) else { return false };
        // Even with friendly fire, nobody can score by wrecking their own base.
        let Some(hull) = object.kind.hull().filter(|_| !are_friends(team, object.team)) else {
            return false;
        };
        let share =
            if blow.cause == Cause::Guns && object.kind.is_structure() { STRAFING } else { 1.0 };
        object.health -= (share * blow.damage / hull.hit_points) as f32;
        self.events.push(Event::Hit {
            shooter: blow.by,
            fired: blow.fired,
            victim: Target::Object(id),
        });
        if object.health < 1e-4 {
            self.destroy_object(id, blow.by);
        }
        true
    }
}
