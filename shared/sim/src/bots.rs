//! Computer pilots. They see what a person sees and move the same [`Controls`], on the server, in
//! `tallyho-pilot` and under `--autopilot`. `docs/bots.md` describes how they behave.
//!
//! A bot works at three rates:
//!
//! - **A scan**, about three times a second, finds what is nearby and not hidden (`awareness`,
//!   `sightings`, `anti_hiding`), and selects a goal (`goals`, `search`), which an order or an
//!   objective may suggest (`assignment`).
//! - **A decision**, ten times a second, picks a manoeuvre (`defence`, `tactics`) and checks the
//!   path ahead for terrain (`safety`).
//! - **Every tick**, the manoeuvre or goal gives a direction for the nose (`manoeuvre`, `pursuit`,
//!   `attack_run`, `cruise`, `landing`), and the bot steers for that direction as mouse aim does.
//!
//! These steps share their results through a `blackboard`. Scans and decisions are staggered by
//! seat to spread the load over the ticks, and nothing here allocates.

mod aim;
mod anti_hiding;
mod assignment;
mod attack_run;
mod awareness;
mod blackboard;
mod contact_index;
mod cruise;
mod defence;
mod duty;
mod fire_control;
mod goals;
mod intercept;
mod landing;
mod manoeuvre;
mod path_prediction;
mod pursuit;
mod safety;
mod search;
mod sightings;
mod situation;
mod skill;
mod special_weapons;
mod steering;
mod tactics;
mod take_off;
mod target_track;

use aim::Aim;
use anti_hiding::HiderWatch;
use awareness::Awareness;
use blackboard::Blackboard;
pub use contact_index::ContactIndex;
pub use duty::Duty;
use glam::DVec3;
use goals::Goal;
use manoeuvre::Manoeuvre;
pub use situation::{Contact, Situation, count_pursuers};
pub use skill::{Skill, SkillRating};
use steering::Steering;

use crate::controls::{Axis, Controls};
use crate::flight::steering::track;
use crate::ids::Target;
use crate::object_kinds::Weapon;
use crate::random::Random;
use crate::tick::ticks;
use crate::weapons::WeaponSet;

/// The ticks from one decision to the next.
const DECISION_TICKS: u32 = 6;
/// The ticks from one scan to the next.
const SCAN_TICKS: u32 = 3 * DECISION_TICKS;

#[derive(Debug)]
pub struct Bot {
    skill: Skill,
    /// From 0 to 1. It scales the level of `skill`.
    training: f64,
    random: Random,
    /// Kept outside the blackboard, so that a hunt goes on after the bot respawns.
    hider_watch: HiderWatch,
    /// `None` until the bot is in the air.
    blackboard: Option<Blackboard>,
}

impl Bot {
    pub fn new(skill: Skill, seed: u64) -> Bot {
        Bot {
            skill,
            training: 1.0,
            random: Random::new(seed),
            hider_watch: HiderWatch::default(),
            blackboard: None,
        }
    }

    /// Weakens the bot to this share, from 0 to 1, of its skill's level.
    #[must_use]
    pub fn trained(self, training: f64) -> Bot {
        Bot { training, ..self }
    }

    pub fn skill(&self) -> Skill {
        self.skill
    }

    /// What the bot is attacking, and so what its missiles should lock on to.
    pub fn target(&self) -> Option<Target> {
        self.blackboard.as_ref()?.target()
    }

    /// The bot's controls for one tick.
    pub fn fly(&mut self, situation: &Situation) -> Controls {
        if situation.flight.landed {
            self.blackboard = None;
            return landing::stay_down(situation).unwrap_or_else(|| take_off::controls(situation));
        }
        let random = &mut self.random;
        self.blackboard.take_if(|blackboard| blackboard.aircraft != situation.me.id);
        // A new life begins with a scan and a decision. After that, they are staggered by seat.
        let staggered_tick = match self.blackboard {
            Some(_) => situation.tick.0.wrapping_add(situation.me.id.seat.0.into()),
            None => 0,
        };
        let is_scan_tick = staggered_tick.is_multiple_of(SCAN_TICKS);
        let is_decision_tick = staggered_tick.is_multiple_of(DECISION_TICKS);
        let blackboard = self
            .blackboard
            .get_or_insert_with(|| Blackboard::new(self.skill, self.training, situation, random));

        blackboard.update_track(situation);
        if is_scan_tick {
            let target = blackboard.target();
            blackboard.awareness = Awareness::scan(&mut blackboard.sightings, target, situation);
            self.hider_watch.update(target, situation);
            goals::select(blackboard, self.hider_watch, situation, random);
        }

        blackboard.aim_error.advance();
        let aim = blackboard.aim(situation);
        if is_decision_tick {
            decide(blackboard, aim.as_ref(), situation, random);
        }

        let mut steering = steer(blackboard, aim.as_ref(), situation);
        if !steering.is_on_final {
            blackboard.safety.correct(&mut steering, is_decision_tick, situation);
        }
        steering.use_special |=
            aim.is_some_and(|aim| special_weapons::should_fire(&aim, blackboard, situation));
        let fire = aim.is_some_and(|aim| fire_control::should_fire(&aim, blackboard, situation));
        if fire && aim.is_some_and(|aim| aim.is_from_behind()) {
            blackboard.tactics.restart_stalemate_timer(situation.tick);
        }
        controls(steering, fire, blackboard, situation)
    }
}

/// Chooses the manoeuvre, and which weapons may be used, until the next decision.
fn decide(
    blackboard: &mut Blackboard,
    aim: Option<&Aim>,
    situation: &Situation,
    random: &mut Random,
) {
    blackboard.aim_error.wander(blackboard.proficiency.aim_error_rad, random);
    if situation.tick.is_after(blackboard.manoeuvre_end) {
        blackboard.manoeuvre = Manoeuvre::FollowGoal;
    }
    blackboard.wants_missile =
        aim.is_some_and(|aim| fire_control::wants_missile(aim, blackboard, situation, random));
    blackboard.wants_special = special_weapons::wants_launch(aim, blackboard, situation, random);
    blackboard.holds_fire = fire_control::is_friend_in_line_of_fire(blackboard, situation)
        || aim.is_some_and(|aim| situation.is_screened(aim.target_position));
    let next = defence::choose_manoeuvre(blackboard, situation, random)
        .filter(|next| situation.duty.allows(next.manoeuvre))
        .or_else(|| tactics::choose_manoeuvre(aim?, blackboard, situation, random));
    if let Some(next) = next {
        blackboard.manoeuvre = next.manoeuvre;
        blackboard.manoeuvre_end = situation.tick + ticks(next.seconds);
    }
}

/// The steering for the manoeuvre, or else for the goal, within the limits of the bot's skill.
fn steer(blackboard: &Blackboard, aim: Option<&Aim>, situation: &Situation) -> Steering {
    let follow_goal = || match (blackboard.goal, aim) {
        (Goal::Attack(_), Some(aim)) => pursuit::steer(aim, blackboard, situation),
        (Goal::Raid(_), Some(aim)) => attack_run::steer(aim, blackboard, situation),
        (Goal::Land(strip), _) => landing::steer(strip, situation),
        _ => cruise::steer(blackboard, situation),
    };
    let steering =
        blackboard.manoeuvre.steer(aim, blackboard, situation).unwrap_or_else(follow_goal);
    Steering {
        max_elevator: blackboard.proficiency.max_elevator,
        power: steering.power.min(blackboard.proficiency.max_power),
        ..steering
    }
}

fn controls(
    steering: Steering,
    fire: bool,
    blackboard: &Blackboard,
    situation: &Situation,
) -> Controls {
    let stick = track(situation.flight, situation.aircraft, steering.direction, steering.drift);
    Controls {
        pitch: Axis::new(stick.pitch.get().clamp(-steering.max_elevator, steering.max_elevator)),
        fire,
        special: steering.use_special || blackboard.wants_special,
        gear: steering.is_on_final,
        flaps: steering.is_on_final,
        boost: steering.boost,
        brake: steering.brake && !steering.boost,
        rise: situation.aircraft.hover.is_some()
            && blackboard.safety.is_low()
            && !steering.is_on_final,
        launch: WeaponSet::NONE
            .with(Weapon::Missile, blackboard.wants_missile && situation.weapons.is_locked())
            .with(Weapon::Flare, blackboard.missile_defence.wants_flare())
            .with(Weapon::Bomb, steering.drop_bomb),
        ..stick.with_power(steering.power)
    }
}

/// Each component is from -1 to 1.
fn random_vector(random: &mut Random) -> DVec3 {
    DVec3::from_array([(); 3].map(|()| random.between(-1.0, 1.0)))
}
