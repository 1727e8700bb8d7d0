//! The manoeuvres, and which of them serves an attack better than flying straight at the target.

use glam::{DQuat, DVec3};

use super::pursuit::needs_boost;
use super::skill::Lesson;
use super::{Aim, Contact, Errand, Mind, Plan, Situation, raid};
use crate::ids::Target;
use crate::random::Random;
use crate::tick::ticks;

/// Within this range a fight is a turning fight.
const TURNING_FIGHT_M: f64 = 550.0;
/// Lag pursuit aims where the target was this long ago.
const LAG_SECONDS: f64 = 0.5;
/// How far above and below the target the yo-yos aim, as slopes.
const HIGH_YO_YO: f64 = 0.7;
const LOW_YO_YO: f64 = 0.4;
/// The rest between one lag turn or yo-yo and the next.
const TRICK_TICKS: i32 = ticks(4.0);
/// Below this pace it has too little speed to fight with.
const SPENT_PACE: f64 = 0.62;
/// A head-on pass is judged from this range, with both noses within the cone of this cosine.
const JOUST_M: f64 = 1050.0;
const JOUST_COSINE: f64 = 0.93;
/// In judging one, it takes its own strength for this many times what it is.
const NERVE: [f64; 2] = [0.8, 1.7];
/// A corkscrew's width, as a slope, and how fast it winds, as a share of the rate of turn.
const CORKSCREW: f64 = 0.42;
const WINDING: f64 = 1.9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Manoeuvre {
    /// On with the errand. Against an aircraft, that is lead pursuit.
    Press,
    /// The nose goes behind a target that is turning too fast to follow, to stay on its tail.
    Lag,
    /// Up and over, to shed the speed that would carry it past the target.
    HighYoYo,
    /// Down across the inside of the target's turn, to gain on it.
    LowYoYo,
    /// A spiral about the line to a foe who comes head-on. It holds the side that it began on.
    Corkscrew(DVec3),
    /// A hard turn across an attacker's line of fire, or a missile's path.
    Break(DVec3),
    /// A dive for a point that has ground between it and a missile.
    Hide(DVec3),
    /// A swerve from a collision.
    Dodge(DVec3),
    /// A straight run for speed and room, to come back on new terms.
    Extend(DVec3),
}

/// A manoeuvre, and for how many seconds.
pub(super) type Move = (Manoeuvre, f64);

impl Manoeuvre {
    /// `None` leaves the flying to the errand.
    pub(super) fn plan(self, aim: Option<&Aim>, mind: &Mind, now: &Situation) -> Option<Plan> {
        let turning = |way: DVec3| {
            Plan::towards(way.normalize_or(now.me.nose)).boosting(needs_boost(mind, now))
        };
        Some(match self {
            Manoeuvre::Press => return None,
            Manoeuvre::Lag => turning(now.line_to(aim?.position - aim?.velocity * LAG_SECONDS)),
            Manoeuvre::HighYoYo => {
                turning(now.line_to(aim?.position) + DVec3::Y * HIGH_YO_YO).boosting(false)
            }
            Manoeuvre::LowYoYo => turning(aim?.direction - DVec3::Y * LOW_YO_YO),
            Manoeuvre::Corkscrew(side) => {
                let line = now.line_to(aim?.position);
                let rate = WINDING * now.turn_rate(now.flight.speed());
                let wound = DQuat::from_axis_angle(line, rate * now.tick.seconds_since(mind.until));
                let out = wound * side.reject_from_normalized(line).normalize_or_zero() * CORKSCREW;
                Plan { drift: line.cross(out) * rate, ..turning(line + out) }
            }
            Manoeuvre::Break(way) => turning(mind.safety.lowered(way, 1.0)),
            Manoeuvre::Hide(spot) => Plan::towards(now.line_to(spot)).boosting(true),
            Manoeuvre::Dodge(way) => Plan::towards(way),
            Manoeuvre::Extend(way) => Plan::towards(mind.safety.lowered(way, 0.7))
                .boosting(mind.talent.knows(Lesson::Energy)),
        })
    }
}

/// What the attack calls for now, if anything new.
pub(super) fn press_home(
    mind: &mut Mind,
    aim: &Aim,
    now: &Situation,
    random: &mut Random,
) -> Option<Move> {
    if mind.manoeuvre != Manoeuvre::Press {
        return None;
    }
    let Errand::Attack(Target::Aircraft(id)) = mind.errand else {
        return raid::pull_off(aim, mind, now, random);
    };
    let foe = now.contact(id)?;
    // What flies at a crawl, or stands, is attacked in passes.
    if aim.velocity.length() < now.aircraft.wing.stall_speed_mps * 0.6 {
        return raid::pull_off(aim, mind, now, random);
    }
    avoid_head_on(mind, foe, aim, now, random)
        .or_else(|| extend(mind, foe, aim, now, random))
        .or_else(|| {
            let trick = trick(mind, aim, now).filter(|_| now.tick.is_after(mind.next_trick))?;
            mind.next_trick = now.tick + TRICK_TICKS;
            Some(trick)
        })
}

/// A head-on pass is taken only by one who expects to finish the other first.
fn avoid_head_on(
    mind: &mut Mind,
    foe: &Contact,
    aim: &Aim,
    now: &Situation,
    random: &mut Random,
) -> Option<Move> {
    // A pass may be the only shot that it gets at one who runs.
    let is_joust = mind.talent.knows(Lesson::HeadOn)
        && !mind.safety.goes_anywhere
        && now.tick.is_after(mind.next_joust)
        && aim.range_m > 0.4 * JOUST_M
        && foe.points_at(now.me.position, JOUST_M, JOUST_COSINE)
        && now.me.points_at(foe.position, JOUST_M, JOUST_COSINE);
    if !is_joust {
        return None;
    }
    let seconds = aim.range_m / aim.closing_mps.max(150.0);
    mind.next_joust = now.tick + ticks(seconds);
    let staying_power = |one: &Contact| {
        let aircraft = &now.types[one.kind];
        let firepower = aircraft.guns.damage * aircraft.guns.rounds_per_second;
        f64::from(one.health) * aircraft.airframe.hit_points * firepower
    };
    let nerve = random.between(NERVE[0], NERVE[1]);
    let side = super::scatter(random);
    (staying_power(now.me) * nerve < staying_power(foe))
        .then_some((Manoeuvre::Corkscrew(side), seconds - 0.7))
}

/// Leaves a turning fight that has used up its speed or its patience. One that it cannot win by
/// turning uses up its patience sooner.
fn extend(
    mind: &mut Mind,
    foe: &Contact,
    aim: &Aim,
    now: &Situation,
    random: &mut Random,
) -> Option<Move> {
    let (mine, theirs) = (&now.aircraft.handling, &now.types[foe.kind].handling);
    let agility = (mine.pitch_up_dps / theirs.pitch_up_dps).min(1.0);
    let patience_seconds = mind.talent.patience_seconds * agility * agility;
    let is_stale = now.tick.seconds_since(mind.last_chance) > patience_seconds;
    let is_spent = mind.talent.knows(Lesson::Energy) && now.pace() < SPENT_PACE;
    // One who knows better runs only while the foe faces away, and has a turn to make first.
    let has_a_start = !mind.talent.knows(Lesson::Energy) || foe.nose.dot(now.me.nose) < -0.3;
    let goes = aim.range_m < TURNING_FIGHT_M
        && aim.off > 1.0
        && (is_stale || is_spent)
        && has_a_start
        && random.chance(0.08);
    goes.then(|| {
        let climb = if is_spent { -0.25 } else { random.between(-0.2, 0.25) };
        let seconds = random.between(2.5, 4.5);
        mind.last_chance = now.tick + ticks(seconds);
        (Manoeuvre::Extend(now.heading().with_y(climb).normalize()), seconds)
    })
}

/// From behind a turning target that cannot be shot at yet.
fn trick(mind: &Mind, aim: &Aim, now: &Situation) -> Option<Move> {
    let (talent, speed) = (&mind.talent, now.flight.speed());
    if aim.aspect < 0.0 || !(0.35..1.5).contains(&aim.off) || aim.range_m > TURNING_FIGHT_M {
        return None;
    }
    let is_overshooting = aim.range_m < 1.5 * now.turn_radius_m()
        && aim.closing_mps > 25.0
        && aim.drift.length() > now.turn_rate(speed);
    if is_overshooting && talent.knows(Lesson::YoYos) && speed > 1.1 * aim.velocity.length() {
        return Some((Manoeuvre::HighYoYo, 0.8));
    }
    if is_overshooting {
        return talent.knows(Lesson::LagPursuit).then_some((Manoeuvre::Lag, 0.6));
    }
    let is_falling_behind = aim.closing_mps < 0.0 && aim.off > 0.8 && now.pace() < 0.9;
    (is_falling_behind && talent.knows(Lesson::YoYos) && !mind.safety.is_low())
        .then_some((Manoeuvre::LowYoYo, 0.7))
}
