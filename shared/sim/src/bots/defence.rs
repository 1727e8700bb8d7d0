//! What a bot does about a collision, a missile and an enemy's guns, in that order.

use glam::{DVec3, Vec3Swizzles};

use super::skill::Lesson;
use super::tactics::Move;
use super::{Contact, Manoeuvre, Mind, Situation, scatter};
use crate::ids::{ObjectId, Target};
use crate::maths::flat;
use crate::motion::Motion;
use crate::object_kinds::{Kind, Weapon};
use crate::objects::Object;
use crate::random::Random;
use crate::tick::{Tick, ticks};

/// An enemy is a threat within this range, or from farther once its bullets strike.
const THREAT_RANGE_M: f64 = 650.0;
const FIRED_ON_FROM_M: f64 = 1100.0;
const THREAT_COSINE: f64 = 0.93;
/// Hits are remembered for this long.
const SMARTING_TICKS: i32 = ticks(1.0);
/// Whatever will pass closer than this, sooner than that, is dodged.
const NEAR_MISS_M: f64 = 20.0;
const NEAR_MISS_SECONDS: f64 = 1.1;
/// A break beats a missile only if it is left until about this long before the hit.
const BREAK_SECONDS: f64 = 2.0;
/// Cover is sought this many seconds of flight away, and this high above the ground there.
const COVER_SECONDS: f64 = 2.6;
const COVER_HEIGHT_M: f64 = 40.0;
/// The steepest dive for it, as a slope.
const COVER_DIVE: f64 = 1.0;

#[derive(Debug)]
pub(super) struct Nerves {
    pub wants_flare: bool,
    health: f32,
    last_hit: Option<Tick>,
    /// Since when an enemy has been in a place to shoot.
    threatened: Option<Tick>,
    /// When the bot is next ready to break from one.
    wary_from: Tick,
    missile: Option<Warning>,
}

#[derive(Debug)]
struct Warning {
    of: ObjectId,
    heeded_from: Tick,
    thinks_of_flares: bool,
    has_sought_cover: bool,
    has_broken: bool,
}

impl Nerves {
    pub fn new(now: &Situation) -> Nerves {
        Nerves {
            wants_flare: false,
            health: now.me.health,
            last_hit: None,
            threatened: None,
            wary_from: now.tick,
            missile: None,
        }
    }
}

/// What must be done instead of the present manoeuvre.
pub(super) fn react(mind: &mut Mind, now: &Situation, random: &mut Random) -> Option<Move> {
    if now.me.health < std::mem::replace(&mut mind.nerves.health, now.me.health) {
        mind.nerves.last_hit = Some(now.tick);
    }
    let from_missile = shake_missile(mind, now, random);
    if matches!(mind.manoeuvre, Manoeuvre::Dodge(_)) {
        return None;
    }
    avoid_collision(mind, now).or(from_missile).or_else(|| spoil_aim(mind, now, random))
}

fn avoid_collision(mind: &Mind, now: &Situation) -> Option<Move> {
    let awareness = &mind.awareness;
    let mut aircraft = awareness.foes(now).take(3).chain(awareness.friends(now));
    aircraft.find_map(|other| dodge(course(other), 0.0, now)).or_else(|| {
        let obstacle = awareness.obstacle.get(now)?;
        dodge(obstacle.motion(), obstacle.kind.hull()?.radius_m, now)
    })
}

/// In a turn the path trails the nose, and will swing to it even if the turn stops now.
fn course(one: &Contact) -> Motion {
    Motion { position: one.position, velocity: one.nose * one.velocity.length() }
}

/// A swerve, if the present courses meet. It lasts until the other has passed, because taking up
/// the chase any sooner would steer back into it.
fn dodge(other: Motion, radius_m: f64, now: &Situation) -> Option<Move> {
    let offset = other.position - now.me.position;
    let relative = other.velocity - course(now.me).velocity;
    let seconds = -offset.dot(relative) / relative.length_squared().max(1.0);
    let miss = offset + relative * seconds;
    let meets =
        (0.0..NEAR_MISS_SECONDS).contains(&seconds) && miss.length() < NEAR_MISS_M + radius_m;
    meets.then(|| {
        let away = -miss.normalize_or(-now.flight.up());
        (Manoeuvre::Dodge((now.me.nose + away * 0.7).normalize_or(away)), seconds)
    })
}

/// Cover while the missile is far, a flare once it is near, and a break at the last moment.
fn shake_missile(mind: &mut Mind, now: &Situation, random: &mut Random) -> Option<Move> {
    let (nerves, talent) = (&mut mind.nerves, &mind.talent);
    nerves.wants_flare = false;
    let is_homing = |missile: &&Object| missile.target == Some(Target::Aircraft(now.me.id));
    let Some(missile) = mind.awareness.missile.get(now).filter(is_homing) else {
        if nerves.missile.take().is_some() && matches!(mind.manoeuvre, Manoeuvre::Hide(_)) {
            mind.manoeuvre = Manoeuvre::Press;
        }
        return None;
    };
    nerves.missile.take_if(|warning| warning.of != missile.id);
    let warning = nerves.missile.get_or_insert_with(|| Warning {
        of: missile.id,
        heeded_from: now.tick + talent.reaction_ticks,
        thinks_of_flares: random.chance(talent.flare_chance),
        has_sought_cover: !talent.knows(Lesson::Valleys),
        has_broken: false,
    });
    if warning.heeded_from.is_after(now.tick) {
        return None;
    }

    let (line, range_m) = (now.line_to(missile.position), now.range_m(missile.position));
    let seconds = range_m / (now.me.velocity - missile.velocity).dot(line).max(60.0);
    let has_flare = warning.thinks_of_flares && now.weapons.stores[Weapon::Flare] > 0;
    nerves.wants_flare = has_flare && range_m < 0.8 * flare_reach_m() && seconds < 2.0;
    if seconds > COVER_SECONDS && !std::mem::replace(&mut warning.has_sought_cover, true) {
        return cover(missile, now).map(|spot| (Manoeuvre::Hide(spot), COVER_SECONDS));
    }
    let breaks = seconds < BREAK_SECONDS && !has_flare && !warning.has_broken;
    warning.has_broken |= breaks;
    breaks.then(|| (Manoeuvre::Break(across(line, now.flight.up())), seconds + 0.3))
}

/// The lowest of a few places ahead that are out of a missile's sight, or deep in a valley.
fn cover(missile: &Object, now: &Situation) -> Option<DVec3> {
    let (terrain, here) = (&now.airspace.terrain, now.me.position);
    let (ahead, run_m) = (now.heading(), now.flight.speed() * COVER_SECONDS);
    let right = ahead.cross(DVec3::Y);
    let beneath_m = terrain.roughly_m(here.xz());
    let spots = [-1.6, -0.6, 0.0, 0.6, 1.6].map(|aside| {
        let place = here + flat(ahead + right * aside).normalize() * run_m;
        let ground_m = terrain.roughly_m(place.xz());
        place.with_y((ground_m + COVER_HEIGHT_M).max(here.y - COVER_DIVE * run_m))
    });
    let is_cover = |spot: &DVec3| {
        let between = [0.2, 0.4, 0.6].map(|share| spot.lerp(missile.position, share));
        spot.y < here.y
            && (spot.y < beneath_m || between.iter().any(|at| terrain.roughly_m(at.xz()) > at.y))
    };
    spots.into_iter().filter(is_cover).min_by(|one, other| one.y.total_cmp(&other.y))
}

/// A direction across a line, on the side of `lift`, and somewhat back along it.
fn across(line: DVec3, lift: DVec3) -> DVec3 {
    (lift.reject_from_normalized(line).normalize_or(DVec3::Y) + line * 0.6).normalize_or(DVec3::Y)
}

fn spoil_aim(mind: &mut Mind, now: &Situation, random: &mut Random) -> Option<Move> {
    let (nerves, talent) = (&mut mind.nerves, &mind.talent);
    let is_hit = nerves.last_hit.is_some_and(|when| now.tick - when < SMARTING_TICKS);
    let Some(attacker) = mind.awareness.foes(now).find(|foe| threatens(foe, is_hit, now)) else {
        nerves.threatened = None;
        return None;
    };
    let since = *nerves.threatened.get_or_insert(now.tick);
    let breaks = now.tick - since >= talent.reaction_ticks
        && now.tick.is_after(nerves.wary_from)
        && !matches!(mind.manoeuvre, Manoeuvre::Corkscrew(_))
        && (nerves.missile.is_none() || mind.manoeuvre == Manoeuvre::Press)
        && (is_hit || random.chance(talent.vigilance));
    if !breaks {
        return None;
    }
    // A steady turn is easy to lead, so a jink leaves the plane that the bot is turning in.
    let (lift, seconds) = if talent.knows(Lesson::Jinking) {
        let side = if random.chance(0.5) { 1.0 } else { -1.0 };
        (now.flight.up() * 0.5 + now.flight.right() * side, random.between(0.6, 1.0))
    } else {
        (now.flight.up() + scatter(random), random.between(1.2, 2.2))
    };
    nerves.wary_from = now.tick + ticks(seconds + talent.calm_seconds);
    Some((Manoeuvre::Break(across(now.line_to(attacker.position), lift)), seconds))
}

/// Whether a foe with its nose on the bot is worth breaking from: one behind the wing line, or,
/// once bullets strike, one whom the bot is not shooting back at.
fn threatens(foe: &Contact, is_hit: bool, now: &Situation) -> bool {
    let range_m = if is_hit { FIRED_ON_FROM_M } else { THREAT_RANGE_M };
    foe.points_at(now.me.position, range_m, THREAT_COSINE)
        && now.me.nose.dot(now.line_to(foe.position)) < if is_hit { 0.8 } else { 0.3 }
}

/// How near a missile must be for a flare to draw it off.
fn flare_reach_m() -> f64 {
    Kind::Flare.spec().decoy.map_or(0.0, |decoy| decoy.reach_m)
}
