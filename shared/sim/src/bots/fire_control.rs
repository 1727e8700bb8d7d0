//! When a bot fires its guns, and when it launches a missile.

use std::ops::Range;

use super::Situation;
use super::aim::Aim;
use super::blackboard::Blackboard;
use super::skill::Technique;
use crate::random::Random;

/// A target slower than this is easy to hit, so any bot fires from the guns' full range.
const EASY_TARGET_MPS: f64 = 20.0;
/// However near the target is, the nose must be within this angle of the lead point.
const MAX_OFF_NOSE_RAD: f64 = 0.3;
/// A bot that manages its energy stops firing at this heat, just before the guns overheat.
const MAX_GUN_HEAT: f64 = 0.92;

/// Nearer than this, the guns are better. Farther, a missile gives its target too much warning.
const MISSILE_RANGE_M: Range<f64> = 400.0..1300.0;
/// A target slower than this is not worth a missile.
const MIN_MISSILE_TARGET_MPS: f64 = 10.0;
/// The chance of a launch, at each decision that finds everything else in favour.
const LAUNCH_CHANCE: f64 = 0.15;

/// A friend within this range and cone is in the line of fire.
const LINE_OF_FIRE_M: f64 = 500.0;
const LINE_OF_FIRE_COSINE: f64 = 0.9985;

/// A bot fires whenever its nose is on the lead point, whatever manoeuvre it is flying.
pub(super) fn should_fire(aim: &Aim, blackboard: &Blackboard, situation: &Situation) -> bool {
    let proficiency = &blackboard.proficiency;
    let is_easy_target = aim.target_velocity.length_squared() < EASY_TARGET_MPS * EASY_TARGET_MPS;
    let range_share = if is_easy_target { 1.0 } else { proficiency.firing_range_share };
    aim.is_engageable
        && !blackboard.holds_fire
        && aim.lead_range_m < range_share * situation.aircraft.guns.range_m
        && aim.off_nose_rad * aim.lead_range_m < proficiency.max_miss_m
        && aim.off_nose_rad < MAX_OFF_NOSE_RAD
        && (situation.flight.guns.heat < MAX_GUN_HEAT
            || !proficiency.knows(Technique::EnergyManagement))
}

pub(super) fn wants_missile(
    aim: &Aim,
    blackboard: &Blackboard,
    situation: &Situation,
    random: &mut Random,
) -> bool {
    situation.weapons.is_locked()
        && blackboard.proficiency.knows(Technique::Missiles)
        && !blackboard.awareness.is_own_missile_homing
        && MISSILE_RANGE_M.contains(&aim.range_m)
        && aim.target_speed_mps() > MIN_MISSILE_TARGET_MPS
        && random.chance(LAUNCH_CHANCE)
}

pub(super) fn is_friend_in_line_of_fire(blackboard: &Blackboard, situation: &Situation) -> bool {
    let mut friends = blackboard.awareness.friends(situation);
    friends
        .any(|friend| situation.me.points_at(friend.position, LINE_OF_FIRE_M, LINE_OF_FIRE_COSINE))
}
