//! Attacks in passes, on what stands still or nearly so: bombing and strafing runs, and balloons.

use glam::DVec3;

use super::intercept::is_parked;
use super::tactics::Move;
use super::{Aim, Errand, Manoeuvre, Mind, Plan, Situation};
use crate::flight::Flight;
use crate::maths::{flat, sin, smoothstep};
use crate::object_kinds::{Kind, Weapon};
use crate::objects::bomb_impact;
use crate::random::Random;
use crate::tick::TICK_SECONDS;

/// The chance of being a striker: this, and that more for each bomb that the aircraft carries.
const STRIKER_CHANCE: [f64; 2] = [0.25, 0.17];
/// The heights above the target at which bombs are dropped, and from which it is strafed.
const BOMBING_HEIGHT_M: f64 = 120.0;
const STRAFING_HEIGHT_M: f64 = 230.0;
/// Any lower, a bomb would catch the aircraft that dropped it.
const LEAST_DROP_M: f64 = 65.0;
/// A bomb goes when it would fall no more than this short of the target, or that far beside it.
const SHORT_M: f64 = 8.0;
const WIDE_M: f64 = 30.0;
/// The run is flown straight from this range. Farther out, it weaves to spoil the flak's aim.
const RUN_M: f64 = 900.0;
const WEAVE: f64 = 0.3;
const WEAVE_TICKS: u32 = 300;
/// A gun pass ends this long before the target, and the bot runs out to about this range.
const PULL_OFF_SECONDS: f64 = 1.5;
const RUN_OUT_M: f64 = 650.0;
/// Between dives on a person who hides on the ground, it climbs at this slope for that long.
const ZOOM: f64 = 0.8;
const ZOOM_SECONDS: f64 = 9.0;

/// Whether a bot spends this life on the enemy's base.
pub(super) fn volunteers(now: &Situation, random: &mut Random) -> bool {
    let bombs = f64::from(now.aircraft.stores[Weapon::Bomb]);
    now.terms.has_bases && random.chance(STRIKER_CHANCE[0] + STRIKER_CHANCE[1] * bombs)
}

pub(super) fn run_in(aim: &Aim, mind: &Mind, now: &Situation) -> Plan {
    let has_bombs = now.weapons.stores[Weapon::Bomb] > 0;
    if !has_bombs && aim.range_m < RUN_M {
        return Plan { power: 0.7, ..aim.tracking() };
    }
    // An unsteady hand misplaces a bomb as far as it would a bullet from this range.
    let mark = aim.position + flat(mind.wobble) * 500.0;
    let line = flat(mark - now.me.position).normalize_or(now.heading());
    let phase = f64::from(now.tick.0 % WEAVE_TICKS) / f64::from(WEAVE_TICKS);
    let weave = WEAVE * sin(phase * std::f64::consts::TAU);
    let weaving =
        smoothstep(RUN_M, 1.2 * RUN_M, aim.range_m) * smoothstep(1800.0, 1500.0, aim.range_m);
    let height_m = if has_bombs { BOMBING_HEIGHT_M } else { STRAFING_HEIGHT_M };
    let rise_m = mark.y + height_m - now.me.position.y;
    let slope = rise_m / (aim.range_m - 600.0).max(400.0);
    let way = (line + line.cross(DVec3::Y) * weave * weaving).with_y(slope.clamp(-0.5, 0.5));
    Plan { bomb: has_bombs && is_over(mark, now), ..Plan::towards(way.normalize()) }
}

/// Where a bomb would come down to the height of a point, from that point.
fn bomb_miss(mark: DVec3, flight: &Flight) -> Option<DVec3> {
    let (drop_m, climb) = (flight.position.y - mark.y, flight.velocity.y);
    (drop_m > LEAST_DROP_M).then(|| {
        let seconds = (climb
            + (climb * climb + 2.0 * Kind::Bomb.behaviour().fall_mps2() * drop_m).sqrt())
            / Kind::Bomb.behaviour().fall_mps2();
        flat(flight.position + flight.velocity * (seconds + TICK_SECONDS) - mark)
    })
}

fn is_over(mark: DVec3, now: &Situation) -> bool {
    let is_on = |miss: DVec3| miss.length() < WIDE_M && miss.dot(now.heading()) > -SHORT_M;
    // Only the marker that people have knows of a hill in the way, and it is dear to work out.
    bomb_miss(mark, now.flight).is_some_and(is_on)
        && bomb_impact(now.flight, &now.airspace.terrain)
            .is_some_and(|at| at.distance(mark) < 2.0 * WIDE_M)
}

/// Ends a pass, or gives up one that is too near to line up, and makes room for the next.
pub(super) fn pull_off(
    aim: &Aim,
    mind: &Mind,
    now: &Situation,
    random: &mut Random,
) -> Option<Move> {
    let speed = now.flight.speed().max(50.0);
    let is_bombing = matches!(mind.errand, Errand::Raid(_)) && now.weapons.stores[Weapon::Bomb] > 0;
    let is_done = if is_bombing {
        let miss = bomb_miss(aim.position, now.flight);
        let is_past = |miss: DVec3| miss.dot(now.heading()) > WIDE_M;
        aim.range_m < RUN_OUT_M && miss.is_none_or(is_past)
    } else {
        aim.range_m < PULL_OFF_SECONDS * speed && aim.velocity.length() < 0.5 * speed
    };
    is_done.then(|| {
        let ahead_m = (aim.position - now.me.position).dot(now.heading());
        let aside = now.heading().cross(DVec3::Y) * random.between(-0.5, 0.5);
        if mind.safety.goes_anywhere && is_parked(aim, now) {
            let way = (now.heading() + aside).with_y(ZOOM).normalize();
            return (Manoeuvre::Extend(way), ZOOM_SECONDS);
        }
        let way = (now.heading() + aside).with_y(0.2).normalize();
        (Manoeuvre::Extend(way), ((RUN_OUT_M + ahead_m) / (1.2 * speed)).max(0.5))
    })
}
