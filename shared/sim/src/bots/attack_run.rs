//! Attacks in repeated passes, on targets that hardly move: torpedo, bombing and strafing runs on
//! buildings and surface units, and gun passes on balloons and parked aircraft.

use glam::{DVec3, Vec3Swizzles};

use super::Situation;
use super::aim::Aim;
use super::blackboard::Blackboard;
use super::goals::Goal;
use super::intercept::is_target_parked;
use super::manoeuvre::{Manoeuvre, TimedManoeuvre};
use super::steering::Steering;
use crate::flight::Flight;
use crate::guns::torpedo_lead;
use crate::maths::{angle_between, flat, sin, smoothstep};
use crate::motion::Motion;
use crate::object_kinds::{Kind, Tactic, Weapon};
use crate::objects::bomb_impact;
use crate::random::Random;
use crate::tick::{TICK_SECONDS, Tick};

/// The chance of being a striker in an aircraft with no bombs, and what each bomb adds to it.
const STRIKER_CHANCE: f64 = 0.25;
const STRIKER_CHANCE_PER_BOMB: f64 = 0.17;

/// The heights of the approach, above the target.
const BOMBING_HEIGHT_M: f64 = 120.0;
const STRAFING_HEIGHT_M: f64 = 230.0;
/// The run is straight from this range. Farther out, the bot weaves to spoil the flak's aim.
const FINAL_RUN_M: f64 = 900.0;
const WEAVE_SLOPE: f64 = 0.3;
const WEAVE_PERIOD_TICKS: u32 = 300;
const STRAFING_POWER: f64 = 0.7;

/// From any lower, a bomb's blast would catch the aircraft that dropped it.
const MIN_DROP_HEIGHT_M: f64 = 65.0;
/// A bomb is released when it would fall within this distance of the aim point...
const MAX_MISS_M: f64 = 30.0;
/// ...and no more than this short of it.
const MAX_SHORT_M: f64 = 8.0;
/// The aim error displaces a bomb as far as it would a bullet at this range.
const BOMB_ERROR_RANGE_M: f64 = 500.0;

/// A torpedo is dropped from under this height, between these ranges, within this angle of its lead.
const TORPEDO_HEIGHT_M: f64 = 80.0;
const TORPEDO_RANGE_M: std::ops::Range<f64> = 330.0..620.0;
const TORPEDO_AIM_RAD: f64 = 0.04;

/// A gun pass ends this long before the bot would reach the target.
const PULL_OFF_SECONDS: f64 = 1.5;
/// The bot then extends to about this range, in a gentle climb.
const EXTEND_M: f64 = 650.0;
const EXTEND_SLOPE: f64 = 0.2;
/// Between dives on a person who hides on the ground, it zooms back up instead.
const ZOOM_SLOPE: f64 = 0.8;
const ZOOM_SECONDS: f64 = 9.0;

/// Draws whether a bot spends this life attacking the enemy's base.
pub(super) fn becomes_striker(situation: &Situation, random: &mut Random) -> bool {
    let bombs = f64::from(situation.aircraft.stores[Weapon::Bomb]);
    situation.terms.has_bases && random.chance(STRIKER_CHANCE + STRIKER_CHANCE_PER_BOMB * bombs)
}

/// Flies a run on a structure: a bombing run while there are bombs, and then a strafing run.
pub(super) fn steer(aim: &Aim, blackboard: &Blackboard, situation: &Situation) -> Steering {
    if let Some(torpedo) = torpedo_for(aim, situation) {
        return torpedo_run(torpedo, aim, situation);
    }
    let has_bombs = situation.weapons.stores[Weapon::Bomb] > 0;
    if !has_bombs && aim.range_m < FINAL_RUN_M {
        return Steering { power: STRAFING_POWER, ..aim.tracking() };
    }
    let aim_point =
        bombing_point(aim, situation) + flat(blackboard.aim_error.offset()) * BOMB_ERROR_RANGE_M;
    let course = flat(aim_point - situation.me.position).normalize_or(situation.heading());
    let weave = weave(course, aim.range_m, situation.tick);

    let height_m = if has_bombs { BOMBING_HEIGHT_M } else { STRAFING_HEIGHT_M };
    let climb_m = aim_point.y + height_m - situation.me.position.y;
    // The slope reaches that height well before the target, so that the run ends level.
    let slope = climb_m / (aim.range_m - 600.0).max(400.0);
    let direction = (course + weave).with_y(slope.clamp(-0.5, 0.5)).normalize();
    Steering {
        drop_bomb: has_bombs && would_bomb_hit(aim_point, situation),
        ..Steering::towards(direction)
    }
}

/// The bot's special weapon, if it is a torpedo, and the target is a ship with open water before it.
fn torpedo_for(aim: &Aim, situation: &Situation) -> Option<Weapon> {
    let weapon = situation.weapons.usable_special()?;
    let is_sea = |back_m: f64| {
        let point = aim.target_position - situation.direction_to(aim.target_position) * back_m;
        situation.airspace.terrain.land_m(point.xz()) < 0.0
    };
    let suits = weapon.kind().tactic() == Some(Tactic::Run)
        && aim.target_position.y < TORPEDO_HEIGHT_M / 4.0
        && [0.0, 100.0, 200.0, 300.0].into_iter().all(is_sea);
    suits.then_some(weapon)
}

fn torpedo_run(weapon: Weapon, aim: &Aim, situation: &Situation) -> Steering {
    let position = situation.me.position;
    let ship = Motion { position: aim.target_position, velocity: aim.target_velocity };
    let course = flat(torpedo_lead(situation.flight, weapon, ship).point - position);
    let slope = (0.6 * TORPEDO_HEIGHT_M - position.y) / (aim.range_m - 800.0).max(300.0);
    let use_special = position.y < TORPEDO_HEIGHT_M
        && situation.flight.velocity.y > -15.0
        && TORPEDO_RANGE_M.contains(&aim.range_m)
        && angle_between(flat(situation.flight.velocity), course) < TORPEDO_AIM_RAD;
    let direction = course.normalize_or(situation.heading()).with_y(slope.clamp(-0.5, 0.3));
    Steering { use_special, ..Steering::towards(direction.normalize()) }
}

/// Where the target will be when a bomb that is dropped in level flight reaches it.
fn bombing_point(aim: &Aim, situation: &Situation) -> DVec3 {
    let drop_m = (situation.me.position.y - aim.target_position.y).max(0.0);
    let seconds = (2.0 * drop_m / Kind::Bomb.behaviour().fall_mps2()).sqrt();
    aim.target_position + flat(aim.target_velocity) * seconds
}

/// A sideways swing to add to the course. It fades in on the approach, and out before the final
/// run.
fn weave(course: DVec3, range_m: f64, tick: Tick) -> DVec3 {
    let phase = f64::from(tick.0 % WEAVE_PERIOD_TICKS) / f64::from(WEAVE_PERIOD_TICKS);
    let swing = WEAVE_SLOPE * sin(phase * std::f64::consts::TAU);
    let fade =
        smoothstep(FINAL_RUN_M, 1.2 * FINAL_RUN_M, range_m) * smoothstep(1800.0, 1500.0, range_m);
    course.cross(DVec3::Y) * swing * fade
}

/// The level offset from the aim point at which a bomb released now would fall to its height,
/// ignoring terrain. `None` if the aircraft is too low to release one.
fn bomb_miss(aim_point: DVec3, flight: &Flight) -> Option<DVec3> {
    let drop_m = flight.position.y - aim_point.y;
    (drop_m > MIN_DROP_HEIGHT_M).then(|| {
        let climb_mps = flight.velocity.y;
        let fall_mps2 = Kind::Bomb.behaviour().fall_mps2();
        let seconds =
            (climb_mps + (climb_mps * climb_mps + 2.0 * fall_mps2 * drop_m).sqrt()) / fall_mps2;
        flat(flight.position + flight.velocity * (seconds + TICK_SECONDS) - aim_point)
    })
}

fn would_bomb_hit(aim_point: DVec3, situation: &Situation) -> bool {
    let Some(miss) = bomb_miss(aim_point, situation.flight) else { return false };
    let is_on_target = miss.length() < MAX_MISS_M && miss.dot(situation.heading()) > -MAX_SHORT_M;
    // `bomb_impact`, which also places a player's bomb marker, finds any hill that is in the way.
    // It is costly, so it is checked last.
    is_on_target
        && bomb_impact(situation.flight, &situation.airspace.terrain)
            .is_some_and(|impact| impact.distance(aim_point) < 2.0 * MAX_MISS_M)
}

/// Once a pass is over, or too near to line up, extends away to make room for the next.
pub(super) fn pull_off(
    aim: &Aim,
    blackboard: &Blackboard,
    situation: &Situation,
    random: &mut Random,
) -> Option<TimedManoeuvre> {
    let speed = situation.flight.speed().max(50.0);
    if !is_pass_over(aim, blackboard.goal, speed, situation) {
        return None;
    }
    let heading = situation.heading();
    let course = heading + heading.cross(DVec3::Y) * random.between(-0.5, 0.5);
    if blackboard.safety.is_chasing_hider && is_target_parked(aim, situation) {
        return Some(
            Manoeuvre::Extend(course.with_y(ZOOM_SLOPE).normalize()).lasting(ZOOM_SECONDS),
        );
    }
    let target_ahead_m = (aim.target_position - situation.me.position).dot(heading);
    let seconds = ((EXTEND_M + target_ahead_m) / (1.2 * speed)).max(0.5);
    Some(Manoeuvre::Extend(course.with_y(EXTEND_SLOPE).normalize()).lasting(seconds))
}

fn is_pass_over(aim: &Aim, goal: Goal, speed: f64, situation: &Situation) -> bool {
    let is_bombing = matches!(goal, Goal::Raid(_)) && situation.weapons.stores[Weapon::Bomb] > 0;
    if torpedo_for(aim, situation).is_some() {
        aim.range_m < TORPEDO_RANGE_M.start
    } else if is_bombing {
        let miss = bomb_miss(bombing_point(aim, situation), situation.flight);
        let falls_long = |miss: DVec3| miss.dot(situation.heading()) > MAX_MISS_M;
        aim.range_m < EXTEND_M && miss.is_none_or(falls_long)
    } else {
        aim.range_m < PULL_OFF_SECONDS * speed && aim.target_speed_mps() < 0.5 * speed
    }
}
