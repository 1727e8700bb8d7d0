//! What an aircraft can do, found by flying it.

mod ratings;

use std::f64::consts::FRAC_PI_2;

use glam::{DQuat, DVec3};
pub use ratings::{Rating, ratings};

use crate::aircraft::AircraftType;
use crate::airspace::{Airspace, Arena};
use crate::controls::{Axis, Controls};
use crate::flight::steering::steer;
use crate::flight::{Airflow, Flight, fly};
use crate::maths::{angle_between, direction, flat};
use crate::random::Seed;
use crate::terrain::{Landscape, Terrain};
use crate::tick::{TICK_SECONDS, ticks};
use crate::world::World;

/// Long enough for speed to settle.
const SETTLING_SECONDS: f64 = 40.0;
/// The air is alike at every height, so trials start where no ground is in reach.
const ALOFT_M: f64 = 50_000.0;

/// Each trial starts at cruising speed, and is flown at full throttle.
#[derive(Clone, Copy, Debug)]
pub struct Performance {
    /// In level flight: the speed at which it settles, and that after one tank of boost.
    pub top_speed_mps: f64,
    pub boosted_speed_mps: f64,
    /// The best that it can keep up without boost, of climbs five degrees apart.
    pub climb_mps: f64,
    /// The level turn at which it settles with the stick right back, without boost.
    pub turn_dps: f64,
    pub turn_radius_m: f64,
    /// The rate of roll after a second with the stick right over.
    pub roll_dps: f64,
    /// How long the throttle and the airbrake take to shed a third of its cruising speed.
    pub braking_seconds: f64,
    /// Damage a second. Guns fire only on a tick, so their rate may not be quite the file's.
    pub firepower: f64,
}

impl Performance {
    pub fn of(aircraft: &AircraftType) -> Performance {
        let landscape = Landscape::new(World::built_in().swap_remove(0), Seed(0), 0.0);
        let airspace = Airspace { terrain: Terrain::new(landscape), arena: Arena::BOUNDLESS };
        let start = Flight::cruising(DVec3::Y * ALOFT_M, DVec3::NEG_Z, aircraft);
        let after = |mut flight: Flight, seconds, pilot: &dyn Fn(&Flight) -> Controls| {
            for _ in 0..ticks(seconds) {
                let controls = pilot(&flight);
                fly(&mut flight, controls, aircraft, &airspace);
            }
            flight
        };
        let holding = |degrees: f64| {
            move |flight: &Flight| {
                steer(flight, aircraft, direction(0.0, degrees.to_radians())).with_power(1.0)
            }
        };
        let level = holding(0.0);
        let boosted = |flight: &Flight| Controls { boost: true, ..level(flight) };
        let braking = |flight: &Flight| Controls { brake: true, ..level(flight).with_power(0.0) };

        // Each climb goes on from the one before. Past the stall, the speed never settles.
        let mut climbing = start;
        let mut climb_mps = 0.0;
        for degrees in (5..=90).step_by(5) {
            climbing = after(climbing, SETTLING_SECONDS, &holding(degrees.into()));
            if climbing.velocity.y <= climb_mps || Airflow::over(&climbing, aircraft).stall > 0.0 {
                break;
            }
            climb_mps = climbing.velocity.y;
        }

        let banked = Flight { attitude: DQuat::from_rotation_z(-FRAC_PI_2), ..start };
        let turning = after(banked, SETTLING_SECONDS, &level_turn);
        let turned = after(turning, 1.0, &level_turn);
        let turn_rate = angle_between(flat(turning.velocity), flat(turned.velocity));

        let rolling =
            |_: &Flight| Controls { roll: Axis::new(1.0), ..Controls::CRUISE.with_power(1.0) };
        let reload_seconds = f64::from(aircraft.guns.reload_ticks()) * TICK_SECONDS;

        let slowing = std::iter::successors(Some(start), |&flight| {
            Some(after(flight, TICK_SECONDS, &braking))
        });
        let is_fast = |flight: &Flight| flight.speed() > start.speed() * 2.0 / 3.0;
        let slowing = slowing.take(ticks(SETTLING_SECONDS) as usize).take_while(is_fast);
        Performance {
            top_speed_mps: flat(after(start, SETTLING_SECONDS, &level).velocity).length(),
            boosted_speed_mps: after(start, aircraft.engine.boost_seconds, &boosted).speed(),
            climb_mps,
            turn_dps: turn_rate.to_degrees(),
            turn_radius_m: turning.speed() / turn_rate,
            roll_dps: after(start, 1.0, &rolling).spin.z.abs().to_degrees(),
            braking_seconds: slowing.count() as f64 * TICK_SECONDS,
            firepower: aircraft.guns.damage / reload_seconds,
        }
    }
}

/// The stick right back, and as much bank as keeps the path level.
fn level_turn(flight: &Flight) -> Controls {
    let lift_wanted = 0.1 - 2.0 * flight.velocity.normalize_or_zero().y;
    let roll = Axis::new(2.0 * (flight.up().y - lift_wanted));
    Controls { pitch: Axis::new(1.0), roll, ..Controls::CRUISE.with_power(1.0) }
}
