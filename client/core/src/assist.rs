//! Assisted flight with four keys. The keys say which way to go, and the assist banks, levels,
//! avoids the ground and makes the fine aim. It steers as mouse aim does, so it can do nothing that
//! a stick could not.
//!
//! All angles are in radians.

mod ground_avoidance;
#[cfg(test)]
mod tests;

use glam::{DVec2, DVec3};
use ground_avoidance::safer_aim;
use tallyho_sim::aircraft::AircraftType;
use tallyho_sim::controls::{Axis, Controls};
use tallyho_sim::flight::steering::{steer, track};
use tallyho_sim::flight::{Airflow, Flight};
use tallyho_sim::guns::lead;
use tallyho_sim::maths::{angle_between, bearing, direction, elevation, lerp, smoothstep};
use tallyho_sim::terrain::Terrain;

use crate::targeting::TargetMotion;

const FLYING_ANGLES: KeyAngles = KeyAngles { turn: 0.7, climb: 1.0, dive: 0.9 };
/// With the gear down, a held dive is a glide that ends in a gentle touchdown.
const LANDING_ANGLES: KeyAngles = KeyAngles { turn: 0.08, climb: 0.3, dive: 0.07 };
/// A slow aircraft may glide more steeply than that, to get down to a glide path from above: at
/// this rate of sink, and up to this angle.
const LANDING_SINK_MPS: f64 = 8.5;
const STEEPEST_GLIDE: f64 = 0.13;
/// The aim is never further above or below the nose than this, so that the aircraft pushes over
/// into a dive and does not roll inverted.
const PITCH_STEP: f64 = 0.35;
/// The same limit with no key held. The nose returns to the horizon so gently that tapping a key
/// holds a climb.
const LEVELLING_STEP: f64 = 0.035;
/// Between these multiples of the stall speed, the steepest climb shrinks to this shallow dive.
const STALL_MARGIN: [f64; 2] = [1.7, 1.15];
const STALL_DIVE: f64 = -0.15;
/// Fine aim takes over when the target or its lead point is this near the nose, and in this range.
const FINE_AIM_CONE: f64 = 0.3;
const FINE_AIM_RANGE_M: f64 = 1500.0;
/// A key that points to a target at least this far off the nose is following the target. Any other
/// key breaks away from it.
const FOLLOWING_ANGLE: f64 = 0.02;
/// The aircraft pulls up when it is this near to colliding with its target.
const COLLISION_SECONDS: f64 = 0.8;
/// An aircraft that is further than this into its transition to a hover counts as hovering.
const HOVERING: f64 = 0.5;

/// Where a held key puts the aim: to the side of the nose, and above or below the horizon.
struct KeyAngles {
    turn: f64,
    climb: f64,
    dive: f64,
}

/// The keys that are held, each from -1 to 1. A turn is about the vertical, whatever the bank.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Assist {
    pub right: f64,
    pub up: f64,
}

/// What is needed to turn a player's intent into stick movements.
#[derive(Clone, Copy)]
pub(crate) struct FlightContext<'a> {
    pub flight: &'a Flight,
    pub aircraft: &'a AircraftType,
    pub terrain: &'a Terrain,
    pub target: Option<TargetMotion>,
}

impl FlightContext<'_> {
    pub fn is_hovering(&self) -> bool {
        Airflow::over(self.flight, self.aircraft).hover > HOVERING
    }
}

/// Where the nose is to point.
struct Aim {
    direction: DVec3,
    /// How fast that direction changes, per second.
    drift: DVec3,
}

impl Aim {
    fn steady(direction: DVec3) -> Aim {
        Aim { direction, drift: DVec3::ZERO }
    }
}

impl Assist {
    /// Stick and rudder. The other controls are those of [`Controls::CRUISE`].
    pub(crate) fn stick(self, context: &FlightContext) -> Controls {
        let FlightContext { flight, aircraft, terrain, .. } = *context;
        if flight.landed {
            let pitch = Axis::new(self.up);
            let yaw = Axis::new(self.right);
            return Controls { pitch, yaw, ..Controls::CRUISE };
        }
        let aim = self.fine_aim(context).unwrap_or_else(|| self.aim_by_keys(context));
        let is_landing = flight.gear > 0.0 || context.is_hovering();
        if !is_landing && let Some(safe) = safer_aim(aim.direction, flight, terrain) {
            return steer(flight, aircraft, safe);
        }
        track(flight, aircraft, aim.direction, aim.drift)
    }

    fn aim_by_keys(self, &FlightContext { flight, aircraft, .. }: &FlightContext) -> Aim {
        let air = Airflow::over(flight, aircraft);
        let is_gear_down = flight.gear > 0.0;
        let angles = if is_gear_down && air.hover == 0.0 {
            let dive = (LANDING_SINK_MPS / air.speed).clamp(LANDING_ANGLES.dive, STEEPEST_GLIDE);
            KeyAngles { dive, ..LANDING_ANGLES }
        } else {
            FLYING_ANGLES
        };
        let slowness = smoothstep(STALL_MARGIN[0], STALL_MARGIN[1], air.speed / air.stall_speed);
        let stall_risk = if is_gear_down || aircraft.hover.is_some() { 0.0 } else { slowness };
        let steepest = lerp(angles.climb, STALL_DIVE, stall_risk);

        // On an approach the keys set the flight path, and the nose is above that path by the angle
        // of attack.
        let attack = air.angle_of_attack * flight.up().y * (1.0 - air.hover) * flight.gear;
        let current = elevation(flight.nose());
        let wanted = self.up * if self.up > 0.0 { angles.climb } else { angles.dive };
        let is_levelling = self.up == 0.0 && self.right == 0.0 && current < steepest;
        let step = if is_levelling { LEVELLING_STEP } else { PITCH_STEP };
        let pitch = (wanted.min(steepest) + attack).clamp(current - step, current + step);
        Aim::steady(direction(bearing(flight.nose()) + self.right * angles.turn, pitch))
    }

    /// Aims at the target's lead point. `None` if the gear is down, there is no target near the
    /// nose, or the keys break away from the target.
    fn fine_aim(self, context: &FlightContext) -> Option<Aim> {
        let target = context.target?;
        let flight = context.flight;
        if flight.gear != 0.0 {
            return None;
        }
        let guns = &context.aircraft.guns;
        let lead = lead(flight, guns, target.position, target.velocity, target.acceleration);
        let to_target = target.position - flight.position;
        let to_lead = lead.point - flight.position;
        let range_m = to_target.length();

        let is_near_nose = |offset| angle_between(flight.nose(), offset) < FINE_AIM_CONE;
        if !(is_near_nose(to_target) || is_near_nose(to_lead)) || range_m > FINE_AIM_RANGE_M {
            return None;
        }
        if !(self.follows(flight, to_target) || self.follows(flight, to_lead)) {
            return None;
        }
        let direction = to_lead.try_normalize()?;
        let relative_velocity = target.velocity - flight.velocity;
        let closing_mps = -relative_velocity.dot(to_target / range_m);
        if range_m < closing_mps * COLLISION_SECONDS {
            return Some(Aim::steady((flight.nose() + flight.up()).normalize()));
        }
        let lead_velocity =
            relative_velocity + target.acceleration * range_m / guns.muzzle_speed_mps;
        Some(Aim { direction, drift: lead_velocity.reject_from_normalized(direction) / range_m })
    }

    /// Whether the keys point towards something at this offset, or none is held.
    fn follows(self, flight: &Flight, offset: DVec3) -> bool {
        let keys = DVec2::new(self.right, self.up);
        keys == DVec2::ZERO || keys.dot(off_nose(flight, offset)) > FOLLOWING_ANGLE * keys.length()
    }
}

/// How far an offset lies to the right of the nose and above it, as seen with a level horizon.
fn off_nose(flight: &Flight, offset: DVec3) -> DVec2 {
    let nose = flight.nose();
    let right = nose.cross(DVec3::Y).normalize_or(flight.right());
    DVec2::new(offset.dot(right), offset.dot(right.cross(nose))) / offset.length()
}
