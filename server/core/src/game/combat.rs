//! Finds what hit what during a tick: bullets, ordnance, collisions and crashes.

use glam::DVec3;
use tallyho_sim::collision::{BodyIndex, BulletHit};
use tallyho_sim::events::Cause;
use tallyho_sim::guns::Bullet;
use tallyho_sim::ids::{ObjectId, Seat, Target};
use tallyho_sim::objects::Object;

use super::damage::{self, Hit};
use super::{MatchState, ModeRules, ordnance, scoring, spawn_protection};

/// What flying into an object does to it, in hit points.
const RAMMING_DAMAGE: f64 = 60.0;

#[derive(Default)]
pub(super) struct Combat {
    /// Everything that can be hit in this tick. It is kept only to reuse its memory.
    bodies: BodyIndex,
}

impl Combat {
    /// The bullets that were `fired` at the end of this tick start to fly in the next.
    pub fn resolve(
        &mut self,
        state: &mut MatchState,
        mode: &mut dyn ModeRules,
        fired: Vec<Bullet>,
    ) {
        let moves_itself = |object: &Object| object.kind.hull().is_some() && !object.kind.is_part();
        for target in state.objects.iter_mut().filter(|object| moves_itself(object)) {
            target.advance(None);
        }
        self.collect_bodies(state);
        self.fly_bullets(state, mode);
        state.bullets.renew(fired);
        ordnance::step(state, mode, &self.bodies);
        for pair in self.bodies.collisions() {
            collide(state, mode, pair);
        }
        handle_crashes(state, mode);
    }

    fn collect_bodies(&mut self, state: &MatchState) {
        let truce = state.round.is_truce();
        let exposed =
            state.seats.flying().filter(|pilot| !pilot.aircraft.is_protected(state.tick, truce));
        let aircraft = exposed.map(|pilot| {
            let spared_by = state.round.info().spared_by(pilot.info.team);
            pilot.aircraft.body(&state.rules.aircraft[pilot.aircraft.kind], spared_by)
        });
        let objects = state.objects.iter().filter(|_| !truce).filter_map(Object::body);
        self.bodies.refill(aircraft.chain(objects));
        self.bodies.set_fleet(state.round.airspace().fleet.clone(), state.tick);
    }

    fn fly_bullets(&self, state: &mut MatchState, mode: &mut dyn ModeRules) {
        // A mode may remove a pilot and their bullets when it hears of a kill, so the length is
        // read afresh each time.
        for index in 0.. {
            let Some(bullet) = state.bullets.get_mut(index) else { break };
            let shooter = bullet.shooter.seat;
            let team = state.round.info().spared_by(state.seats.team_of(shooter));
            let struck = self.bodies.fly_bullet(bullet, team, state.round.terrain());
            let Some(BulletHit::Body(victim)) = struck else { continue };
            let hit = Hit {
                by: Some(shooter),
                cause: Cause::Guns,
                damage: bullet.damage,
                at: bullet.position,
                velocity: bullet.velocity,
                fired: Some(bullet.fired),
            };
            let counted = damage::apply(state, mode, victim, hit);
            if let Some(pilot) = state.seats.get_mut(shooter) {
                pilot.counters.hits += u64::from(counted);
                pilot.tally.hits += u32::from(counted);
            }
        }
    }
}

fn collide(state: &mut MatchState, mode: &mut dyn ModeRules, pair: [Target; 2]) {
    match pair {
        [Target::Aircraft(one), Target::Aircraft(other)] => {
            scoring::destroy_aircraft(state, mode, one.seat, Cause::Collision(other.seat));
            scoring::destroy_aircraft(state, mode, other.seat, Cause::Collision(one.seat));
        }
        [Target::Aircraft(aircraft), Target::Object(id)] => ram(state, mode, aircraft.seat, id),
        [Target::Object(_), _] => {}
    }
}

/// An aircraft survives flying into an object only if that destroys the object.
fn ram(state: &mut MatchState, mode: &mut dyn ModeRules, seat: Seat, id: ObjectId) {
    // A unit is solid in the shape of its hull, which `fly` has tested, and not in that of its parts.
    let Some(object) = state.objects.get(id).filter(|object| !object.kind.is_part()) else {
        return;
    };
    let cause = Cause::Rammed(object.kind);
    let hit = Hit {
        by: Some(seat),
        cause,
        damage: RAMMING_DAMAGE,
        at: object.position,
        velocity: DVec3::ZERO,
        fired: None,
    };
    damage::apply(state, mode, Target::Object(id), hit);
    if state.objects.get(id).is_some() {
        scoring::destroy_aircraft(state, mode, seat, cause);
    }
}

fn handle_crashes(state: &mut MatchState, mode: &mut dyn ModeRules) {
    for seat in state.seats.numbers() {
        let Some(pilot) = state.seats.get(seat) else { continue };
        let step = pilot.aircraft.last_step();
        let Some(surface) = step.crashed else { continue };
        if pilot.aircraft.protection.is_holding() {
            spawn_protection::restart_holding(state, seat);
        } else {
            let cause = step.rammed.map_or(Cause::Crash(surface), Cause::Rammed);
            scoring::destroy_aircraft(state, mode, seat, cause);
        }
    }
}
