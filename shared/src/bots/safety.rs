//! Keeps a bot off the ground, out of a stall and inside the arena, whatever it had planned.

use glam::DVec3;

use super::{Plan, Situation};
use crate::airspace::EDGE_WARNING_M;
use crate::flight::level_turn;
use crate::maths::{flat, lerp, smoothstep};

const CLEARANCE_M: f64 = 55.0;
/// The time to roll upright and start to pull.
const REACTION_SECONDS: f64 = 0.7;

/// The least slope that is safe, ahead and on the inside of the present turn.
pub(super) fn climb_needed(now: &Situation) -> f64 {
    let (flight, terrain) = (now.flight, &now.airspace.terrain);
    let turning = flight.velocity + flat(flight.up()) * flight.spin.x * flight.speed() * 0.8;
    // A dive is still going down while the aircraft pulls out of it.
    let sinking = flight.velocity.y.min(0.0) * REACTION_SECONDS;
    let from = flight.position + DVec3::Y * sinking;
    let needed = |velocity| terrain.climb_needed(from, velocity, CLEARANCE_M);
    needed(flight.velocity).max(needed(turning))
}

pub(super) fn overrule(plan: &mut Plan, climb_needed: f64, now: &Situation) {
    let (flight, arena) = (now.flight, &now.airspace.arena);
    let wanted = plan.direction;
    let ahead = flat(flight.velocity).normalize_or(DVec3::X);
    let mut heading = flat(wanted).normalize_or(ahead);
    let mut slope = wanted.y / flat(wanted).length().max(0.05);
    let unchanged = (heading, slope);

    let inward = flat(-flight.position).normalize_or(heading);
    if arena.radius_m - flat(flight.position).length() < EDGE_WARNING_M && heading.dot(inward) < 0.0
    {
        heading = inward;
    }
    if arena.ceiling_m - flight.position.y < EDGE_WARNING_M {
        slope = slope.min(-0.2);
    }
    let speed = flight.speed() / now.aircraft.wing.stall_speed_mps;
    if speed < 1.6 {
        slope = slope.min(lerp(-0.3, 1.0, smoothstep(1.2, 1.6, speed)));
        plan.power = 1.0;
    }

    // Low down, a reversal goes round and never under.
    if climb_needed > -0.7 && slope < 0.5 {
        heading = level_turn(flight, heading);
    }
    // The further the present path is below a safe one, the less of the pull is spent on turning.
    let present = flight.velocity.y / flat(flight.velocity).length().max(1.0);
    let danger = smoothstep(0.05, 0.4, climb_needed - present);
    if danger > 0.0 {
        heading = level_turn(flight, heading).lerp(ahead, danger).normalize_or(ahead);
        plan.power = 1.0;
        plan.boost |= climb_needed > 0.3;
    }
    slope = slope.max((climb_needed + 0.3 * danger).min(3.0));

    if (heading, slope) != unchanged {
        plan.direction = heading.with_y(slope).normalize();
        plan.drift = DVec3::ZERO;
    }
}
