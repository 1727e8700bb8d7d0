//! The firing solution against a bot's target, and the deliberate error in its aim.

use glam::DVec3;

use super::steering::Steering;
use super::target_track::TargetTrack;
use super::{Situation, random_vector};
use crate::guns::lead;
use crate::maths::angle_between;
use crate::random::Random;
use crate::tick::TICK_SECONDS;

/// The chance, at each decision, that the aim error starts to move to a new offset.
const WANDER_CHANCE: f64 = 0.25;
/// The rate at which it closes on that offset.
const WANDER_PER_SECOND: f64 = 3.0;
/// The drift is worked out as if the target were at least this far, which bounds it in a close
/// pass.
const MIN_DRIFT_RANGE_M: f64 = 60.0;

/// The geometry of an attack for one tick. It rests on the bot's track of the target, not the
/// truth.
#[derive(Clone, Copy)]
pub(super) struct Aim {
    pub target_position: DVec3,
    pub target_velocity: DVec3,
    pub target_acceleration: DVec3,
    /// See [`TargetTrack::is_engageable`].
    pub is_engageable: bool,
    /// Where the nose must point for bullets to hit, with the aim error added.
    pub direction: DVec3,
    /// How `direction` changes each second.
    pub drift: DVec3,
    /// The angle from the nose to `direction`.
    pub off_nose_rad: f64,
    pub range_m: f64,
    /// The range to the lead point, which is how far the bullets would fly.
    pub lead_range_m: f64,
    pub closing_mps: f64,
    /// From 1 when the target flies straight away, to -1 when it comes head-on.
    pub aspect_cosine: f64,
}

impl Aim {
    pub fn at(track: &TargetTrack, error: DVec3, situation: &Situation) -> Aim {
        let flight = situation.flight;
        let guns = &situation.aircraft.guns;
        let TargetTrack { position, velocity, acceleration, is_engageable, .. } = *track;
        let to_lead = lead(flight, guns, position, velocity, acceleration).point - flight.position;
        let lead_range_m = to_lead.length().max(1.0);
        let direction = (to_lead / lead_range_m + error).normalize_or(situation.me.nose);
        let relative_velocity = velocity - flight.velocity;
        let line_of_sight = situation.direction_to(position);
        let drift = (relative_velocity + acceleration * lead_range_m / guns.muzzle_speed_mps)
            .reject_from_normalized(direction)
            / lead_range_m.max(MIN_DRIFT_RANGE_M);
        Aim {
            target_position: position,
            target_velocity: velocity,
            target_acceleration: acceleration,
            is_engageable,
            direction,
            drift,
            off_nose_rad: angle_between(situation.me.nose, direction),
            range_m: situation.range_m(position),
            lead_range_m,
            closing_mps: -relative_velocity.dot(line_of_sight),
            aspect_cosine: velocity.normalize_or_zero().dot(line_of_sight),
        }
    }

    pub fn target_speed_mps(&self) -> f64 {
        self.target_velocity.length()
    }

    pub fn is_from_behind(&self) -> bool {
        self.aspect_cosine > 0.0
    }

    /// The steering that holds the nose on the lead point.
    pub fn tracking(&self) -> Steering {
        Steering { drift: self.drift, ..Steering::towards(self.direction) }
    }
}

/// An offset to the aim that wanders smoothly, like an unsteady hand.
#[derive(Debug, Default)]
pub(super) struct AimError {
    offset: DVec3,
    next_offset: DVec3,
}

impl AimError {
    /// In radians. It is added to a unit direction.
    pub fn offset(&self) -> DVec3 {
        self.offset
    }

    /// Called every tick.
    pub fn advance(&mut self) {
        self.offset = self.offset.lerp(self.next_offset, WANDER_PER_SECOND * TICK_SECONDS);
    }

    /// Called at each decision. It sometimes picks a new offset to move to.
    pub fn wander(&mut self, max_rad: f64, random: &mut Random) {
        if random.chance(WANDER_CHANCE) {
            self.next_offset = random_vector(random) * max_rad;
        }
    }
}
