//! Predicts the curve that a bot would fly in the next three seconds, and tests it against the
//! terrain and the surface units. The model is much cheaper than the real flight model, so a bot can
//! try many directions.
//!
//! A "climb" here is the upward component of a unit direction, from -1 to 1.

use glam::{DVec2, DVec3, Vec3Swizzles};

use super::Situation;
use crate::airspace::Arena;
use crate::maths::{flat, lerp};
use crate::motion::GRAVITY_MPS2;

const STEP_SECONDS: [f64; 8] = [0.3, 0.3, 0.3, 0.35, 0.35, 0.4, 0.5, 0.6];
/// The clearance that a path needs grows from the first of these to the second, over this time.
const NEAR_CLEARANCE_M: f64 = 14.0;
const FAR_CLEARANCE_M: f64 = 35.0;
const CLEARANCE_GROWTH_SECONDS: f64 = 1.5;
/// The ground is sampled this far to the left and right in turn. The height straight below the path
/// would not reveal a cliff beside it.
const SIDE_OFFSET_M: f64 = 12.0;
/// How long the velocity lags the nose.
const VELOCITY_LAG_SECONDS: f64 = 0.27;
/// How long it takes to roll into a turn.
const ROLL_SECONDS: f64 = 0.55;
/// A dive is predicted for this long, and is followed by a pull-out to this climb.
const DIVE_SECONDS: f64 = 1.2;
const PULL_OUT_CLIMB: f64 = 0.05;
/// The prediction assumes at least this speed.
const MIN_SPEED_MPS: f64 = 40.0;

struct PathSample {
    position: DVec3,
    /// Where the height of the ground is read.
    ground_at: DVec2,
    clearance_m: f64,
    /// The distance flown to get here.
    distance_m: f64,
}

/// How much more climb the turn to `direction` would need, to clear the ground and stay within
/// `bounds`. If it is negative, there is at least that much room to spare.
pub(super) fn climb_deficit(
    direction: DVec3,
    max_elevator: f64,
    bounds: Arena,
    situation: &Situation,
) -> f64 {
    let terrain = &situation.airspace.terrain;
    let mut worst = f64::MIN;
    // The farthest sample is usually the worst, and then rules out most of the others.
    for sample in predict_path(direction, max_elevator, situation).into_iter().rev() {
        let PathSample { position, ground_at, clearance_m, distance_m } = sample;
        let deficit_over = |ground_m: f64| (ground_m + clearance_m - position.y) / distance_m;
        // Where a cheap upper bound on the ground's height leaves room, that room is enough.
        let at_most = deficit_over(terrain.ground_upper_bound_m(ground_at));
        worst = worst.max(if at_most > worst.max(0.0) {
            deficit_over(terrain.approximate_ground_m(ground_at))
        } else {
            at_most
        });
        if let Some(top_m) =
            situation.airspace.fleet.skyline_m(position, clearance_m, situation.tick)
        {
            worst = worst.max(deficit_over(top_m));
        }
        // Leaving the arena counts as blocked too. Out there the aircraft is turned back
        // automatically, with less care for the terrain.
        let outside_m = (flat(position).length() - bounds.radius_m).min(clearance_m);
        worst = worst.max(outside_m / distance_m);
    }
    worst
}

fn predict_path(
    mut direction: DVec3,
    max_elevator: f64,
    situation: &Situation,
) -> [PathSample; STEP_SECONDS.len()] {
    let flight = situation.flight;
    let mut position = flight.position;
    let mut nose = situation.me.nose;
    let mut speed = flight.speed().max(MIN_SPEED_MPS);
    let mut course = flight.velocity.normalize_or(nose);
    // Until the aircraft has rolled into the turn, only the rudder or forward stick can turn it,
    // and both are weaker than pulling back.
    let turn_side = direction.reject_from_normalized(nose).normalize_or_zero();
    let turn_share_in_roll = lerp(0.45, 0.95, turn_side.dot(flight.up()).max(0.0));
    let mut seconds = 0.0;
    let mut distance_m = 0.0;
    let mut side_offset_m = SIDE_OFFSET_M;
    STEP_SECONDS.map(|step| {
        if seconds >= DIVE_SECONDS && direction.y < PULL_OUT_CLIMB {
            direction = with_climb(direction, PULL_OUT_CLIMB, situation);
        }
        let turn_share = if seconds < ROLL_SECONDS { turn_share_in_roll } else { 0.9 };
        let turn_rad = situation.turn_rate(speed) * turn_share.min(max_elevator) * step;
        nose = rotate_towards(nose, direction, turn_rad);
        let next_course =
            course.lerp(nose, step / (step + VELOCITY_LAG_SECONDS)).normalize_or(nose);
        position += (course + next_course) * 0.5 * speed * step;
        seconds += step;
        distance_m += speed * step;
        side_offset_m = -side_offset_m;
        course = next_course;
        speed = (speed - 0.8 * GRAVITY_MPS2 * course.y * step).max(MIN_SPEED_MPS);

        let growth = (seconds / CLEARANCE_GROWTH_SECONDS).min(1.0);
        PathSample {
            position,
            ground_at: position.xz() + course.xz().perp() * side_offset_m,
            clearance_m: lerp(NEAR_CLEARANCE_M, FAR_CLEARANCE_M, growth),
            distance_m,
        }
    })
}

/// The unit direction with the heading of `direction`, and this climb.
pub(super) fn with_climb(direction: DVec3, climb: f64, situation: &Situation) -> DVec3 {
    let climb = climb.clamp(-1.0, 1.0);
    let heading = flat(direction).try_normalize().unwrap_or_else(|| situation.heading());
    (heading * (1.0 - climb * climb).sqrt()).with_y(climb)
}

/// Rotates `from` towards `to` by at most `angle`, which is small enough for short Taylor series.
fn rotate_towards(from: DVec3, to: DVec3, angle: f64) -> DVec3 {
    let cos = 1.0 - angle * angle / 2.0;
    let sin = angle - angle * angle * angle / 6.0;
    if from.dot(to) >= cos {
        return to;
    }
    (from * cos + to.reject_from_normalized(from).normalize_or(DVec3::Y) * sin).normalize()
}
