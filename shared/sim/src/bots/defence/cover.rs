//! Finds cover from a threat, and decides when a damaged bot hides from its pursuer.

use glam::{DVec3, Vec3Swizzles};

use crate::bots::Situation;
use crate::bots::blackboard::Blackboard;
use crate::bots::manoeuvre::{Manoeuvre, TimedManoeuvre};
use crate::bots::skill::Technique;
use crate::maths::flat;
use crate::tick::{Tick, ticks};

/// A valley is looked for this many seconds of flight away, in a fan of these slopes to the side.
pub(super) const REACH_SECONDS: f64 = 2.6;
const FAN: [f64; 5] = [-1.6, -0.6, 0.0, 0.6, 1.6];
/// Cloud and fog are looked for in the same fan, at each of these slopes of climb.
const CLIMB_SLOPES: [f64; 3] = [0.0, -0.4, 0.6];
/// Above the ground.
const MIN_HEIGHT_M: f64 = 40.0;
const MAX_DIVE_SLOPE: f64 = 1.0;

/// Below this health, a bot that knows how hides from an enemy who is chasing it.
const HIDE_BELOW_HEALTH: f32 = 0.4;
/// A nearer pursuer would have an easy shot at a bot that ran straight for cover.
const MIN_PURSUER_RANGE_M: f64 = 400.0;
const HIDE_SECONDS: f64 = 4.0;
/// The least time from one search for cover to the next: if it found none, and if it found some.
const RETRY_TICKS: i32 = ticks(1.0);
const COOLDOWN_TICKS: i32 = ticks(12.0);

#[derive(Debug)]
pub(in crate::bots) struct Hiding {
    next_try: Tick,
}

impl Hiding {
    pub fn new(tick: Tick) -> Hiding {
        Hiding { next_try: tick }
    }
}

/// A dash for cover, if the bot is badly damaged, is being chased, and has some within reach.
pub(super) fn hide(blackboard: &mut Blackboard, situation: &Situation) -> Option<TimedManoeuvre> {
    let me = situation.me;
    let wants_to = me.health < HIDE_BELOW_HEALTH
        && blackboard.proficiency.knows(Technique::Hiding)
        && blackboard.manoeuvre == Manoeuvre::FollowGoal
        && situation.tick.is_after(blackboard.hiding.next_try);
    if !wants_to {
        return None;
    }
    let sight = situation.sight?;
    let pursuer = blackboard.awareness.enemies(situation).next()?;
    let is_chased = pursuer.has_in_sights(me) && pursuer.nose.dot(me.nose) > 0.0;
    if !is_chased || situation.range_m(pursuer.position) < MIN_PURSUER_RANGE_M {
        return None;
    }
    blackboard.hiding.next_try = situation.tick + RETRY_TICKS;
    let threat = pursuer.position + pursuer.velocity * REACH_SECONDS;
    let point = in_weather(threat, HIDE_SECONDS, situation)
        .or_else(|| in_valley(threat, situation).filter(|&point| !sight.is_clear(threat, point)))?;
    blackboard.hiding.next_try = situation.tick + COOLDOWN_TICKS;
    let seconds = situation.range_m(point) / situation.flight.speed().max(1.0);
    Some(Manoeuvre::TakeCover(point).lasting(seconds.min(HIDE_SECONDS)))
}

/// The point, this many seconds of flight away, that cloud or fog hides from the threat and that
/// takes the least turning.
pub(super) fn in_weather(threat: DVec3, seconds: f64, situation: &Situation) -> Option<DVec3> {
    let sight = situation.sight?;
    let terrain = &situation.airspace.terrain;
    let distance_m = situation.flight.speed() * seconds;
    let directions = fan(situation)
        .into_iter()
        .flat_map(|level| CLIMB_SLOPES.map(|slope| level.with_y(slope).normalize()));
    let point = |direction: DVec3| situation.me.position + direction * distance_m;
    let is_cover = |&direction: &DVec3| {
        let point = point(direction);
        sight.is_clouded(threat, point)
            && point.y > terrain.approximate_ground_m(point.xz()) + MIN_HEIGHT_M
    };
    let alignment = |direction: &DVec3| direction.dot(situation.me.nose);
    directions.filter(is_cover).max_by(|a, b| alignment(a).total_cmp(&alignment(b))).map(point)
}

/// The lowest of a few points ahead that are deep in a valley, or have terrain between them and the
/// threat.
pub(super) fn in_valley(threat: DVec3, situation: &Situation) -> Option<DVec3> {
    let terrain = &situation.airspace.terrain;
    let position = situation.me.position;
    let distance_m = situation.flight.speed() * REACH_SECONDS;
    let ground_below_m = terrain.approximate_ground_m(position.xz());
    let candidates = fan(situation).map(|direction| {
        let point = position + direction * distance_m;
        let ground_m = terrain.approximate_ground_m(point.xz());
        let lowest_reachable_m = position.y - MAX_DIVE_SLOPE * distance_m;
        point.with_y((ground_m + MIN_HEIGHT_M).max(lowest_reachable_m))
    });
    let is_masked = |point: DVec3| {
        let line_of_sight = [0.2, 0.4, 0.6].map(|share| point.lerp(threat, share));
        line_of_sight.iter().any(|sample| terrain.approximate_ground_m(sample.xz()) > sample.y)
    };
    candidates
        .into_iter()
        .filter(|&point| point.y < position.y && (point.y < ground_below_m || is_masked(point)))
        .min_by(|a, b| a.y.total_cmp(&b.y))
}

/// Level directions, spread about the bot's heading.
fn fan(situation: &Situation) -> [DVec3; FAN.len()] {
    let ahead = situation.heading();
    let right = ahead.cross(DVec3::Y);
    FAN.map(|sideways| flat(ahead + right * sideways).normalize())
}
