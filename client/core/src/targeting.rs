//! Which enemy is the pilot's target. One is picked without a key, and stays picked while it lives.

#[cfg(test)]
mod tests;

use glam::DVec3;
use tallyho_sim::ids::{Seat, Target, are_friends};
use tallyho_sim::maths::angle_between;
use tallyho_sim::objects::Object;

use crate::view::{AircraftView, View};

/// Having to turn by a radian counts as much as having to fly this far.
const TURN_M_PER_RADIAN: f64 = 700.0;
/// An aircraft is picked before anything else that is up to this much nearer.
const OBJECT_HANDICAP_M: f64 = 1500.0;
/// One that cannot be hurt yet is worth waiting for only if it is this much nearer.
const PROTECTED_HANDICAP_M: f64 = 500.0;
/// In a crowd, going round everyone would take too many presses.
const SHORTLIST: usize = 8;
/// An enemy is taken to be attacking within this range, with its nose within this angle.
const THREAT_M: f64 = 1500.0;
const THREAT_CONE: f64 = 0.5;

/// Where a target is, and how it moves.
#[derive(Clone, Copy, Debug)]
pub struct Mark {
    pub position: DVec3,
    pub velocity: DVec3,
    pub acceleration: DVec3,
}

pub fn locate(view: &View, target: Target) -> Option<Mark> {
    locate_among(&view.aircraft, &view.objects, target)
}

pub fn locate_among(aircraft: &[AircraftView], objects: &[Object], target: Target) -> Option<Mark> {
    let (motion, acceleration) = match target {
        Target::Aircraft(id) => {
            let drawn = aircraft.iter().find(|drawn| drawn.id == id)?;
            (drawn.flight.motion(), drawn.acceleration)
        }
        Target::Object(id) => {
            (objects.iter().find(|object| object.id == id)?.motion(), DVec3::ZERO)
        }
    };
    Some(Mark { position: motion.position, velocity: motion.velocity, acceleration })
}

/// `picked` while it lives, or else the easiest to attack. A pilot who is down has no target.
pub fn keep(view: &View, picked: Option<Target>) -> Option<Target> {
    let all = candidates(view);
    picked
        .filter(|&picked| all.iter().any(|one| one.target == picked))
        .or_else(|| least(all.iter(), |one| one.cost_m).map(|one| one.target))
}

/// Goes round the few that are easiest to attack, beginning with the easiest.
pub fn next(view: &View, picked: Option<Target>) -> Option<Target> {
    let mut all = candidates(view);
    all.sort_by(|one, other| one.cost_m.total_cmp(&other.cost_m));
    all.truncate(SHORTLIST);
    let place = all.iter().position(|one| Some(one.target) == picked);
    all.get(place.map_or(0, |place| (place + 1) % all.len())).map(|one| one.target)
}

/// Whoever has a missile after the pilot, or else last hit them, or else is nearest to a shot.
pub fn attacker(view: &View, last_hit_by: Option<Seat>) -> Option<Target> {
    let own = view.own()?;
    let missiles = view.objects.iter().filter(|object| {
        object.kind.is_guided() && object.target == Some(Target::Aircraft(own.id))
    });
    let mut known = missiles.filter_map(|missile| missile.owner).chain(last_hit_by);
    let threat = |enemy: &&AircraftView| {
        let offset = own.flight.position - enemy.flight.position;
        (offset.length() / THREAT_M).max(angle_between(enemy.flight.nose(), offset) / THREAT_CONE)
    };
    known
        .find_map(|seat| enemies(view, own).find(|enemy| enemy.id.seat == seat))
        .or_else(|| least(enemies(view, own).filter(|enemy| threat(enemy) < 1.0), threat))
        .map(|enemy| Target::Aircraft(enemy.id))
}

struct Candidate {
    target: Target,
    cost_m: f64,
}

fn enemies<'a>(view: &'a View, own: &'a AircraftView) -> impl Iterator<Item = &'a AircraftView> {
    view.aircraft.iter().filter(|other| other.id != own.id && !are_friends(own.team, other.team))
}

fn candidates(view: &View) -> Vec<Candidate> {
    let Some(own) = view.own() else { return Vec::new() };
    let weigh = |target, position: DVec3, handicap_m| {
        let offset = position - own.flight.position;
        let off_nose = angle_between(own.flight.nose(), offset);
        let cost_m = offset.length() + off_nose * TURN_M_PER_RADIAN + handicap_m;
        Candidate { target, cost_m }
    };
    let aircraft = enemies(view, own).map(|enemy| {
        let handicap_m = PROTECTED_HANDICAP_M * f64::from(enemy.protected);
        weigh(Target::Aircraft(enemy.id), enemy.flight.position, handicap_m)
    });
    let objects = (view.objects.iter())
        .filter(|object| object.kind.hull().is_some() && !are_friends(own.team, object.team))
        .map(|object| weigh(Target::Object(object.id), object.position, OBJECT_HANDICAP_M));
    aircraft.chain(objects).collect()
}

fn least<T>(all: impl Iterator<Item = T>, measure: impl Fn(&T) -> f64) -> Option<T> {
    all.min_by(|one, other| measure(one).total_cmp(&measure(other)))
}
