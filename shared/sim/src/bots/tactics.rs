//! Offensive tactics: when a manoeuvre serves an attack better than plain lead pursuit.

use std::ops::Range;

use super::aim::Aim;
use super::blackboard::Blackboard;
use super::goals::Goal;
use super::manoeuvre::{Manoeuvre, TimedManoeuvre};
use super::skill::Technique;
use super::{Contact, Situation, attack_run, random_vector};
use crate::ids::Target;
use crate::random::Random;
use crate::tick::{Tick, ticks};

/// An aircraft slower than this share of the bot's stall speed is attacked in passes.
const SLOW_TARGET_STALL_RATIO: f64 = 0.6;
/// Within this range, a fight is a turning fight.
const TURNING_FIGHT_M: f64 = 550.0;

/// A pass is head-on if each aircraft is within this range and cone of the other's nose.
const HEAD_ON_RANGE_M: f64 = 1050.0;
const HEAD_ON_COSINE: f64 = 0.93;
/// Any nearer, it is too late to decline the pass.
const MIN_HEAD_ON_RANGE_M: f64 = 0.4 * HEAD_ON_RANGE_M;
/// In judging a head-on pass, a bot multiplies its own strength by a random factor in this range.
const CONFIDENCE: Range<f64> = 0.8..1.7;
/// A corkscrew ends this long before the two aircraft pass.
const CORKSCREW_END_SECONDS: f64 = 0.7;

/// Below this [`Situation::speed_ratio`], a bot has too little energy to fight.
const LOW_ENERGY_SPEED_RATIO: f64 = 0.62;
/// The chance of extending, at each decision that finds reason to.
const EXTEND_CHANCE: f64 = 0.08;

/// The least time from one lag pursuit or yo-yo to the next.
const REPOSITION_COOLDOWN_TICKS: i32 = ticks(4.0);
/// A bot repositions only while the lead point is this far off its nose.
const REPOSITION_OFF_NOSE_RAD: Range<f64> = 0.35..1.5;

#[derive(Debug)]
pub(super) struct Tactics {
    /// When the fight last made progress: a new target, a shot from behind, or the end of an
    /// extension. A shot in passing does not count, because it settles nothing.
    stalemate_since: Tick,
    reposition_cooldown_end: Tick,
    /// Each head-on pass is judged once, so no other is judged until this one is over.
    head_on_end: Tick,
}

impl Tactics {
    pub fn new(tick: Tick) -> Tactics {
        Tactics { stalemate_since: tick, reposition_cooldown_end: tick, head_on_end: tick }
    }

    pub fn restart_stalemate_timer(&mut self, tick: Tick) {
        self.stalemate_since = tick;
    }
}

/// The manoeuvre that the attack calls for, if any. It never interrupts another manoeuvre.
pub(super) fn choose_manoeuvre(
    aim: &Aim,
    blackboard: &mut Blackboard,
    situation: &Situation,
    random: &mut Random,
) -> Option<TimedManoeuvre> {
    if blackboard.manoeuvre != Manoeuvre::FollowGoal {
        return None;
    }
    let Goal::Attack(Target::Aircraft(id)) = blackboard.goal else {
        return attack_run::pull_off(aim, blackboard, situation, random);
    };
    let enemy = situation.contact(id)?;
    if aim.target_speed_mps() < situation.aircraft.wing.stall_speed_mps * SLOW_TARGET_STALL_RATIO {
        return attack_run::pull_off(aim, blackboard, situation, random);
    }
    avoid_head_on(enemy, aim, blackboard, situation, random)
        .or_else(|| extend(enemy, aim, blackboard, situation, random))
        .or_else(|| reposition(aim, blackboard, situation))
}

/// A bot accepts a head-on pass only if it expects to win the exchange. Otherwise it corkscrews.
fn avoid_head_on(
    enemy: &Contact,
    aim: &Aim,
    blackboard: &mut Blackboard,
    situation: &Situation,
    random: &mut Random,
) -> Option<TimedManoeuvre> {
    let me = situation.me;
    // Against a hider who runs, a head-on pass may be the only shot, so it is always accepted.
    let may_decline = blackboard.proficiency.knows(Technique::HeadOnAvoidance)
        && !blackboard.safety.is_chasing_hider;
    let is_judged_now = may_decline
        && situation.tick.is_after(blackboard.tactics.head_on_end)
        && aim.range_m > MIN_HEAD_ON_RANGE_M
        && enemy.points_at(me.position, HEAD_ON_RANGE_M, HEAD_ON_COSINE)
        && me.points_at(enemy.position, HEAD_ON_RANGE_M, HEAD_ON_COSINE);
    if !is_judged_now {
        return None;
    }
    let seconds_to_pass = aim.range_m / aim.closing_mps.max(150.0);
    blackboard.tactics.head_on_end = situation.tick + ticks(seconds_to_pass);
    let confidence = random.between(CONFIDENCE.start, CONFIDENCE.end);
    let side = random_vector(random);
    let expects_to_lose = strength(me, situation) * confidence < strength(enemy, situation);
    expects_to_lose
        .then_some(Manoeuvre::Corkscrew(side).lasting(seconds_to_pass - CORKSCREW_END_SECONDS))
}

/// Hit points left, times damage each second. In an exchange of fire, the higher figure wins.
fn strength(contact: &Contact, situation: &Situation) -> f64 {
    let aircraft = &situation.types[contact.kind];
    let damage_per_second = aircraft.guns.damage * aircraft.guns.rounds_per_second;
    f64::from(contact.health) * aircraft.airframe.hit_points * damage_per_second
}

/// Leaves a turning fight that is a stalemate, or that has drained the bot's speed. A bot whose
/// aircraft turns worse than the enemy's gives up sooner.
fn extend(
    enemy: &Contact,
    aim: &Aim,
    blackboard: &mut Blackboard,
    situation: &Situation,
    random: &mut Random,
) -> Option<TimedManoeuvre> {
    let own_turn_dps = situation.aircraft.handling.pitch_up_dps;
    let enemy_turn_dps = situation.types[enemy.kind].handling.pitch_up_dps;
    let agility = (own_turn_dps / enemy_turn_dps).min(1.0);
    let stalemate_seconds = blackboard.proficiency.stalemate_seconds * agility * agility;
    let is_stalemate =
        situation.tick.seconds_since(blackboard.tactics.stalemate_since) > stalemate_seconds;
    let manages_energy = blackboard.proficiency.knows(Technique::EnergyManagement);
    let is_low_on_energy = manages_energy && situation.speed_ratio() < LOW_ENERGY_SPEED_RATIO;
    // A skilled bot waits until the enemy faces the other way, and so must turn before following.
    let has_head_start = enemy.nose.dot(situation.me.nose) < -0.3;
    let extends = aim.range_m < TURNING_FIGHT_M
        && aim.off_nose_rad > 1.0
        && (is_stalemate || is_low_on_energy)
        && (has_head_start || !manages_energy)
        && random.chance(EXTEND_CHANCE);
    if !extends {
        return None;
    }
    let slope = if is_low_on_energy { -0.25 } else { random.between(-0.2, 0.25) };
    let seconds = random.between(2.5, 4.5);
    blackboard.tactics.restart_stalemate_timer(situation.tick + ticks(seconds));
    Some(Manoeuvre::Extend(situation.heading().with_y(slope).normalize()).lasting(seconds))
}

/// Improves the bot's position behind a turning target that it cannot shoot at yet.
fn reposition(
    aim: &Aim,
    blackboard: &mut Blackboard,
    situation: &Situation,
) -> Option<TimedManoeuvre> {
    if !situation.tick.is_after(blackboard.tactics.reposition_cooldown_end) {
        return None;
    }
    let manoeuvre = lag_or_yo_yo(aim, blackboard, situation)?;
    blackboard.tactics.reposition_cooldown_end = situation.tick + REPOSITION_COOLDOWN_TICKS;
    Some(manoeuvre)
}

fn lag_or_yo_yo(
    aim: &Aim,
    blackboard: &Blackboard,
    situation: &Situation,
) -> Option<TimedManoeuvre> {
    if aim.aspect_cosine < 0.0
        || !REPOSITION_OFF_NOSE_RAD.contains(&aim.off_nose_rad)
        || aim.range_m > TURNING_FIGHT_M
    {
        return None;
    }
    let speed = situation.flight.speed();
    let knows_yo_yos = blackboard.proficiency.knows(Technique::YoYos);
    // The bot is close and closing, and the lead point moves faster than its nose can.
    let is_overshooting = aim.range_m < 1.5 * situation.turn_radius_m()
        && aim.closing_mps > 25.0
        && aim.drift.length() > situation.turn_rate(speed);
    if is_overshooting && knows_yo_yos && speed > 1.1 * aim.target_speed_mps() {
        return Some(Manoeuvre::HighYoYo.lasting(0.8));
    }
    if is_overshooting {
        let knows_lag = blackboard.proficiency.knows(Technique::LagPursuit);
        return knows_lag.then_some(Manoeuvre::LagPursuit.lasting(0.6));
    }
    let is_falling_behind =
        aim.closing_mps < 0.0 && aim.off_nose_rad > 0.8 && situation.speed_ratio() < 0.9;
    (is_falling_behind && knows_yo_yos && !blackboard.safety.is_low())
        .then_some(Manoeuvre::LowYoYo.lasting(0.7))
}
