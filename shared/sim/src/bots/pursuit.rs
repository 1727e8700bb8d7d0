//! Lead pursuit, and when to use the guns and missiles.

use glam::DVec3;

use super::intercept::approach;
use super::skill::Lesson;
use super::{Mind, Plan, Sight, Situation};
use crate::guns::lead;
use crate::maths::{angle_between, smoothstep};
use crate::random::Random;

/// It settles about this far behind a slower target.
const SADDLE_M: f64 = 170.0;
/// Beyond this it boosts to close in, while that leaves this much in the tank.
const CHASE_M: f64 = 650.0;
const BOOST_RESERVE: f64 = 0.5;
/// Boost comes on below the first of these paces, and goes off above the second.
const TURNING_PACE: [f64; 2] = [0.88, 1.03];
const HOT_GUNS: f64 = 0.92;
/// Nearer than this the guns are better. Farther, a missile gives too much warning.
const MISSILE_RANGE_M: [f64; 2] = [400.0, 1300.0];
/// At each thought with a lock, the chance of a launch.
const LAUNCH_CHANCE: f64 = 0.15;
const FRIEND_IN_THE_WAY_M: f64 = 500.0;
const FRIEND_IN_THE_WAY_COSINE: f64 = 0.9985;

/// How the target lies, as the bot believes.
#[derive(Clone, Copy)]
pub(super) struct Aim {
    pub position: DVec3,
    pub velocity: DVec3,
    pub acceleration: DVec3,
    /// Where the nose must point for bullets to hit, and how that moves each second.
    pub direction: DVec3,
    pub drift: DVec3,
    pub range_m: f64,
    /// The angle from the nose to `direction`.
    pub off: f64,
    pub closing_mps: f64,
    /// From 1 when the target flies straight away to -1 when it comes straight on.
    pub aspect: f64,
    /// How far the bullets would fly.
    throw_m: f64,
    is_fair_game: bool,
}

impl Aim {
    pub fn at(target: &Sight, wobble: DVec3, now: &Situation) -> Aim {
        let (flight, guns) = (now.flight, &now.aircraft.guns);
        let Sight { position, velocity, acceleration, is_fair_game, .. } = *target;
        let offset = lead(flight, guns, position, velocity, acceleration).point - flight.position;
        let throw_m = offset.length().max(1.0);
        let direction = (offset / throw_m + wobble).normalize_or(now.me.nose);
        let (relative, line) = (velocity - flight.velocity, now.line_to(position));
        let drift = (relative + acceleration * throw_m / guns.muzzle_speed_mps)
            .reject_from_normalized(direction)
            / throw_m.max(60.0);
        Aim {
            position,
            velocity,
            acceleration,
            direction,
            drift,
            range_m: now.range_m(position),
            off: angle_between(now.me.nose, direction),
            closing_mps: -relative.dot(line),
            aspect: velocity.normalize_or_zero().dot(line),
            throw_m,
            is_fair_game,
        }
    }

    pub fn is_from_behind(&self) -> bool {
        self.aspect > 0.0
    }

    /// It fires whenever the nose is on, whatever manoeuvre brought it there.
    pub fn fires(&self, mind: &Mind, now: &Situation) -> bool {
        let talent = &mind.talent;
        // What hardly moves can be hit from as far as the guns carry.
        let is_sitting = self.velocity.length_squared() < 20.0 * 20.0;
        let reach = if is_sitting { 1.0 } else { talent.firing_range };
        self.is_fair_game
            && !mind.holds_fire
            && self.throw_m < reach * now.aircraft.guns.range_m
            && self.off * self.throw_m < talent.trigger_m
            && self.off < 0.3
            && (now.flight.guns.heat < HOT_GUNS || !talent.knows(Lesson::Energy))
    }

    /// The plan that holds the nose on the lead point.
    pub fn tracking(&self) -> Plan {
        Plan { drift: self.drift, ..Plan::towards(self.direction) }
    }
}

pub(super) fn pursue(aim: &Aim, mind: &Mind, now: &Situation) -> Plan {
    if mind.safety.goes_anywhere
        && let Some(place) = approach(aim, &mind.talent, now)
    {
        return Plan::towards(now.line_to(place)).boosting(needs_boost(mind, now));
    }
    let is_ahead = smoothstep(0.8, 0.4, aim.off);
    // Close behind a slower target, ease off rather than overshoot.
    let excess_mps = aim.closing_mps - 0.3 * (aim.range_m - SADDLE_M);
    let overtaking = smoothstep(0.0, 30.0, excess_mps)
        * is_ahead
        * smoothstep(0.0, 0.5, aim.aspect)
        * smoothstep(0.6, 0.75, now.pace());
    let reserve = if now.flight.boosting { BOOST_RESERVE } else { 0.9 };
    let chases = aim.range_m > CHASE_M && aim.off < 0.5 && now.flight.boost > reserve;
    let minds_energy = mind.talent.knows(Lesson::Energy);
    // Once the target is ahead and near the nose goes straight to it, so height is no refuge.
    let leisure = smoothstep(0.6, 1.4, aim.off).max(0.6 * smoothstep(650.0, 1000.0, aim.range_m));
    Plan {
        direction: mind.safety.lowered(aim.direction, leisure),
        power: 1.0 - 0.9 * overtaking,
        boost: (minds_energy && chases) || (overtaking == 0.0 && needs_boost(mind, now)),
        brake: minds_energy && (overtaking > 0.9 || (aim.off > 1.0 && now.pace() > 1.2)),
        ..aim.tracking()
    }
}

/// Whether a bot that knows of it should boost to hold its best turning speed.
pub(super) fn needs_boost(mind: &Mind, now: &Situation) -> bool {
    mind.talent.knows(Lesson::Energy) && now.pace() < TURNING_PACE[usize::from(now.flight.boosting)]
}

pub(super) fn is_worth_a_missile(
    aim: &Aim,
    mind: &Mind,
    now: &Situation,
    random: &mut Random,
) -> bool {
    now.weapons.is_locked()
        && mind.talent.knows(Lesson::Missiles)
        && !mind.awareness.has_launched
        && (MISSILE_RANGE_M[0]..MISSILE_RANGE_M[1]).contains(&aim.range_m)
        && aim.velocity.length() > 10.0
        && random.chance(LAUNCH_CHANCE)
}

pub(super) fn is_friend_in_the_way(mind: &Mind, now: &Situation) -> bool {
    mind.awareness.friends(now).any(|friend| {
        now.me.points_at(friend.position, FRIEND_IN_THE_WAY_M, FRIEND_IN_THE_WAY_COSINE)
    })
}
