//! Overrides a bot's steering to keep it off the ground, out of a stall and inside the arena.
//!
//! At each decision, the path that the steering would fly is tested against the terrain. If it is
//! blocked, the same heading is tried with more climb, and then a fixed set of escape directions.
//!
//! A "climb" here is the upward component of a unit direction, from -1 to 1.

use glam::{DVec3, Vec3Swizzles};

use super::Situation;
use super::path_prediction::{climb_deficit, with_climb};
use super::steering::Steering;
use crate::airspace::Arena;
use crate::flight::steering::level_turn;
use crate::maths::{flat, lerp, smoothstep};
use crate::tick::{Tick, ticks};

/// Each is forward, right and climb, relative to the bot's heading.
const ESCAPE_DIRECTIONS: [[f64; 3]; 10] = [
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
/// An escape that stays clear is held for this long, so that a bot does not dither before a cliff.
const ESCAPE_HOLD_TICKS: i32 = ticks(0.6);
/// If clearing the terrain ahead needs more climb than this, the bot escapes instead.
const MAX_TERRAIN_CLIMB: f64 = 0.75;

/// Turning fights drift upwards, because terrain avoidance only ever adds climb. To keep the
/// terrain in the fight, a bot that has no shot aims lower by up to this slope.
const DESCENT_BIAS_SLOPE: f64 = 1.0;
/// The bias grows from nothing to full between these heights above the ground.
const DESCENT_BIAS_FROM_M: f64 = 70.0;
const DESCENT_BIAS_FULL_M: f64 = 260.0;
/// Below this height above the ground, a bot is low.
const LOW_M: f64 = 110.0;

/// Between these multiples of the stall speed, the steepest climb goes from about none to vertical.
const NO_CLIMB_STALL_RATIO: f64 = 1.25;
const VERTICAL_CLIMB_STALL_RATIO: f64 = 2.1;
/// Once its speed limits it to less climb than this, a bot uses full throttle...
const FULL_POWER_CLIMB: f64 = 0.7;
/// ...and below this it also boosts, until it is back above `FULL_POWER_CLIMB`.
const BOOST_CLIMB: f64 = 0.4;

#[derive(Debug)]
pub(super) struct Safety {
    /// While it chases a hiding person, a bot does not keep low, or away from the edge and ceiling.
    pub is_chasing_hider: bool,
    height_m: f64,
    /// The least climb that clears the terrain, as of the last decision.
    min_climb: f64,
    escape: Option<Escape>,
    /// The direction that the last terrain check settled on. It is one more candidate for an
    /// escape.
    last_clear: DVec3,
}

/// A direction that is flown in place of the steering.
#[derive(Clone, Copy, Debug)]
struct Escape {
    direction: DVec3,
    hold_until: Tick,
}

impl Safety {
    pub fn new(situation: &Situation) -> Safety {
        Safety {
            is_chasing_hider: false,
            height_m: situation.airspace.terrain.clearance_m(situation.me.position),
            min_climb: -1.0,
            escape: None,
            last_clear: situation.me.nose,
        }
    }

    /// Above the ground, as of the last decision.
    pub fn height_m(&self) -> f64 {
        self.height_m
    }

    pub fn is_low(&self) -> bool {
        self.height_m < LOW_M
    }

    /// Tilts a direction down by this share of the descent bias for the bot's height.
    pub fn biased_down(&self, direction: DVec3, share: f64) -> DVec3 {
        if self.is_chasing_hider {
            return direction;
        }
        let height_share = smoothstep(DESCENT_BIAS_FROM_M, DESCENT_BIAS_FULL_M, self.height_m);
        let slope = DESCENT_BIAS_SLOPE * share * height_share;
        (direction - DVec3::Y * slope).normalize_or(direction)
    }

    /// Makes the steering safe. The terrain is checked only at a decision, and the result is
    /// applied on every tick until the next.
    pub fn correct(&mut self, steering: &mut Steering, is_decision: bool, situation: &Situation) {
        let max_climb = self.max_climb(situation);
        let mut direction = self.flyable_direction(steering.direction, max_climb, situation);
        if is_decision {
            let position = situation.me.position;
            self.height_m =
                position.y - situation.airspace.terrain.approximate_ground_m(position.xz());
            self.check_terrain(direction, steering.max_elevator, max_climb, situation);
        }

        if let Some(escape) = self.escape {
            direction = escape.direction;
            steering.max_elevator = 1.0;
        } else if direction.y < self.min_climb {
            direction = with_climb(direction, self.min_climb, situation);
            steering.max_elevator = 1.0;
        }
        if max_climb < FULL_POWER_CLIMB || self.escape.is_some() {
            let boost_below =
                if situation.flight.boosting { FULL_POWER_CLIMB } else { BOOST_CLIMB };
            steering.power = 1.0;
            steering.brake = false;
            steering.boost |= max_climb < boost_below;
        }
        if direction != steering.direction {
            steering.direction = direction;
            steering.drift = DVec3::ZERO;
        }
    }

    /// The arena that the bot stays well inside.
    fn bounds(&self, situation: &Situation) -> Arena {
        if self.is_chasing_hider { Arena::BOUNDLESS } else { situation.airspace.arena }
    }

    /// The steepest climb that the bot's speed allows. Near the stall that is a dive, if it has the
    /// height for one.
    fn max_climb(&self, situation: &Situation) -> f64 {
        let aircraft = situation.aircraft;
        // Hover thrusters take over well above the stall speed, and turn worse than the wing does.
        let margin = if aircraft.hover.is_some() { 1.2 } else { 1.0 };
        let stall_ratio = situation.flight.speed() / (aircraft.wing.stall_speed_mps * margin);
        let climb_near_stall = if self.is_low() { 0.12 } else { -0.2 };
        let spare_speed = smoothstep(NO_CLIMB_STALL_RATIO, VERTICAL_CLIMB_STALL_RATIO, stall_ratio);
        lerp(climb_near_stall, 1.0, spare_speed)
    }

    /// The direction nearest to `wanted` that neither stalls the aircraft nor leaves the arena.
    fn flyable_direction(&self, wanted: DVec3, max_climb: f64, situation: &Situation) -> DVec3 {
        let arena = self.bounds(situation);
        let position = situation.me.position;
        let turn_radius_m = situation.turn_radius_m();
        let wanted_heading = flat(wanted).normalize_or(situation.heading());
        let mut heading = wanted_heading;
        let mut climb = wanted.y.min(max_climb);

        let turning_room_m = 1.6 * turn_radius_m + 90.0;
        let is_nearing_edge = flat(position + heading * turning_room_m).length()
            > arena.radius_m - 0.3 * turning_room_m;
        if is_nearing_edge {
            heading = flat(-position).normalize_or(heading);
        }
        let is_nearing_ceiling = arena.ceiling_m - position.y < turning_room_m;
        if is_nearing_ceiling {
            climb = climb.min(0.0);
        }
        // The shortest way to reverse course may be a half loop. Without the height to loop down,
        // or the speed to loop up, the bot turns level.
        let is_too_low_to_loop = self.height_m < 3.0 * turn_radius_m && climb < 0.45;
        let is_too_slow_to_loop = max_climb < 0.8;
        if is_too_low_to_loop || is_too_slow_to_loop {
            heading = level_turn(situation.flight, heading);
        }
        // Just after take-off there is no speed to turn with.
        if max_climb < 0.15 && self.height_m < 0.3 * LOW_M {
            heading = situation.heading();
            climb = max_climb;
        }

        let is_unchanged = heading == wanted_heading && climb == wanted.y;
        if is_unchanged { wanted } else { with_climb(heading, climb, situation) }
    }

    /// Sets `min_climb` and `escape` so that the bot clears the terrain.
    fn check_terrain(
        &mut self,
        wanted: DVec3,
        max_elevator: f64,
        max_climb: f64,
        situation: &Situation,
    ) {
        let bounds = self.bounds(situation);
        let is_clear = |direction| climb_deficit(direction, 1.0, bounds, situation) <= 0.0;
        if let Some(escape) = self.escape
            && escape.hold_until.is_after(situation.tick)
            && escape.direction.y <= max_climb
            && is_clear(escape.direction)
        {
            return;
        }
        self.escape = None;

        let deficit = climb_deficit(wanted, max_elevator, bounds, situation);
        if deficit <= 0.0 {
            // Until the next check, the steering may dip by as much as there is surely room for.
            self.min_climb = wanted.y + deficit.min(-0.05);
            self.last_clear = wanted;
            return;
        }

        self.min_climb = wanted.y + 1.5 * deficit + 0.03;
        let raised = with_climb(wanted, self.min_climb, situation);
        if self.min_climb < max_climb.min(MAX_TERRAIN_CLIMB) && is_clear(raised) {
            self.last_clear = raised;
            return;
        }

        let direction = self.best_escape(wanted, max_climb, situation);
        self.last_clear = direction;
        self.escape = Some(Escape { direction, hold_until: situation.tick + ESCAPE_HOLD_TICKS });
    }

    /// The clear direction that is nearest to `wanted`, or the least blocked if none is clear.
    fn best_escape(&self, wanted: DVec3, max_climb: f64, situation: &Situation) -> DVec3 {
        let ahead = situation.heading();
        let right = ahead.cross(DVec3::Y);
        let last_clear = with_climb(self.last_clear, self.last_clear.y.min(max_climb), situation);
        let mut candidates = [last_clear; ESCAPE_DIRECTIONS.len() + 1];
        for (candidate, [forward, sideways, climb]) in candidates.iter_mut().zip(ESCAPE_DIRECTIONS)
        {
            let heading = ahead * forward + right * sideways;
            *candidate = with_climb(heading, climb.min(max_climb), situation);
        }
        let preferred = wanted + self.last_clear * 0.5;
        candidates.sort_by(|a, b| b.dot(preferred).total_cmp(&a.dot(preferred)));

        let mut least_blocked = candidates[0];
        let mut least_deficit = f64::MAX;
        for candidate in candidates {
            let deficit = climb_deficit(candidate, 1.0, self.bounds(situation), situation);
            if deficit <= 0.0 {
                return candidate;
            }
            if deficit < least_deficit {
                least_blocked = candidate;
                least_deficit = deficit;
            }
        }
        least_blocked
    }
}
