//! Computer pilots. They see what a person sees and move the same [`Controls`], on the server, in
//! `tallyho-pilot` and under `--autopilot`.
//!
//! A bot decides a few times a second what to do (`tactics`), works out each tick where that puts
//! its nose, lets the ground overrule it (`safety`), and steers as mouse aim does.

mod safety;
mod sight;
mod skill;
mod tactics;

use glam::DVec3;

use crate::aircraft::AircraftType;
use crate::airspace::Airspace;
use crate::controls::Controls;
use crate::flight::Flight;
use crate::guns::lead;
use crate::ids::{AircraftId, Target, Team};
use crate::maths::{angle_between, flat, smoothstep};
use crate::objects::Object;
use crate::protocol::{Arms, Mode};
use crate::random::Random;
use crate::steering::track;
use crate::tick::{TICK_SECONDS, Tick};
use sight::Sight;
pub use skill::Skill;
use skill::Talent;
use tactics::Manoeuvre;

/// Bots think in turns, one tick in this many.
const THINKING_TICKS: u32 = 6;
/// Turning fights drift upwards, because the ground only ever pushes one way. Between these heights
/// above it, a bot that has no shot comes to hold its nose lower, so that the land stays in the fight.
const LOW_M: f64 = 100.0;
const HIGH_M: f64 = 380.0;
/// How far below its plan it then aims, as a slope.
const SAG: f64 = 0.6;

/// An aircraft in the air, as anyone can see it.
#[derive(Clone, Copy, Debug)]
pub struct Contact {
    pub id: AircraftId,
    pub team: Option<Team>,
    pub position: DVec3,
    pub velocity: DVec3,
    pub nose: DVec3,
    pub health: f32,
    pub protected: bool,
    /// How well its pilot has been doing, from 0 to 1. Adaptive bots match it.
    pub form: f64,
    pub person: bool,
    /// Whom its pilot is after. Only the server knows.
    pub target: Option<Target>,
}

/// All that a bot knows in one tick.
#[derive(Clone, Copy)]
pub struct Situation<'a> {
    pub tick: Tick,
    pub me: &'a Contact,
    pub flight: &'a Flight,
    pub aircraft: &'a AircraftType,
    pub airspace: &'a Airspace,
    /// In order of seat. The bot's own aircraft may be among them.
    pub contacts: &'a [Contact],
    pub objects: &'a [Object],
    pub arms: Arms,
    pub mode: Mode,
}

impl Situation<'_> {
    fn contact(&self, id: AircraftId) -> Option<&Contact> {
        let index = self.contacts.binary_search_by_key(&id, |contact| contact.id).ok()?;
        Some(&self.contacts[index])
    }
}

#[derive(Debug)]
pub struct Bot {
    skill: Skill,
    random: Random,
    mind: Option<Mind>,
}

/// What a bot holds in its head during one life.
#[derive(Debug)]
struct Mind {
    life: AircraftId,
    talent: Talent,
    target: Option<Sight>,
    manoeuvre: Manoeuvre,
    /// When the manoeuvre is over, and when the bot is next ready to break from a threat.
    until: Tick,
    wary_from: Tick,
    /// When the target's tail was last in the sights. Snapshots in passing settle nothing.
    last_chance: Tick,
    health: f32,
    climb_needed: f64,
    sag: f64,
    /// An unsteady hand: how far off the aim is, and where that is wandering to.
    wobble: DVec3,
    wobble_goal: DVec3,
}

/// Where a bot wants its nose, and what it does meanwhile.
struct Plan {
    direction: DVec3,
    drift: DVec3,
    power: f64,
    boost: bool,
    fire: bool,
}

impl Plan {
    fn towards(direction: DVec3, boost: bool) -> Plan {
        Plan { direction, drift: DVec3::ZERO, power: 1.0, boost, fire: false }
    }
}

impl Bot {
    pub fn new(skill: Skill, seed: u64) -> Bot {
        Bot { skill, random: Random::new(seed), mind: None }
    }

    pub fn skill(&self) -> Skill {
        self.skill
    }

    /// What its missiles are to lock on to.
    pub fn target(&self) -> Option<Target> {
        Some(Target::Aircraft(self.mind.as_ref()?.target.as_ref()?.id))
    }

    pub fn fly(&mut self, now: &Situation) -> Controls {
        let known = self.mind.take().filter(|mind| mind.life == now.me.id);
        let fresh = known.is_none();
        let mind = self.mind.insert(known.unwrap_or_else(|| Mind::new(self.skill, now)));

        mind.target = mind.target.take().and_then(|sight| sight.follow(now, &mind.talent));
        let turn = now.tick.0.wrapping_add(now.me.id.seat.0.into());
        if fresh || turn.is_multiple_of(THINKING_TICKS) {
            tactics::think(mind, self.skill, now, &mut self.random);
            mind.climb_needed = safety::climb_needed(now);
            let height_m = now.airspace.terrain.clearance_m(now.flight.position);
            mind.sag = SAG * smoothstep(LOW_M, HIGH_M, height_m);
        }
        mind.wobble = mind.wobble.lerp(mind.wobble_goal, 3.0 * TICK_SECONDS);

        let mut plan = match (mind.manoeuvre, &mind.target) {
            (Manoeuvre::Pursue, Some(target)) => pursue(target, mind, now),
            (Manoeuvre::Pursue, None) => Plan::towards(patrol(now), false),
            (Manoeuvre::Dodge(way), _) => Plan::towards(way, false),
            (Manoeuvre::Break(way), _) => Plan::towards(lowered(way, mind.sag), false),
            (Manoeuvre::Extend(way), _) => Plan::towards(lowered(way, mind.sag), true),
        };
        let fleeing = |target: &Sight| target.velocity.dot(now.flight.nose()) > 0.0;
        if plan.fire && mind.target.as_ref().is_some_and(fleeing) {
            mind.last_chance = now.tick;
        }
        safety::overrule(&mut plan, mind.climb_needed, now);
        let stick = track(now.flight, now.aircraft, plan.direction, plan.drift);
        Controls { fire: plan.fire, boost: plan.boost, ..stick.with_power(plan.power) }
    }
}

impl Mind {
    fn new(skill: Skill, now: &Situation) -> Mind {
        Mind {
            life: now.me.id,
            talent: skill.talent(0.5),
            target: None,
            manoeuvre: Manoeuvre::Pursue,
            until: now.tick,
            wary_from: now.tick,
            last_chance: now.tick,
            health: now.me.health,
            climb_needed: 0.0,
            sag: 0.0,
            wobble: DVec3::ZERO,
            wobble_goal: DVec3::ZERO,
        }
    }
}

/// Flies the nose onto the lead point, and fires when it is there.
fn pursue(target: &Sight, mind: &Mind, now: &Situation) -> Plan {
    let (flight, guns) = (now.flight, &now.aircraft.guns);
    let lead = lead(flight, guns, target.position, target.velocity, target.acceleration);
    let offset = lead.point - flight.position;
    let range = offset.length().max(1.0);
    let direction = (offset / range + mind.wobble).normalize_or(flight.nose());
    let relative = target.velocity - flight.velocity;
    let drift = (relative + target.acceleration * range / guns.muzzle_speed_mps)
        .reject_from_normalized(direction)
        / range.max(60.0);

    let off = angle_between(flight.nose(), direction);
    let fire = !target.protected
        && lead.in_range
        && range < mind.talent.firing_range_m
        && off * range < mind.talent.trigger_m
        && (flight.guns.heat < 0.92 || !mind.talent.minds_heat);

    // Close behind a slower target, ease off rather than overshoot.
    let closing = -relative.dot(direction);
    let overtaking =
        smoothstep(0.0, 30.0, closing - 0.25 * (range - 150.0)) * smoothstep(0.8, 0.4, off);
    let cruise = now.aircraft.handling.cruise_speed_mps;
    let boost = (range > 700.0 && off < 0.5) || flight.speed() < 0.75 * cruise;
    // Once the target is ahead the nose goes straight to it, so that height is no refuge.
    let direction = lowered(direction, mind.sag * smoothstep(0.6, 1.4, off));
    Plan { direction, drift, power: 1.0 - 0.9 * overtaking, boost, fire }
}

fn lowered(direction: DVec3, sag: f64) -> DVec3 {
    (direction - DVec3::Y * sag).normalize_or(direction)
}

/// With nobody to fight, circles the middle of the arena at a modest height.
fn patrol(now: &Situation) -> DVec3 {
    let position = now.flight.position;
    let inward = flat(-position) / (0.4 * now.airspace.arena.heart_m());
    let height = now.airspace.terrain.clearance_m(position);
    let ahead = flat(now.flight.nose()).normalize_or(DVec3::X);
    // Flying straight out, the pull inwards has no side to it, so one is chosen.
    let right = ahead.cross(DVec3::Y);
    let aside = right * right.dot(inward).signum() * (-ahead.dot(inward)).clamp(0.0, 1.0);
    let heading = (ahead + (inward.clamp_length_max(1.0) + aside) * 0.2).normalize_or(DVec3::X);
    heading.with_y(((250.0 - height) / 800.0).clamp(-0.3, 0.3)).normalize()
}
