//! Steering for the goals that are not attacks: collecting, searching, shadowing, escorting,
//! travelling and patrolling.

use glam::DVec3;

use super::blackboard::Blackboard;
use super::goals::Goal;
use super::steering::Steering;
use super::{Contact, Situation};
use crate::controls::Controls;
use crate::maths::{flat, smoothstep};

/// Above the ground.
const ORBIT_HEIGHT_M: f64 = 200.0;
/// The radius of the orbit around an enemy whom the bot may not attack yet.
const SHADOW_RADIUS_M: f64 = 950.0;
/// The radius of the orbit around a leader who has landed, or is too slow to fly beside.
const WAITING_RADIUS_M: f64 = 400.0;
/// The radius of the orbit around a place where there has been fighting.
const HOTSPOT_RADIUS_M: f64 = 350.0;
/// The radius of the patrol, as a share of the arena's.
const PATROL_RADIUS_SHARE: f64 = 0.4;

/// A formation needs a leader who flies at least this multiple of the bot's stall speed.
const MIN_LEADER_STALL_RATIO: f64 = 1.5;
/// Each rank of the formation is this much farther out to the side than the last...
const FORMATION_SPACING_M: f64 = 45.0;
/// ...and this share of that farther back.
const FORMATION_SWEEP: f64 = 0.6;
const FORMATION_RANKS: u16 = 6;
/// A wingman steers for where its slot will be after this long.
const FORMATION_LEAD_SECONDS: f64 = 2.0;

pub(super) fn steer(blackboard: &Blackboard, situation: &Situation) -> Steering {
    let steering = match blackboard.goal {
        Goal::Collect(id) => {
            situation.object(id).map(|pickup| fly_through(pickup.position, situation))
        }
        Goal::Search => {
            blackboard.last_seen.map(|seen| fly_through(seen.likely_position(situation), situation))
        }
        Goal::FindFight(place) => {
            Some(Steering { power: 1.0, ..orbit(place, HOTSPOT_RADIUS_M, blackboard, situation) })
        }
        Goal::Shadow(id) => situation
            .contact(id)
            .map(|enemy| orbit(enemy.position, SHADOW_RADIUS_M, blackboard, situation)),
        Goal::Escort(id) => {
            situation.contact(id).map(|leader| escort(leader, blackboard, situation))
        }
        Goal::FlyThrough(point) => Some(race_through(point, situation)),
        Goal::Travel { to, speed_mps } => {
            let too_slow_mps = speed_mps - situation.flight.speed();
            Some(Steering {
                power: smoothstep(-12.0, 8.0, too_slow_mps),
                ..fly_through(to, situation)
            })
        }
        Goal::Circle { centre, radius_m } => Some(circle(centre, radius_m, blackboard, situation)),
        // The target is gone. The bot holds its course until the next scan selects a new goal.
        Goal::Attack(_) | Goal::Raid(_) => Some(Steering::towards(situation.heading())),
        Goal::Patrol | Goal::Land(_) => None,
    };
    steering.unwrap_or_else(|| patrol(blackboard, situation))
}

fn patrol(blackboard: &Blackboard, situation: &Situation) -> Steering {
    let radius_m = PATROL_RADIUS_SHARE * situation.airspace.arena.play_radius_m();
    orbit(DVec3::ZERO, radius_m, blackboard, situation)
}

fn fly_through(point: DVec3, situation: &Situation) -> Steering {
    let direction = situation.direction_to(point);
    // Turning towards a point inside the turning circle would only orbit it, so the bot flies on
    // first. The circle's chord in that direction is 2 r sin(angle), and a tenth is added.
    let sine = situation.me.nose.cross(direction).length();
    let is_inside_turn = situation.range_m(point) < 2.2 * situation.turn_radius_m() * sine;
    Steering::towards(if is_inside_turn { situation.heading() } else { direction })
}

/// Holds the nose off the course by as much as the wing and the wind turn the one from the other,
/// and boosts on a straight.
fn race_through(point: DVec3, situation: &Situation) -> Steering {
    let direction = fly_through(point, situation).direction;
    let course = situation.flight.velocity.normalize_or(situation.me.nose);
    let reserve = if situation.flight.boosting { 0.2 } else { 0.7 };
    let is_straight = direction.dot(course) > 0.97 && situation.range_m(point) > 350.0;
    Steering::towards((direction + (situation.me.nose - course) * 0.5).normalize())
        .with_boost(is_straight && situation.flight.boost > reserve)
}

/// An orbit at the height of its centre, with full power on the way to it.
fn circle(
    centre: DVec3,
    radius_m: f64,
    blackboard: &Blackboard,
    situation: &Situation,
) -> Steering {
    let steering = orbit(centre, radius_m, blackboard, situation);
    let to_centre = centre - situation.me.position;
    let range_m = flat(to_centre).length();
    let slope = (to_centre.y / (range_m - radius_m).max(300.0)).clamp(-0.5, 0.4);
    Steering {
        direction: flat(steering.direction).normalize().with_y(slope).normalize(),
        power: if range_m > 2.0 * radius_m { 1.0 } else { steering.power },
        ..steering
    }
}

/// Circles a point, clockwise or anticlockwise as the bot is already going.
fn orbit(centre: DVec3, radius_m: f64, blackboard: &Blackboard, situation: &Situation) -> Steering {
    let to_centre = flat(centre - situation.me.position);
    let inward = to_centre.normalize_or(DVec3::X);
    let tangent = inward.cross(DVec3::Y);
    let forward = tangent * tangent.dot(situation.me.nose).signum();
    let radius_correction = (3.0 * (to_centre.length() / radius_m - 1.0)).clamp(-2.0, 4.0);
    let heading = (forward + inward * radius_correction).normalize();
    let slope = ((ORBIT_HEIGHT_M - blackboard.safety.height_m()) / 600.0).clamp(-0.35, 0.3);
    Steering {
        power: Controls::CRUISE.power(),
        ..Steering::towards(heading.with_y(slope).normalize())
    }
}

/// Holds a slot in a V formation behind a leader.
fn escort(leader: &Contact, blackboard: &Blackboard, situation: &Situation) -> Steering {
    let leader_speed = leader.velocity.length();
    if leader_speed < MIN_LEADER_STALL_RATIO * situation.aircraft.wing.stall_speed_mps {
        return orbit(leader.position, WAITING_RADIUS_M, blackboard, situation);
    }
    let ahead = flat(leader.velocity).normalize_or(situation.heading());
    let to_slot = leader.position + slot_offset(ahead, situation) - situation.me.position;
    let behind_slot_m = to_slot.dot(ahead);

    // After an overshoot the bot aims farther ahead, so that it drops back and does not turn round.
    let lead_m = FORMATION_LEAD_SECONDS * leader_speed + (-behind_slot_m).clamp(0.0, 400.0);
    let direction = (to_slot + leader.velocity / leader_speed * lead_m).normalize_or(ahead);

    let catch_up_mps = (0.25 * behind_slot_m).clamp(-0.3 * leader_speed, 80.0);
    let speed_deficit_mps = leader_speed + catch_up_mps - situation.flight.speed();
    Steering {
        power: smoothstep(-14.0, 5.0, speed_deficit_mps),
        boost: speed_deficit_mps > if situation.flight.boosting { 10.0 } else { 35.0 },
        brake: speed_deficit_mps < -25.0,
        ..Steering::towards(direction)
    }
}

/// The bot's slot, relative to the leader. It follows from the seat, so bots need not agree on
/// slots.
fn slot_offset(ahead: DVec3, situation: &Situation) -> DVec3 {
    let seat = situation.me.id.seat.0;
    let side = ahead.cross(DVec3::Y) * if seat.is_multiple_of(2) { 1.0 } else { -1.0 };
    let rank = f64::from(1 + seat / 2 % FORMATION_RANKS);
    (side - ahead * FORMATION_SWEEP) * FORMATION_SPACING_M * rank
}
