//! A bot's working memory for one life, which its scans, decisions and steering all share.

use super::aim::{Aim, AimError};
use super::awareness::Awareness;
use super::defence::{GunsDefence, Hiding, MissileDefence};
use super::goals::Goal;
use super::manoeuvre::Manoeuvre;
use super::safety::Safety;
use super::search::LastSeen;
use super::sightings::Sightings;
use super::skill::Proficiency;
use super::tactics::Tactics;
use super::target_track::TargetTrack;
use super::{Situation, Skill, attack_run};
use crate::ids::{AircraftId, Target};
use crate::random::Random;
use crate::tick::Tick;

#[derive(Debug)]
pub(super) struct Blackboard {
    // Fixed for the life.
    /// The bot's own aircraft. A respawn changes the id, and so starts a new blackboard.
    pub aircraft: AircraftId,
    pub skill: Skill,
    pub training: f64,
    /// A striker attacks the enemy's base in preference to enemy aircraft.
    pub is_striker: bool,

    // Chosen at each scan.
    pub awareness: Awareness,
    pub sightings: Sightings,
    /// The aircraft that the bot is attacking, or was until it lost sight of it.
    pub last_seen: Option<LastSeen>,
    pub goal: Goal,
    /// The track of the goal's target. `None` if the goal has no target, or the target is gone.
    pub track: Option<TargetTrack>,
    pub proficiency: Proficiency,

    // Chosen at each decision.
    pub manoeuvre: Manoeuvre,
    pub manoeuvre_end: Tick,
    /// The bot launches a missile if it still has a lock.
    pub wants_missile: bool,
    pub wants_special: bool,
    /// A friend or smoke is in the line of fire.
    pub holds_fire: bool,

    // The state that each module keeps for itself.
    pub aim_error: AimError,
    pub tactics: Tactics,
    pub guns_defence: GunsDefence,
    pub missile_defence: MissileDefence,
    pub hiding: Hiding,
    pub safety: Safety,
}

impl Blackboard {
    pub fn new(
        skill: Skill,
        training: f64,
        situation: &Situation,
        random: &mut Random,
    ) -> Blackboard {
        Blackboard {
            aircraft: situation.me.id,
            skill,
            training,
            is_striker: attack_run::becomes_striker(situation, random),
            awareness: Awareness::default(),
            sightings: Sightings::default(),
            last_seen: None,
            goal: Goal::Patrol,
            track: None,
            proficiency: skill.proficiency(None, training, 0.0),
            manoeuvre: Manoeuvre::FollowGoal,
            manoeuvre_end: situation.tick,
            wants_missile: false,
            wants_special: false,
            holds_fire: false,
            aim_error: AimError::default(),
            tactics: Tactics::new(situation.tick),
            guns_defence: GunsDefence::new(situation),
            missile_defence: MissileDefence::default(),
            hiding: Hiding::new(situation.tick),
            safety: Safety::new(situation),
        }
    }

    pub fn target(&self) -> Option<Target> {
        self.track.as_ref().map(|track| track.target)
    }

    /// Brings the track up to this tick, or drops it if the target is gone.
    pub fn update_track(&mut self, situation: &Situation) {
        self.track.take_if(|track| !track.update(&self.proficiency, situation));
    }

    pub fn aim(&self, situation: &Situation) -> Option<Aim> {
        Some(Aim::at(self.track.as_ref()?, self.aim_error.offset(), situation))
    }
}
