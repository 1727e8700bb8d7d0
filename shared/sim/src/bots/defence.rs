//! Defensive manoeuvres, in order of priority: against a collision, a mine, a missile, a pursuer from
//! whom the bot can hide, and an enemy's guns.

mod collision;
mod cover;
mod guns;
mod missile;

pub(super) use cover::Hiding;
use glam::DVec3;
pub(super) use guns::GunsDefence;
pub(super) use missile::MissileDefence;

use super::Situation;
use super::blackboard::Blackboard;
use super::manoeuvre::{Manoeuvre, TimedManoeuvre};
use crate::random::Random;

/// How far a break turns into the threat, as a slope from square across the line to it.
const BREAK_INTO_THREAT: f64 = 0.6;

/// The manoeuvre that must replace the present one, if a threat calls for any.
pub(super) fn choose_manoeuvre(
    blackboard: &mut Blackboard,
    situation: &Situation,
    random: &mut Random,
) -> Option<TimedManoeuvre> {
    // These two run even during a dodge, so that hits are still noticed and flares still released.
    blackboard.guns_defence.detect_hits(situation);
    let missile_evasion = missile::evade(blackboard, situation, random);
    if matches!(blackboard.manoeuvre, Manoeuvre::Dodge(_)) {
        return None;
    }
    let notices_mine =
        |_: &TimedManoeuvre| random.chance(blackboard.proficiency.threat_notice_chance);
    let mine_evasion = collision::avoid_mine(&blackboard.awareness, situation).filter(notices_mine);
    collision::avoid(&blackboard.awareness, situation)
        .or(mine_evasion)
        .or(missile_evasion)
        .or_else(|| cover::hide(blackboard, situation))
        .or_else(|| guns::evade(blackboard, situation, random))
}

/// A break turn across the line to a threat, on the side that `lift` points to.
fn break_turn(to_threat: DVec3, lift: DVec3) -> Manoeuvre {
    let across = lift.reject_from_normalized(to_threat).normalize_or(DVec3::Y);
    Manoeuvre::Break((across + to_threat * BREAK_INTO_THREAT).normalize_or(DVec3::Y))
}
