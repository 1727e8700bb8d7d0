//! Flying that is not fighting: fetching, keeping company, patrolling and taking off.

use glam::{DVec2, DVec3, Vec3Swizzles};

use super::{Contact, Errand, Mind, Plan, Situation};
use crate::controls::{Axis, Controls};
use crate::maths::{atan2, flat, smoothstep};
use crate::terrain::airfield::RUNWAY_M;

const CRUISING_HEIGHT_M: f64 = 200.0;
/// The circles that it flies about a foe whom it must leave alone, and a friend who has stopped.
const SHADOWING_M: f64 = 950.0;
const WAITING_M: f64 = 400.0;
/// Each place in a formation is this much farther out and back than the last.
const FORMATION_M: f64 = 45.0;
const FORMATION_RANKS: u16 = 6;
/// With less runway than this ahead, it turns round before it takes off.
const TAKE_OFF_RUN_M: f64 = 280.0;
const TAXI_MPS: f64 = 10.0;

pub(super) fn travel(errand: Errand, mind: &Mind, now: &Situation) -> Plan {
    let plan = match errand {
        Errand::Fetch(id) => now.object(id).map(|pickup| fetch(pickup.position, now)),
        Errand::Shadow(id) => {
            now.contact(id).map(|foe| circle(foe.position, SHADOWING_M, mind, now))
        }
        Errand::Escort(id) => now.contact(id).map(|leader| escort(leader, mind, now)),
        // Between a kill and the next look about, it keeps its course.
        Errand::Attack(_) | Errand::Raid(_) => Some(Plan::towards(now.heading())),
        Errand::Patrol => None,
    };
    plan.unwrap_or_else(|| circle(DVec3::ZERO, 0.4 * now.airspace.arena.heart_m(), mind, now))
}

fn fetch(point: DVec3, now: &Situation) -> Plan {
    let line = now.line_to(point);
    // Turning towards a point that is inside the turning circle would only go round it.
    let is_inside =
        now.range_m(point) < 2.2 * now.turn_radius_m() * now.me.nose.cross(line).length();
    Plan::towards(if is_inside { now.heading() } else { line })
}

/// Goes round a place at a modest height, whichever way it is already going.
fn circle(centre: DVec3, radius_m: f64, mind: &Mind, now: &Situation) -> Plan {
    let offset = flat(centre - now.me.position);
    let inward = offset.normalize_or(DVec3::X);
    let around = inward.cross(DVec3::Y);
    let pull = (3.0 * (offset.length() / radius_m - 1.0)).clamp(-2.0, 4.0);
    let heading = (around * around.dot(now.me.nose).signum() + inward * pull).normalize();
    let climb = ((CRUISING_HEIGHT_M - mind.safety.height_m) / 600.0).clamp(-0.35, 0.3);
    Plan { power: Controls::CRUISE.power(), ..Plan::towards(heading.with_y(climb).normalize()) }
}

/// Keeps a place in a V behind a leader.
fn escort(leader: &Contact, mind: &Mind, now: &Situation) -> Plan {
    let speed = leader.velocity.length();
    if speed < 1.5 * now.aircraft.wing.stall_speed_mps {
        return circle(leader.position, WAITING_M, mind, now);
    }
    let seat = now.me.id.seat.0;
    let ahead = flat(leader.velocity).normalize_or(now.heading());
    let side = ahead.cross(DVec3::Y) * if seat.is_multiple_of(2) { 1.0 } else { -1.0 };
    let rank = f64::from(1 + seat / 2 % FORMATION_RANKS);
    let gap = leader.position + (side - ahead * 0.6) * FORMATION_M * rank - now.me.position;
    // It never turns back for a place that it has only overshot.
    let behind_m = gap.dot(ahead);
    let lead_m = 2.0 * speed + (-behind_m).clamp(0.0, 400.0);
    let way = (gap + leader.velocity / speed * lead_m).normalize_or(ahead);
    let short_mps = speed + (0.25 * behind_m).clamp(-0.3 * speed, 80.0) - now.flight.speed();
    Plan {
        power: smoothstep(-14.0, 5.0, short_mps),
        boost: short_mps > if now.flight.boosting { 10.0 } else { 35.0 },
        brake: short_mps < -25.0,
        ..Plan::towards(way)
    }
}

/// For an autopilot that is handed an aircraft on the ground.
pub(super) fn take_off(now: &Situation) -> Controls {
    let (terrain, here, speed) = (&now.airspace.terrain, now.me.position, now.flight.speed());
    if now.aircraft.hover.is_some() {
        return Controls { rise: true, ..Controls::CRUISE.with_power(0.0) };
    }
    let airfields = terrain.airfields();
    let distances = airfields.map(|airfield| airfield.distance_m(here.xz()));
    let airfield = airfields[usize::from(distances[1] < distances[0])];
    let along_m = airfield.local(here.xz()).y;
    let facing = airfield.heading.dot(now.me.nose).signum();
    let has_room = RUNWAY_M.y - along_m * facing > TAKE_OFF_RUN_M || speed > 2.0 * TAXI_MPS;
    let end = if has_room { facing } else { -facing };
    let line = airfield.place(DVec2::Y * (along_m + end * RUNWAY_M.y)) - here;
    let off = atan2(line.dot(now.heading().cross(DVec3::Y)), line.dot(now.heading()));
    let yaw = Axis::new(4.0 * off);
    if off.abs() > 0.15 && airfield.distance_m(here.xz()) == 0.0 {
        return Controls { yaw, brake: speed > TAXI_MPS, ..Controls::CRUISE.with_power(0.3) };
    }
    let rotates = speed > 1.15 * now.aircraft.wing.stall_speed_mps;
    Controls {
        yaw,
        pitch: Axis::new(rotates.into()),
        boost: true,
        ..Controls::CRUISE.with_power(1.0)
    }
}
