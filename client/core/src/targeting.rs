//! Target selection. A target is picked automatically, and stays picked while it lives and is
//! perceived.

#[cfg(test)]
mod tests;

use glam::DVec3;
use tallyho_sim::ids::{Seat, Target, are_friends};
use tallyho_sim::maths::angle_between;
use tallyho_sim::objects::Object;
use tallyho_sim::terms::Task;

use crate::view::{AircraftView, View};

/// Candidates are ranked by a cost in metres. Having to turn by a radian costs this much.
const TURN_M_PER_RADIAN: f64 = 700.0;
/// The extra cost of anything that is not an aircraft.
const OBJECT_PENALTY_M: f64 = 1500.0;
/// The same for a part of a surface unit, which seldom decides a round.
const PART_PENALTY_M: f64 = 2200.0;
/// The extra cost of an aircraft that still has spawn protection.
const PROTECTED_PENALTY_M: f64 = 500.0;
/// Cycling visits only this many candidates. In a crowd, visiting all would take too many presses.
const MAX_CYCLED: usize = 8;
/// An enemy counts as attacking within this range, with its nose within this angle of the pilot.
const THREAT_RANGE_M: f64 = 1500.0;
const THREAT_CONE_RADIANS: f64 = 0.5;

/// Where a target is, and how it moves.
#[derive(Clone, Copy, Debug)]
pub struct TargetMotion {
    pub position: DVec3,
    pub velocity: DVec3,
    pub acceleration: DVec3,
}

/// `None` if the target is not in the view.
pub fn locate(view: &View, target: Target) -> Option<TargetMotion> {
    locate_among(&view.aircraft, &view.objects, target)
}

pub(crate) fn locate_among(
    aircraft: &[AircraftView],
    objects: &[Object],
    target: Target,
) -> Option<TargetMotion> {
    let (motion, acceleration) = match target {
        Target::Aircraft(id) => {
            let aircraft = aircraft.iter().find(|aircraft| aircraft.id == id)?;
            (aircraft.flight.motion(), aircraft.acceleration)
        }
        Target::Object(id) => {
            let object = objects.iter().find(|object| object.id == id)?;
            (object.motion(), DVec3::ZERO)
        }
    };
    Some(TargetMotion { position: motion.position, velocity: motion.velocity, acceleration })
}

/// `picked` while it is perceived, or else the enemy that is easiest to attack. A pilot who has no
/// aircraft has no target.
pub fn keep(view: &View, picked: Option<Target>) -> Option<Target> {
    let candidates = candidates(view);
    if candidates.iter().any(|candidate| Some(candidate.target) == picked) {
        return picked;
    }
    let easiest = least_by(candidates.iter(), |candidate| candidate.cost_m)?;
    Some(easiest.target)
}

/// Cycles through the few enemies that are easiest to attack, beginning with the easiest.
pub fn next(view: &View, picked: Option<Target>) -> Option<Target> {
    let mut candidates = candidates(view);
    candidates.sort_by(|one, other| one.cost_m.total_cmp(&other.cost_m));
    candidates.truncate(MAX_CYCLED);
    let current = candidates.iter().position(|candidate| Some(candidate.target) == picked);
    let next = current.map_or(0, |index| (index + 1) % candidates.len());
    Some(candidates.get(next)?.target)
}

/// The enemy whose missile is chasing the pilot, or else who last hit them, or else who is nearest
/// to having a shot.
pub fn attacker(view: &View, last_hit_by: Option<Seat>) -> Option<Target> {
    let own = view.own()?;
    let missiles = view.objects.iter().filter(|object| {
        object.kind.is_guided() && object.target == Some(Target::Aircraft(own.id))
    });
    for seat in missiles.filter_map(|missile| missile.owner).chain(last_hit_by) {
        if let Some(enemy) = enemies(view, own).find(|enemy| enemy.id.seat == seat) {
            return Some(Target::Aircraft(enemy.id));
        }
    }
    let threats = enemies(view, own).filter(|enemy| distance_from_a_shot(enemy, own) < 1.0);
    let nearest = least_by(threats, |enemy| distance_from_a_shot(enemy, own))?;
    Some(Target::Aircraft(nearest.id))
}

/// Below 1 if `own` is within both the range and the cone in which an enemy counts as attacking.
fn distance_from_a_shot(enemy: &AircraftView, own: &AircraftView) -> f64 {
    let offset = own.flight.position - enemy.flight.position;
    let off_nose = angle_between(enemy.flight.nose(), offset);
    (offset.length() / THREAT_RANGE_M).max(off_nose / THREAT_CONE_RADIANS)
}

/// Whether an open objective asks for a target to be destroyed.
pub fn is_objective(view: &View, target: Target) -> bool {
    view.roster.objectives.iter().any(|objective| {
        matches!(objective.open_task(), Some(Task::Destroy(targets)) if targets.contains(&target))
    })
}

struct Candidate {
    target: Target,
    cost_m: f64,
}

/// Enemy aircraft, and enemy objects that can be destroyed.
fn candidates(view: &View) -> Vec<Candidate> {
    let Some(own) = view.own() else { return Vec::new() };
    let candidate = |target, position: DVec3, penalty_m| {
        let penalty_m = if is_objective(view, target) { 0.0 } else { penalty_m };
        let offset = position - own.flight.position;
        let off_nose = angle_between(own.flight.nose(), offset);
        let cost_m = offset.length() + off_nose * TURN_M_PER_RADIAN + penalty_m;
        Candidate { target, cost_m }
    };
    let aircraft = enemies(view, own).map(|enemy| {
        let penalty_m = if enemy.protected { PROTECTED_PENALTY_M } else { 0.0 };
        candidate(Target::Aircraft(enemy.id), enemy.flight.position, penalty_m)
    });
    let objects = (view.objects.iter())
        .filter(|object| object.kind.hull().is_some() && !are_friends(own.team, object.team))
        .map(|object| {
            let penalty_m = if object.kind.is_part() { PART_PENALTY_M } else { OBJECT_PENALTY_M };
            candidate(Target::Object(object.id), object.position, penalty_m)
        });
    aircraft.chain(objects).collect()
}

fn enemies<'a>(view: &'a View, own: &'a AircraftView) -> impl Iterator<Item = &'a AircraftView> {
    let perceived = view.aircraft.iter().filter(|other| view.contacts.is_perceived(other.id.seat));
    perceived.filter(|other| other.id != own.id && !are_friends(own.team, other.team))
}

fn least_by<T>(items: impl Iterator<Item = T>, measure: impl Fn(&T) -> f64) -> Option<T> {
    items.min_by(|one, other| measure(one).total_cmp(&measure(other)))
}
