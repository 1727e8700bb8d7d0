//! Flying with four keys: they say which way to go, and the aircraft banks, levels and fine-aims
//! itself. It steers as mouse aim does, so it can do nothing that a stick could not.

#[cfg(test)]
mod tests;

use glam::{DVec2, DVec3};
use tallyho_sim::aircraft::AircraftType;
use tallyho_sim::controls::{Axis, Controls};
use tallyho_sim::flight::steering::{steer, track};
use tallyho_sim::flight::{Airflow, Flight};
use tallyho_sim::guns::lead;
use tallyho_sim::maths::{
    angle_between, atan2, bearing, direction, elevation, flat, lerp, smoothstep,
};
use tallyho_sim::terrain::Terrain;

use crate::targeting::Mark;

/// How far to the side of the nose a held key puts the aim, and how far above and below the
/// horizon. All angles are in radians.
const KEYS: Reach = Reach { turn: 0.7, climb: 1.0, dive: 0.9 };
/// With the gear down, a held dive is a glide that ends in a gentle touchdown.
const LANDING_KEYS: Reach = Reach { turn: 0.08, climb: 0.3, dive: 0.07 };
/// The aim is never further above or below the nose than this, so a dive is a push and no roll.
const PITCH_STEP: f64 = 0.35;
/// With neither up nor down held, the nose is let back to the horizon this gently, so that a
/// climb can be held by tapping.
const LEVELLING_STEP: f64 = 0.035;
/// Fine aim takes over with the target or its lead point this near to the nose, and in this range.
const FINE_AIM_CONE: f64 = 0.3;
const FINE_AIM_M: f64 = 1500.0;
/// A key that points to a target at least this far off is following it, not breaking away.
const FOLLOWING: f64 = 0.02;
/// Nearer than this many seconds from meeting its target, the aircraft pulls away.
const COLLISION_SECONDS: f64 = 0.8;
const CLEARANCE_M: f64 = 40.0;
/// A dive may go on until the ground is this near, which leaves time to strafe.
const DIVE_SECONDS: [f64; 4] = [0.5, 1.0, 1.5, 2.1];
/// The time to roll upright and start to pull.
const RECOVERY_SECONDS: f64 = 0.7;
/// Between these multiples of the stall speed, the steepest climb shrinks to this shallow dive.
const STALL_MARGIN: [f64; 2] = [1.7, 1.15];
const STALL_DIVE: f64 = -0.15;

struct Reach {
    turn: f64,
    climb: f64,
    dive: f64,
}

/// The keys that are held, each from -1 to 1. They turn about the vertical, whatever the bank.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Assist {
    pub right: f64,
    pub up: f64,
}

/// What the assistance flies by.
#[derive(Clone, Copy)]
pub struct Cockpit<'a> {
    pub flight: &'a Flight,
    pub aircraft: &'a AircraftType,
    pub terrain: &'a Terrain,
    pub target: Option<Mark>,
}

impl Assist {
    /// Stick and rudder. The rest is [`Controls::CRUISE`].
    pub fn stick(self, cockpit: &Cockpit) -> Controls {
        let Cockpit { flight, aircraft, .. } = *cockpit;
        if flight.landed {
            let (pitch, yaw) = (Axis::new(self.up), Axis::new(self.right));
            return Controls { pitch, yaw, ..Controls::CRUISE };
        }
        let is_landing = flight.gear > 0.0 || Airflow::over(flight, aircraft).hover > 0.5;
        let (aim, drift) = self
            .fine_aim(cockpit)
            .filter(|_| flight.gear == 0.0)
            .unwrap_or_else(|| (self.keyed_aim(cockpit), DVec3::ZERO));
        match clear_of_ground(aim, cockpit).filter(|_| !is_landing) {
            Some(safe) => steer(flight, aircraft, safe),
            None => track(flight, aircraft, aim, drift),
        }
    }

    fn keyed_aim(self, &Cockpit { flight, aircraft, .. }: &Cockpit) -> DVec3 {
        let air = Airflow::over(flight, aircraft);
        let reach = if flight.gear > 0.0 && air.hover == 0.0 { LANDING_KEYS } else { KEYS };
        let slowness = smoothstep(STALL_MARGIN[0], STALL_MARGIN[1], air.speed / air.stall_speed);
        let stalling = if flight.gear > 0.0 || aircraft.hover.is_some() { 0.0 } else { slowness };
        let steepest = lerp(reach.climb, STALL_DIVE, stalling);

        // It is the path that is to climb or be level, and the nose stands above that.
        let attack = air.attack * flight.up().y * (1.0 - air.hover) * flight.gear;
        let now = elevation(flight.nose());
        let wanted = self.up * if self.up > 0.0 { reach.climb } else { reach.dive };
        let is_drifting = self.up == 0.0 && self.right == 0.0 && now < steepest;
        let step = if is_drifting { LEVELLING_STEP } else { PITCH_STEP };
        let pitch = (wanted.min(steepest) + attack).clamp(now - step, now + step);
        direction(bearing(flight.nose()) + self.right * reach.turn, pitch)
    }

    /// The way to the lead point and how fast that moves, unless the keys say to go elsewhere.
    fn fine_aim(self, cockpit: &Cockpit) -> Option<(DVec3, DVec3)> {
        let (flight, guns, target) = (cockpit.flight, &cockpit.aircraft.guns, cockpit.target?);
        let lead = lead(flight, guns, target.position, target.velocity, target.acceleration);
        let ways = [target.position, lead.point].map(|point| point - flight.position);
        let range = ways[0].length();
        let is_near = ways.iter().any(|&way| angle_between(flight.nose(), way) < FINE_AIM_CONE);
        let keys = DVec2::new(self.right, self.up);
        let follows = |&way: &DVec3| keys.dot(off_nose(flight, way)) > FOLLOWING * keys.length();
        if !is_near || range > FINE_AIM_M || !(keys == DVec2::ZERO || ways.iter().any(follows)) {
            return None;
        }
        let (aim, relative) = (ways[1].try_normalize()?, target.velocity - flight.velocity);
        if range < -relative.dot(ways[0] / range) * COLLISION_SECONDS {
            return Some(((flight.nose() + flight.up()).normalize(), DVec3::ZERO));
        }
        let sweep = relative + target.acceleration * range / guns.muzzle_speed_mps;
        Some((aim, sweep.reject_from_normalized(aim) / range))
    }
}

/// How far a way lies to the right of the nose and above it, as a camera with a level horizon sees.
fn off_nose(flight: &Flight, way: DVec3) -> DVec2 {
    let nose = flight.nose();
    let right = nose.cross(DVec3::Y).normalize_or(flight.right());
    DVec2::new(way.dot(right), way.dot(right.cross(nose))) / way.length()
}

/// A higher aim, if this one would not clear the ground ahead or on the inside of the turn.
fn clear_of_ground(aim: DVec3, &Cockpit { flight, terrain, .. }: &Cockpit) -> Option<DVec3> {
    let from = flight.position + DVec3::Y * flight.velocity.y.min(0.0) * RECOVERY_SECONDS;
    let slope_along = |way: DVec3| {
        let velocity = flat(way).normalize_or(DVec3::X) * flight.speed().max(1.0);
        let rising = terrain.climb_needed(from, velocity, CLEARANCE_M);
        let diving = |seconds: f64| {
            let run = velocity * seconds;
            (CLEARANCE_M - terrain.clearance_m(from + run)) / run.length()
        };
        if rising > 0.0 {
            rising
        } else {
            DIVE_SECONDS.map(diving).into_iter().fold(f64::MIN, f64::max)
        }
    };
    let needed = atan2(slope_along(flight.velocity).max(slope_along(aim)), 1.0);
    // The further the path is below a safe one, the less of the pull is spent on turning.
    let danger = smoothstep(0.05, 0.35, needed - elevation(flight.velocity));
    if elevation(aim) >= needed && danger == 0.0 {
        return None;
    }
    let ahead = flat(flight.velocity).normalize_or(DVec3::X);
    let heading = flat(aim).normalize_or(ahead).lerp(ahead, danger);
    Some(direction(bearing(heading), (needed + 0.25 * danger).max(elevation(aim)).min(1.3)))
}
