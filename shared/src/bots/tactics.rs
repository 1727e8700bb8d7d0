//! What a bot decides: whom to fight, and when to stop chasing and save itself.

use glam::DVec3;

use super::{Contact, Mind, Sight, Situation, Skill};
use crate::ids::are_friends;
use crate::maths::{angle_between, flat};
use crate::random::Random;
use crate::tick::ticks;

const THREAT_RANGE_M: f64 = 550.0;
const FIRED_ON_FROM_M: f64 = 1100.0;
const THREAT_CONE: f64 = 0.3;
/// Another aircraft that will pass closer than this, sooner than that, is dodged.
const NEAR_MISS_M: f64 = 22.0;
const NEAR_MISS_SECONDS: f64 = 1.2;
/// A turning fight that gives no shot for about this long is left, so that equals cannot circle
/// for ever.
const PATIENCE_SECONDS: f64 = 9.0;

#[derive(Clone, Copy, Debug)]
pub(super) enum Manoeuvre {
    Pursue,
    /// A hard turn across an attacker's line of fire.
    Break(DVec3),
    /// A swerve from a collision.
    Dodge(DVec3),
    /// A straight run for speed and room, to come back on new terms.
    Extend(DVec3),
}

pub(super) fn think(mind: &mut Mind, skill: Skill, now: &Situation, random: &mut Random) {
    choose_target(mind, skill, now);
    if random.chance(0.25) {
        mind.wobble_goal = scatter(random) * mind.talent.wobble;
    }
    let hurt = now.me.health < std::mem::replace(&mut mind.health, now.me.health);
    if now.tick.is_after(mind.until) {
        mind.manoeuvre = Manoeuvre::Pursue;
    }
    if let Some((manoeuvre, seconds)) = interruption(mind, hurt, now, random) {
        mind.manoeuvre = manoeuvre;
        mind.until = now.tick + ticks(seconds);
        match manoeuvre {
            Manoeuvre::Break(_) => mind.wary_from = mind.until + ticks(mind.talent.calm_seconds),
            Manoeuvre::Extend(_) => mind.last_chance = mind.until,
            Manoeuvre::Pursue | Manoeuvre::Dodge(_) => {}
        }
    }
}

/// What must be done instead of the present manoeuvre, and for how many seconds.
fn interruption(
    mind: &Mind,
    hurt: bool,
    now: &Situation,
    random: &mut Random,
) -> Option<(Manoeuvre, f64)> {
    if matches!(mind.manoeuvre, Manoeuvre::Dodge(_)) {
        return None;
    }
    if let Some(dodge) = foes(now).find_map(|foe| dodge(foe, now)) {
        return Some(dodge);
    }
    if now.tick.is_after(mind.wary_from)
        && (hurt || random.chance(mind.talent.vigilance))
        && let Some(attacker) = foes(now).find(|foe| threatens(foe, hurt, now))
    {
        let line = (attacker.position - now.flight.position).normalize_or(DVec3::X);
        let across = (now.flight.up() + scatter(random)).reject_from_normalized(line);
        let way = (across.normalize_or(DVec3::Y) + line * 0.6).normalize();
        return Some((Manoeuvre::Break(way), random.between(1.2, 2.4)));
    }
    let close = |target: &Sight| target.position.distance(now.flight.position) < THREAT_RANGE_M;
    if matches!(mind.manoeuvre, Manoeuvre::Pursue)
        && now.tick.seconds_since(mind.last_chance) > PATIENCE_SECONDS
        && mind.target.as_ref().is_some_and(close)
        && random.chance(0.03)
    {
        let heading = flat(now.flight.nose()).normalize_or(DVec3::X);
        let way = heading.with_y(random.between(-0.25, 0.3)).normalize();
        return Some((Manoeuvre::Extend(way), random.between(2.5, 4.5)));
    }
    None
}

/// Prefers what is near, ahead and hurt, and is slow to change its mind.
fn choose_target(mind: &mut Mind, skill: Skill, now: &Situation) {
    let present = mind.target.as_ref().map(|target| target.id);
    let nose = now.flight.nose();
    let effort = |foe: &&Contact| {
        let offset = foe.position - now.flight.position;
        let range = offset.length().max(1.0);
        let turning = 300.0 * (1.0 - nose.dot(offset) / range);
        let waiting = if foe.protected { 600.0 } else { 0.0 };
        let effort = range + turning + waiting + 200.0 * f64::from(foe.health);
        (effort * if Some(foe.id) == present { 0.6 } else { 1.0 }) as u64
    };
    if let Some(best) = foes(now).min_by_key(effort) {
        mind.talent = skill.talent(best.form);
        if Some(best.id) != present {
            mind.target = Some(Sight::of(best));
            mind.last_chance = now.tick;
        }
    }
}

fn foes<'a>(now: &Situation<'a>) -> impl Iterator<Item = &'a Contact> + use<'a> {
    let me = now.me;
    let is_foe = move |other: &&Contact| other.id != me.id && !are_friends(other.team, me.team);
    now.contacts.iter().filter(is_foe)
}

/// Whether a foe with its nose on the bot is worth breaking from: one close behind the wing line,
/// or, once bullets strike, one who is not losing the exchange. Without that, equals would only
/// ever fly head-on into each other's guns.
fn threatens(foe: &Contact, hurt: bool, now: &Situation) -> bool {
    let line = now.flight.position - foe.position;
    let behind = line.dot(now.flight.nose()) > 0.0;
    let range_m = if hurt { FIRED_ON_FROM_M } else { THREAT_RANGE_M };
    line.length_squared() < range_m * range_m
        && (behind || (hurt && foe.health >= now.me.health))
        && angle_between(foe.nose, line) < THREAT_CONE
}

/// A swerve, if the present courses meet. It lasts until the other has passed, because taking up
/// the chase any sooner would steer back into it.
fn dodge(other: &Contact, now: &Situation) -> Option<(Manoeuvre, f64)> {
    let offset = other.position - now.flight.position;
    // In a turn the path trails the nose, and will swing to it even if the turn stops now.
    let course = |one: &Contact| one.nose * one.velocity.length();
    let relative = course(other) - course(now.me);
    let seconds = -offset.dot(relative) / relative.length_squared().max(1.0);
    let miss = offset + relative * seconds;
    let meeting = (0.0..NEAR_MISS_SECONDS).contains(&seconds) && miss.length() < NEAR_MISS_M;
    meeting.then(|| {
        let away = -miss.normalize_or(-now.flight.up());
        (Manoeuvre::Dodge((now.flight.nose() + away * 0.7).normalize()), seconds)
    })
}

fn scatter(random: &mut Random) -> DVec3 {
    DVec3::from_array([(); 3].map(|()| random.between(-1.0, 1.0)))
}
