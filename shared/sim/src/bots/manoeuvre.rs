//! The manoeuvres that interrupt a bot's goal for a few seconds, and how each is flown. `tactics`
//! and `defence` choose among them.

use glam::{DQuat, DVec3};

use super::Situation;
use super::aim::Aim;
use super::blackboard::Blackboard;
use super::pursuit::needs_boost_to_turn;
use super::skill::Technique;
use super::steering::Steering;

/// Lag pursuit aims where the target was this long ago.
const LAG_SECONDS: f64 = 0.5;
/// How far above the target a high yo-yo aims, and how far below the lead point a low one does.
const HIGH_YO_YO_SLOPE: f64 = 0.7;
const LOW_YO_YO_SLOPE: f64 = 0.4;
/// How far from the line of sight a corkscrew holds the nose.
const CORKSCREW_SLOPE: f64 = 0.42;
/// How fast a corkscrew winds round that line, as a multiple of the aircraft's rate of turn.
const CORKSCREW_RATE: f64 = 1.9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Manoeuvre {
    /// No manoeuvre: the goal steers. Against an aircraft, that means lead pursuit.
    FollowGoal,
    /// Aims behind a target that is turning too fast to follow, to stay on its tail.
    LagPursuit,
    /// Climbs out of the turn, to shed the speed that would cause an overshoot.
    HighYoYo,
    /// Dives across the inside of the target's turn, to gain on it.
    LowYoYo,
    /// Spirals round the line to an enemy who comes head-on. The vector sets the spiral's phase.
    Corkscrew(DVec3),
    /// A hard turn to this direction, across an attacker's line of fire or a missile's path.
    Break(DVec3),
    /// A dash to this point, which is hidden from a missile or a pursuer.
    TakeCover(DVec3),
    /// A swerve to this direction, away from a collision.
    Dodge(DVec3),
    /// A straight run in this direction, to gain speed and room for a new attack.
    Extend(DVec3),
}

pub(super) struct TimedManoeuvre {
    pub manoeuvre: Manoeuvre,
    pub seconds: f64,
}

impl Manoeuvre {
    pub fn lasting(self, seconds: f64) -> TimedManoeuvre {
        TimedManoeuvre { manoeuvre: self, seconds }
    }

    /// `None` leaves the steering to the goal, as when a manoeuvre's target is gone.
    pub fn steer(
        self,
        aim: Option<&Aim>,
        blackboard: &Blackboard,
        situation: &Situation,
    ) -> Option<Steering> {
        let hard_turn = |direction: DVec3| {
            Steering::towards(direction.normalize_or(situation.me.nose))
                .with_boost(needs_boost_to_turn(blackboard, situation))
        };
        Some(match self {
            Manoeuvre::FollowGoal => return None,
            Manoeuvre::LagPursuit => {
                let lag_point = aim?.target_position - aim?.target_velocity * LAG_SECONDS;
                hard_turn(situation.direction_to(lag_point))
            }
            Manoeuvre::HighYoYo => {
                let line_of_sight = situation.direction_to(aim?.target_position);
                hard_turn(line_of_sight + DVec3::Y * HIGH_YO_YO_SLOPE).with_boost(false)
            }
            Manoeuvre::LowYoYo => hard_turn(aim?.direction - DVec3::Y * LOW_YO_YO_SLOPE),
            Manoeuvre::Corkscrew(side) => {
                let line_of_sight = situation.direction_to(aim?.target_position);
                let rate = CORKSCREW_RATE * situation.turn_rate(situation.flight.speed());
                let angle = rate * situation.tick.seconds_since(blackboard.manoeuvre_end);
                let radial = side.reject_from_normalized(line_of_sight).normalize_or_zero();
                let offset =
                    DQuat::from_axis_angle(line_of_sight, angle) * radial * CORKSCREW_SLOPE;
                Steering {
                    drift: line_of_sight.cross(offset) * rate,
                    ..hard_turn(line_of_sight + offset)
                }
            }
            Manoeuvre::Break(direction) => hard_turn(blackboard.safety.biased_down(direction, 1.0)),
            Manoeuvre::TakeCover(point) => {
                Steering::towards(situation.direction_to(point)).with_boost(true)
            }
            Manoeuvre::Dodge(direction) => Steering::towards(direction),
            Manoeuvre::Extend(direction) => {
                Steering::towards(blackboard.safety.biased_down(direction, 0.7))
                    .with_boost(blackboard.proficiency.knows(Technique::EnergyManagement))
            }
        })
    }
}
