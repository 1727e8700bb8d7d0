//! Turns a bot's duty and the round's objectives into a goal, which then competes with the others
//! in `goals`. It also says which fights the duty leaves the bot free to pick.

use glam::DVec3;

use super::blackboard::Blackboard;
use super::goals::{Candidate, Goal, travel_cost_m};
use super::landing::Strip;
use super::{Contact, Duty, Situation};
use crate::ids::{AircraftId, Target};
use crate::random::{fraction, hash};
use crate::terms::{Objective, Task, Zone};

/// The costs, as `goals` counts them. An enemy who is about this near is fought first.
const ORDERED_TARGET_COST_M: f64 = 150.0;
const COURSE_COST_M: f64 = 200.0;
const AIRCRAFT_TARGET_COST_M: f64 = 650.0;
const SURFACE_TARGET_COST_M: f64 = 750.0;
const JOURNEY_COST_M: f64 = 900.0;
const ZONE_COST_M: f64 = 800.0;
const PATROL_COST_M: f64 = 2400.0;

/// How far from its leader a bot picks a fight: when it follows, and when it covers.
const FOLLOWING_REACH_M: f64 = 1900.0;
const COVERING_REACH_M: f64 = 800.0;
/// Within this range of what it protects, a bot is on station, and an enemy is a threat.
const PROTECTING_REACH_M: f64 = 1300.0;
const THREAT_FACTOR: f64 = 0.45;
const STATION_RADIUS_M: f64 = 450.0;
const STATION_HEIGHT_M: f64 = 180.0;

/// Added to the range of a zone: of one that the bot's team holds in peace, and at most by the
/// bot's own whim, which spreads a team over the zones.
const HELD_ZONE_COST_M: f64 = 6000.0;
const ZONE_WHIM_M: f64 = 1400.0;
/// A bot circles at this share of a zone's radius, and this high over a zone on the ground.
const ZONE_ORBIT_SHARE: f64 = 0.55;
const ZONE_HEIGHT_M: f64 = 120.0;

/// The goal that the bot has been given, if any.
pub(super) fn candidate(blackboard: &Blackboard, situation: &Situation) -> Option<Candidate> {
    let at_cost = |goal, cost_m| Some(Candidate { goal, cost_m });
    match situation.duty {
        Duty::Attack(target) => at_cost(attack(target, situation)?, ORDERED_TARGET_COST_M),
        Duty::FormUp(leader) => at_cost(Goal::Escort(leader), 0.0),
        Duty::Travel { to, speed_mps } => at_cost(Goal::Travel { to, speed_mps }, 0.0),
        Duty::Patrol(place) => at_cost(circle(place, STATION_RADIUS_M), PATROL_COST_M),
        Duty::Cover(_) => None,
        Duty::Free | Duty::Follow(_) => {
            let required = situation.objectives.iter().filter(|objective| !objective.is_optional);
            let tasks = required.filter_map(|objective| for_task(objective, blackboard, situation));
            let all = tasks.chain(for_zones(blackboard, situation));
            all.min_by(|a, b| a.cost_m.total_cmp(&b.cost_m))
        }
    }
}

/// The leader whom the bot's duty ties it to.
pub(super) fn leader(situation: &Situation) -> Option<AircraftId> {
    match situation.duty {
        Duty::Follow(leader) | Duty::Cover(leader) | Duty::FormUp(leader) => Some(leader),
        _ => None,
    }
}

/// Whether the bot's duty lets it go to a point.
pub(super) fn is_within_reach(point: DVec3, situation: &Situation) -> bool {
    let (leader, reach_m) = match situation.duty {
        Duty::Follow(leader) => (leader, FOLLOWING_REACH_M),
        Duty::Cover(leader) => (leader, COVERING_REACH_M),
        _ => return true,
    };
    situation.contact(leader).is_none_or(|leader| leader.position.distance(point) < reach_m)
}

/// Multiplies the cost of attacking an enemy who threatens what the bot protects.
pub(super) fn threat_factor(enemy: &Contact, situation: &Situation) -> f64 {
    let threatens = |objective: &Objective| {
        matches!(objective.open_task(), Some(Task::Protect(_)))
            && objective.place.is_some_and(|at| at.distance(enemy.position) < PROTECTING_REACH_M)
    };
    let is_after_leader = leader(situation)
        .and_then(|leader| situation.contact(leader))
        .is_some_and(|leader| enemy.has_in_sights(leader));
    if is_after_leader || situation.objectives.iter().any(threatens) { THREAT_FACTOR } else { 1.0 }
}

fn circle(centre: DVec3, radius_m: f64) -> Goal {
    Goal::Circle { centre, radius_m }
}

/// `None` if the target is gone, or is not known.
fn attack(target: Target, situation: &Situation) -> Option<Goal> {
    Some(match target {
        Target::Object(id) if situation.object(id)?.kind.is_surface_target() => Goal::Raid(id),
        _ => situation.motion(target).map(|_| Goal::Attack(target))?,
    })
}

fn for_task(
    objective: &Objective,
    blackboard: &Blackboard,
    situation: &Situation,
) -> Option<Candidate> {
    let place = objective.place?;
    // Courses and landings are the leader's to fly.
    let leads = situation.duty == Duty::Free;
    let (goal, cost_m) = match objective.open_task()? {
        Task::Destroy(targets) => match nearest_target(targets, blackboard, situation) {
            Some(goal @ Goal::Raid(_)) => (goal, SURFACE_TARGET_COST_M),
            Some(goal) => (goal, AIRCRAFT_TARGET_COST_M),
            None if leads => (circle(place + DVec3::Y * 100.0, STATION_RADIUS_M), JOURNEY_COST_M),
            None => return None,
        },
        Task::Protect(_) if leads => {
            let is_on_station = situation.range_m(place) < PROTECTING_REACH_M;
            let goal = circle(place + DVec3::Y * STATION_HEIGHT_M, STATION_RADIUS_M);
            (goal, if is_on_station { PATROL_COST_M } else { JOURNEY_COST_M + 100.0 })
        }
        Task::Reach { .. } if leads => (Goal::FlyThrough(place), JOURNEY_COST_M),
        Task::FlyThrough(rings) if leads => {
            (Goal::FlyThrough(rings.first()?.centre), COURSE_COST_M)
        }
        &Task::Land { on_deck } if leads => {
            (Goal::Land(Strip { near: place, on_deck }), COURSE_COST_M)
        }
        _ => return None,
    };
    Some(Candidate { goal, cost_m })
}

/// The present target is kept over the nearest, because the nearest keeps changing in a turn.
fn nearest_target(
    targets: &[Target],
    blackboard: &Blackboard,
    situation: &Situation,
) -> Option<Goal> {
    let known = targets.iter().filter_map(|&target| {
        let position = situation.motion(target)?.position;
        let is_fair_game = match target {
            Target::Aircraft(id) => {
                blackboard.sightings.perceives(situation.contact(id)?, situation)
            }
            // Wingmen would clear the balloons before their leader had fired a shot.
            Target::Object(id) => {
                leader(situation).is_none() || !situation.object(id)?.kind.is_easy_prey()
            }
        };
        let is_current = blackboard.target() == Some(target);
        let cost_m = if is_current { 0.0 } else { travel_cost_m(position, situation) };
        (is_fair_game && is_within_reach(position, situation)).then_some((cost_m, target))
    });
    let (_, nearest) = known.min_by(|a, b| a.0.total_cmp(&b.0))?;
    attack(nearest, situation)
}

/// Makes for the zone that most needs the bot, and first attacks the guns that guard it.
fn for_zones(blackboard: &Blackboard, situation: &Situation) -> Option<Candidate> {
    let me = situation.me;
    let zones = (0..).zip(situation.objectives).filter_map(|(index, objective)| {
        let &Task::Hold(zone) = objective.open_task()? else { return None };
        let centre = objective.place?;
        let is_held = zone.owner == me.team && zone.capture.is_none();
        let whim = fraction(hash(hash(me.id.seat.0.into(), me.id.life.into()), index));
        let whim_m = if zone.contains(centre, me.position) { 0.0 } else { whim * ZONE_WHIM_M };
        let cost_m = situation.range_m(centre) + whim_m + HELD_ZONE_COST_M * f64::from(is_held);
        Some((cost_m, centre, zone, is_held))
    });
    let (_, centre, zone, is_held) = zones.min_by(|a, b| a.0.total_cmp(&b.0))?;
    let goal = guard_of(zone, centre, blackboard, situation).unwrap_or_else(|| {
        let height_m = if zone.is_on_ground { ZONE_HEIGHT_M } else { 0.0 };
        circle(centre + DVec3::Y * height_m, ZONE_ORBIT_SHARE * zone.radius_m)
    });
    Some(Candidate { goal, cost_m: if is_held { PATROL_COST_M } else { ZONE_COST_M } })
}

fn guard_of(
    zone: Zone,
    centre: DVec3,
    blackboard: &Blackboard,
    situation: &Situation,
) -> Option<Goal> {
    let current = match blackboard.goal {
        Goal::Raid(id) => situation.object(id),
        _ => None,
    };
    let gun = current.or_else(|| blackboard.awareness.enemy_structure.get(situation))?;
    (zone.is_guarded && zone.contains(centre, gun.position)).then_some(Goal::Raid(gun.id))
}
