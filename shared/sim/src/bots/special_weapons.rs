//! When a bot uses its special weapon. Each [`Tactic`] has one rule here, except the torpedo's run,
//! which is in `attack_run`.

use super::Situation;
use super::aim::Aim;
use super::blackboard::Blackboard;
use super::skill::Technique;
use crate::guns::weapon_lead;
use crate::lock_on::is_in_lock_range;
use crate::maths::angle_between;
use crate::motion::Motion;
use crate::object_kinds::{Tactic, Weapon};
use crate::random::Random;

/// An aimed weapon is fired within this range, when the bot expects to miss by less than this share
/// of what it allows its guns.
const AIMED_RANGE_M: f64 = 560.0;
const AIMED_MISS_SHARE: f64 = 0.6;
/// A guided weapon is kept for targets beyond this range.
const MIN_GUIDED_RANGE_M: f64 = 850.0;
/// Mines and smoke are for a pursuer within this range, who has the bot within this cone.
const PURSUER_RANGE_M: f64 = 520.0;
const PURSUER_COSINE: f64 = 0.9;
/// Smoke is laid when a missile from behind is this near.
const SCREEN_MISSILE_RANGE_M: f64 = 600.0;
/// The chance of a launch, at each decision that finds everything else in favour.
const LAUNCH_CHANCE: f64 = 0.3;

fn usable(blackboard: &Blackboard, situation: &Situation) -> Option<(Weapon, Tactic)> {
    let weapon = situation.weapons.usable_special()?;
    blackboard.proficiency.knows(Technique::Missiles).then_some((weapon, weapon.kind().tactic()?))
}

/// Asked in every tick, for a weapon that is aimed.
pub(super) fn should_fire(aim: &Aim, blackboard: &Blackboard, situation: &Situation) -> bool {
    if aim.range_m > AIMED_RANGE_M || !aim.is_engageable || blackboard.holds_fire {
        return false;
    }
    let Some((weapon, Tactic::Aimed)) = usable(blackboard, situation) else { return false };
    let target = Motion { position: aim.target_position, velocity: aim.target_velocity };
    let lead = weapon_lead(situation.flight, weapon, target, aim.target_acceleration);
    let to_lead = lead.point - situation.me.position;
    let miss_m = angle_between(situation.me.nose, to_lead) * to_lead.length();
    lead.in_range && miss_m < AIMED_MISS_SHARE * blackboard.proficiency.max_miss_m
}

/// Asked at each decision, for the others.
pub(super) fn wants_launch(
    aim: Option<&Aim>,
    blackboard: &Blackboard,
    situation: &Situation,
    random: &mut Random,
) -> bool {
    let Some((weapon, tactic)) = usable(blackboard, situation) else { return false };
    let is_called_for = match tactic {
        Tactic::Guided => aim.is_some_and(|aim| {
            situation.weapons.is_locked()
                && !blackboard.awareness.is_own_missile_homing
                && aim.range_m > MIN_GUIDED_RANGE_M
                && is_in_lock_range(weapon, aim.range_m)
        }),
        Tactic::Trail => is_pursued(blackboard, situation),
        Tactic::Screen => {
            is_pursued(blackboard, situation) || has_missile_behind(blackboard, situation)
        }
        Tactic::Aimed | Tactic::Run => false,
    };
    is_called_for && random.chance(LAUNCH_CHANCE)
}

fn is_pursued(blackboard: &Blackboard, situation: &Situation) -> bool {
    blackboard.awareness.enemies(situation).any(|enemy| {
        enemy.points_at(situation.me.position, PURSUER_RANGE_M, PURSUER_COSINE)
            && situation.direction_to(enemy.position).dot(situation.me.nose) < -0.5
    })
}

fn has_missile_behind(blackboard: &Blackboard, situation: &Situation) -> bool {
    blackboard.awareness.incoming_missile.get(situation).is_some_and(|missile| {
        situation.range_m(missile.position) < SCREEN_MISSILE_RANGE_M
            && situation.direction_to(missile.position).dot(situation.me.nose) < 0.0
    })
}
