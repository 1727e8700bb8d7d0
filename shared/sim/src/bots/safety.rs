//! Keeps a bot off the ground, out of a stall and inside the arena, whatever it had planned.
//!
//! At each thought it traces the curve that its plan would fly, and samples the ground along it.
//! If that is blocked it tries the plan higher, and then the ways out that are most like the plan.
//! A climb here is the upward part of a direction, from -1 to 1.

use glam::{DVec3, Vec3Swizzles};

use super::{Plan, Situation};
use crate::airspace::Arena;
use crate::flight::level_turn;
use crate::maths::{flat, lerp, smoothstep};
use crate::motion::GRAVITY_MPS2;
use crate::tick::{Tick, ticks};

/// The steps of a traced path, in seconds.
const STRIDES: [f64; 8] = [0.3, 0.3, 0.3, 0.35, 0.35, 0.4, 0.5, 0.6];
/// The clearance that is asked for at the start of a path, and from a second and a half along it.
const CLEARANCE_M: [f64; 2] = [14.0, 35.0];
/// Samples fall to each side in turn, because height above a cliff's foot says little.
const ASIDE_M: f64 = 12.0;
/// How long the path trails the nose, and how long a roll into a turn takes.
const PATH_LAG_SECONDS: f64 = 0.27;
const ROLL_SECONDS: f64 = 0.55;
/// A dive is traced for this long, and then its pull-out.
const DIVE_SECONDS: f64 = 1.2;
/// Ways out: ahead, to the right, and the climb.
const ESCAPES: [[f64; 3]; 10] = [
    [1.0, 0.0, 0.45],
    [1.0, 0.0, 0.9],
    [0.7, 0.7, 0.3],
    [0.7, -0.7, 0.3],
    [0.0, 1.0, 0.0],
    [0.0, -1.0, 0.0],
    [0.0, 1.0, 0.6],
    [0.0, -1.0, 0.6],
    [-0.8, 0.6, 0.15],
    [-0.8, -0.6, 0.15],
];
/// A way out is kept for at least this long, so that the bot does not dither before a cliff.
const RESOLVE_TICKS: i32 = ticks(0.6);
/// Turning fights drift upwards, because the ground only ever pushes one way. Between these heights
/// above it, a bot that has no shot comes to hold its nose lower, so that the land stays in the fight.
const SAG_HEIGHT_M: [f64; 2] = [70.0, 260.0];
/// How far below its plan it then aims, as a slope.
const SAG: f64 = 1.0;
const LOW_M: f64 = 110.0;
/// Between these multiples of the stall speed, the steepest climb goes from none to straight up.
const CLIMBING_PACE: [f64; 2] = [1.25, 2.1];

#[derive(Debug)]
pub(super) struct Safety {
    /// Above the ground, at the last thought.
    pub height_m: f64,
    /// It is after a person who hides, and so neither keeps low nor shuns the edge and the ceiling.
    pub goes_anywhere: bool,
    /// The least climb that the plan may have.
    floor: f64,
    /// Flown instead of the plan, at least until this tick.
    escape: Option<(DVec3, Tick)>,
    /// The last direction that was found clear, which is one more way out.
    last_clear: DVec3,
}

impl Safety {
    pub fn new(now: &Situation) -> Safety {
        let height_m = now.airspace.terrain.clearance_m(now.me.position);
        Safety {
            height_m,
            goes_anywhere: false,
            floor: -1.0,
            escape: None,
            last_clear: now.me.nose,
        }
    }

    pub fn is_low(&self) -> bool {
        self.height_m < LOW_M
    }

    /// A direction that sags with height, by a share of the full amount.
    pub fn lowered(&self, direction: DVec3, share: f64) -> DVec3 {
        if self.goes_anywhere {
            return direction;
        }
        let sag = SAG * share * smoothstep(SAG_HEIGHT_M[0], SAG_HEIGHT_M[1], self.height_m);
        (direction - DVec3::Y * sag).normalize_or(direction)
    }

    pub fn overrule(&mut self, plan: &mut Plan, looks: bool, now: &Situation) {
        let steepest = self.steepest(now);
        let mut way = self.flyable(plan.direction, steepest, now);
        if looks {
            self.height_m =
                now.me.position.y - now.airspace.terrain.roughly_m(now.me.position.xz());
            self.look_ahead(way, plan.pull, steepest, now);
        }
        if self.escape.is_some() || way.y < self.floor {
            way = self.escape.map_or_else(|| with_climb(way, self.floor, now), |(way, _)| way);
            plan.pull = 1.0;
        }
        if steepest < 0.7 || (plan.pull == 1.0 && self.escape.is_some()) {
            (plan.power, plan.brake) = (1.0, false);
            plan.boost |= steepest < if now.flight.boosting { 0.7 } else { 0.4 };
        }
        if way != plan.direction {
            (plan.direction, plan.drift) = (way, DVec3::ZERO);
        }
    }

    /// The arena that it keeps well inside.
    fn bounds(&self, now: &Situation) -> Arena {
        if self.goes_anywhere { Arena::BOUNDLESS } else { now.airspace.arena }
    }

    /// The steepest climb that its speed allows.
    fn steepest(&self, now: &Situation) -> f64 {
        // Thrusters take over well above the stall, and turn worse than the wing does.
        let margin = if now.aircraft.hover.is_some() { 1.2 } else { 1.0 };
        let pace = now.flight.speed() / (now.aircraft.wing.stall_speed_mps * margin);
        let least = if self.is_low() { 0.12 } else { -0.2 };
        lerp(least, 1.0, smoothstep(CLIMBING_PACE[0], CLIMBING_PACE[1], pace))
    }

    /// The nearest direction that neither stalls nor leaves the arena.
    fn flyable(&self, wanted: DVec3, steepest: f64, now: &Situation) -> DVec3 {
        let (arena, here, radius_m) = (self.bounds(now), now.me.position, now.turn_radius_m());
        let level = flat(wanted).normalize_or(now.heading());
        let (mut heading, mut climb) = (level, wanted.y.min(steepest));
        let room_m = 1.6 * radius_m + 90.0;
        if flat(here + heading * room_m).length() > arena.radius_m - 0.3 * room_m {
            heading = flat(-here).normalize_or(heading);
        }
        if arena.ceiling_m - here.y < room_m {
            climb = climb.min(0.0);
        }
        // A reversal goes round, where there is no room to go under or no speed to go over.
        if (self.height_m < 3.0 * radius_m && climb < 0.45) || steepest < 0.8 {
            heading = level_turn(now.flight, heading);
        }
        // Just off the runway, it has no speed to turn with.
        if steepest < 0.15 && self.height_m < 0.3 * LOW_M {
            (heading, climb) = (now.heading(), steepest);
        }
        if (heading, climb) == (level, wanted.y) { wanted } else { with_climb(heading, climb, now) }
    }

    fn look_ahead(&mut self, wanted: DVec3, pull: f64, steepest: f64, now: &Situation) {
        if let Some((way, until)) = self.escape
            && until.is_after(now.tick)
            && way.y <= steepest
            && shortfall(way, 1.0, self.bounds(now), now) <= 0.0
        {
            return;
        }
        self.escape = None;
        let short = shortfall(wanted, pull, self.bounds(now), now);
        if short <= 0.0 {
            (self.floor, self.last_clear) = (wanted.y + short.min(-0.05), wanted);
            return;
        }
        self.floor = wanted.y + 1.5 * short + 0.03;
        let lifted = with_climb(wanted, self.floor, now);
        if self.floor < steepest.min(0.75) && shortfall(lifted, 1.0, self.bounds(now), now) <= 0.0 {
            self.last_clear = lifted;
            return;
        }
        self.last_clear = self.way_out(wanted, steepest, now);
        self.escape = Some((self.last_clear, now.tick + RESOLVE_TICKS));
    }

    /// The clear way that is most like the one wanted, or else the least blocked.
    fn way_out(&self, wanted: DVec3, steepest: f64, now: &Situation) -> DVec3 {
        let (ahead, right) = (now.heading(), now.heading().cross(DVec3::Y));
        let mut ways = [with_climb(self.last_clear, self.last_clear.y.min(steepest), now); 11];
        for (way, [forward, aside, climb]) in ways.iter_mut().zip(ESCAPES) {
            *way = with_climb(ahead * forward + right * aside, climb.min(steepest), now);
        }
        let liked = wanted + self.last_clear * 0.5;
        ways.sort_by(|one, other| other.dot(liked).total_cmp(&one.dot(liked)));
        let mut best = (f64::MAX, ways[0]);
        for way in ways {
            let short = shortfall(way, 1.0, self.bounds(now), now);
            if short <= 0.0 {
                return way;
            }
            if short < best.0 {
                best = (short, way);
            }
        }
        best.1
    }
}

fn with_climb(direction: DVec3, climb: f64, now: &Situation) -> DVec3 {
    let climb = climb.clamp(-1.0, 1.0);
    let level = flat(direction).try_normalize().unwrap_or_else(|| now.heading());
    (level * (1.0 - climb * climb).sqrt()).with_y(climb)
}

/// How much steeper the path towards a direction would have to be to clear the ground. It is
/// negative if there is room to spare.
fn shortfall(mut goal: DVec3, pull: f64, bounds: Arena, now: &Situation) -> f64 {
    let (flight, airspace) = (now.flight, now.airspace);
    let (mut at, mut nose, mut speed) = (flight.position, now.me.nose, flight.speed().max(40.0));
    let mut path = flight.velocity.normalize_or(nose);
    // Until it has rolled, it turns with rudder or forward stick.
    let turn = goal.reject_from_normalized(nose).normalize_or_zero();
    let rolling = lerp(0.45, 0.95, turn.dot(flight.up()).max(0.0));
    let (mut seconds, mut run_m, mut aside_m) = (0.0, 0.0, ASIDE_M);
    let samples = STRIDES.map(|stride| {
        if seconds >= DIVE_SECONDS && goal.y < 0.05 {
            goal = with_climb(goal, 0.05, now);
        }
        let effort = if seconds < ROLL_SECONDS { rolling } else { 0.9 };
        nose = turned(nose, goal, now.turn_rate(speed) * effort.min(pull) * stride);
        let next = path.lerp(nose, stride / (stride + PATH_LAG_SECONDS)).normalize_or(nose);
        at += (path + next) * 0.5 * speed * stride;
        (seconds, run_m, aside_m) = (seconds + stride, run_m + speed * stride, -aside_m);
        (path, speed) = (next, (speed - 0.8 * GRAVITY_MPS2 * next.y * stride).max(40.0));

        let margin_m = lerp(CLEARANCE_M[0], CLEARANCE_M[1], (seconds / 1.5).min(1.0));
        (at, at.xz() + path.xz().perp() * aside_m, margin_m, run_m)
    });
    // The farthest sample is most often the worst, and then the ground at the rest needs only a glance.
    let mut worst = f64::MIN;
    for (at, beneath, margin_m, run_m) in samples.into_iter().rev() {
        let short = |ground_m: f64| (ground_m + margin_m - at.y) / run_m;
        if worst == f64::MIN || short(airspace.terrain.at_most_m(beneath)) > worst {
            worst = worst.max(short(airspace.terrain.roughly_m(beneath)));
        }
        // Beyond the edge the aircraft is flown for it, with less care.
        let outside_m = (flat(at).length() - bounds.radius_m).min(margin_m);
        worst = worst.max(outside_m / run_m);
    }
    worst
}

/// A direction moved towards another by at most an angle, which is small enough for short series.
fn turned(from: DVec3, to: DVec3, angle: f64) -> DVec3 {
    let (cos, sin) = (1.0 - angle * angle / 2.0, angle - angle * angle * angle / 6.0);
    if from.dot(to) >= cos {
        return to;
    }
    (from * cos + to.reject_from_normalized(from).normalize_or(DVec3::Y) * sin).normalize()
}
