//! Lead pursuit: the nose follows the lead point, and the throttle controls the closing speed.

use super::aim::Aim;
use super::blackboard::Blackboard;
use super::skill::Technique;
use super::steering::Steering;
use super::{Situation, intercept};
use crate::maths::smoothstep;

/// A bot settles about this far behind a slower target.
const TRAIL_M: f64 = 170.0;
/// The closing speed that it wants, for each metre that it is farther back than `TRAIL_M`.
const CLOSING_MPS_PER_M: f64 = 0.3;

/// Beyond this range, a bot boosts to catch a target that is ahead.
const CHASE_M: f64 = 650.0;
/// A chase lights the boost only if this share of the tank is left...
const CHASE_START_RESERVE: f64 = 0.9;
/// ...and shuts it off at this share.
const CHASE_STOP_RESERVE: f64 = 0.5;

/// To hold the best turning speed, boost comes on below this [`Situation::speed_ratio`]...
const BOOST_ON_SPEED_RATIO: f64 = 0.88;
/// ...and goes off above this one.
const BOOST_OFF_SPEED_RATIO: f64 = 1.03;

pub(super) fn steer(aim: &Aim, blackboard: &Blackboard, situation: &Situation) -> Steering {
    if blackboard.safety.is_chasing_hider
        && let Some(waypoint) = intercept::waypoint(aim, &blackboard.proficiency, situation)
    {
        return Steering::towards(situation.direction_to(waypoint))
            .with_boost(needs_boost_to_turn(blackboard, situation));
    }
    let manages_energy = blackboard.proficiency.knows(Technique::EnergyManagement);
    let overshoot_risk = overshoot_risk(aim, situation);
    let is_too_fast_to_turn = aim.off_nose_rad > 1.0 && situation.speed_ratio() > 1.2;
    Steering {
        direction: blackboard.safety.biased_down(aim.direction, descent_bias_share(aim)),
        power: 1.0 - 0.9 * overshoot_risk,
        boost: (manages_energy && needs_boost_to_chase(aim, situation))
            || (overshoot_risk == 0.0 && needs_boost_to_turn(blackboard, situation)),
        brake: manages_energy && (overshoot_risk > 0.9 || is_too_fast_to_turn),
        ..aim.tracking()
    }
}

/// From 0 to 1. It is high when the bot is close behind a slower target, and has speed to spare.
fn overshoot_risk(aim: &Aim, situation: &Situation) -> f64 {
    let excess_mps = aim.closing_mps - CLOSING_MPS_PER_M * (aim.range_m - TRAIL_M);
    let closing_too_fast = smoothstep(0.0, 30.0, excess_mps);
    let target_ahead = smoothstep(0.8, 0.4, aim.off_nose_rad);
    let target_flying_away = smoothstep(0.0, 0.5, aim.aspect_cosine);
    let speed_to_spare = smoothstep(0.6, 0.75, situation.speed_ratio());
    closing_too_fast * target_ahead * target_flying_away * speed_to_spare
}

/// How much of the bias towards low flight applies. None does once the target is ahead and near,
/// so a target cannot escape by flying high.
fn descent_bias_share(aim: &Aim) -> f64 {
    let off_nose = smoothstep(0.6, 1.4, aim.off_nose_rad);
    let far_away = smoothstep(650.0, 1000.0, aim.range_m);
    off_nose.max(0.6 * far_away)
}

fn needs_boost_to_chase(aim: &Aim, situation: &Situation) -> bool {
    let flight = situation.flight;
    let reserve = if flight.boosting { CHASE_STOP_RESERVE } else { CHASE_START_RESERVE };
    aim.range_m > CHASE_M && aim.off_nose_rad < 0.5 && flight.boost > reserve
}

/// Whether the bot is below its best turning speed, and is skilled enough to boost back up to it.
pub(super) fn needs_boost_to_turn(blackboard: &Blackboard, situation: &Situation) -> bool {
    let threshold =
        if situation.flight.boosting { BOOST_OFF_SPEED_RATIO } else { BOOST_ON_SPEED_RATIO };
    blackboard.proficiency.knows(Technique::EnergyManagement) && situation.speed_ratio() < threshold
}
