//! Missiles, flares, bombs and shells in flight, and their bursts.

use tallyho_sim::collision::Body;
use tallyho_sim::events::{Cause, Fate};
use tallyho_sim::ids::{Target, are_friends};
use tallyho_sim::missiles::{FLARE_REACH_M, FUSE_M, sees};
use tallyho_sim::objects::{Kind, Object};

use super::Game;
use super::combat::Blow;
use super::launching::SIGHT_TICKS;

/// What a burst does to whatever it touches. That falls evenly to nothing at its reach.
#[derive(Clone, Copy)]
struct Warhead {
    damage: f64,
    reach_m: f64,
    cause: Cause,
}

fn warhead(kind: Kind) -> Option<Warhead> {
    let (damage, reach_m, cause) = match kind {
        Kind::Missile => (75.0, 14.0, Cause::Missile),
        Kind::Bomb => (520.0, 42.0, Cause::Bomb),
        Kind::Shell => (12.0, 20.0, Cause::Flak),
        _ => return None,
    };
    Some(Warhead { damage, reach_m, cause })
}

impl Game {
    pub(super) fn fly_ordnance(&mut self) {
        let mut bursting = Vec::new();
        for index in 0..self.objects.len() {
            let mut object = self.objects[index];
            if object.kind.is_ordnance() {
                bursting.extend(self.fly_one(&mut object).then_some(object));
                self.objects[index] = object;
            }
        }
        for object in bursting {
            // Pilots see a shell burst by themselves, when its time is up.
            if !(object.kind == Kind::Shell && object.is_spent()) {
                self.end_object(object.id, Fate::Burst);
            }
            self.burst(&object);
        }
        self.objects.retain(|object| !object.is_spent());
    }

    /// True if it goes off, and then it is left at the place.
    fn fly_one(&self, object: &mut Object) -> bool {
        if object.kind == Kind::Missile
            && (self.tick.0 % SIGHT_TICKS) == u32::from(object.id.0) % SIGHT_TICKS
        {
            object.target = self.seek(object);
        }
        let path = object.advance(object.target.and_then(|target| self.motion_of(target)));
        let body = match object.kind {
            Kind::Flare => return false,
            Kind::Shell => None,
            _ => self.bodies.first_met(path, FUSE_M, |body| self.is_fair_game(object, body)),
        };
        let ground = self.airspace.terrain.sweep(path.from, path.to).map(|impact| impact.fraction);
        let met = body.into_iter().chain(ground).min_by(f64::total_cmp);
        object.position = path.at(met.unwrap_or(1.0));
        let is_at_flare = |target| match target {
            Target::Object(id) => self.objects.numbered(id).is_some_and(|flare| {
                flare.kind == Kind::Flare && flare.position.distance(path.to) < 12.0
            }),
            Target::Aircraft(_) => false,
        };
        met.is_some()
            || object.target.is_some_and(is_at_flare)
            || (object.kind == Kind::Shell && object.is_spent())
    }

    /// What a missile follows from now on: a flare if one is near, and nothing behind a ridge.
    fn seek(&self, missile: &Object) -> Option<Target> {
        let target = missile.target?;
        let lures = |flare: &&Object| {
            flare.kind == Kind::Flare
                && matches!(target, Target::Aircraft(id) if flare.owner == Some(id.seat))
                && flare.position.distance(missile.position) < FLARE_REACH_M
                && sees(missile, flare.position)
        };
        if let Some(flare) = self.objects.iter().find(lures) {
            return Some(Target::Object(flare.id));
        }
        let at = self.motion_of(target)?.position;
        self.airspace.terrain.sweep(missile.position, at).is_none().then_some(target)
    }

    /// A missile that has lost its quarry is harmless to aircraft, so that a flare is a sure cure.
    fn is_fair_game(&self, weapon: &Object, body: &Body) -> bool {
        match body.id {
            Target::Aircraft(_) if weapon.kind == Kind::Missile => {
                matches!(weapon.target, Some(Target::Aircraft(_))) && self.may_hurt(weapon, body)
            }
            _ => self.may_hurt(weapon, body),
        }
    }

    fn may_hurt(&self, weapon: &Object, body: &Body) -> bool {
        let team = match body.id {
            Target::Aircraft(id) if Some(id.seat) == weapon.owner => return false,
            // Flak spares its own side, whatever the rule for pilots.
            Target::Aircraft(id) if weapon.owner.is_none() => {
                self.pilot(id.seat).and_then(|pilot| pilot.info.team)
            }
            _ => body.team,
        };
        !are_friends(team, weapon.team)
    }

    fn burst(&mut self, weapon: &Object) {
        let Some(Warhead { damage, reach_m, cause }) = warhead(weapon.kind) else { return };
        let caught = self
            .bodies
            .within(weapon.position, reach_m)
            .filter(|(body, _)| self.is_fair_game(weapon, body));
        let caught: Vec<_> =
            caught.map(|(body, gap_m)| (body.id, damage * (1.0 - gap_m / reach_m))).collect();
        for (victim, damage) in caught {
            let Object { owner: by, position: at, velocity, .. } = *weapon;
            self.strike(victim, Blow { by, cause, damage, at, velocity, fired: None });
        }
    }
}
