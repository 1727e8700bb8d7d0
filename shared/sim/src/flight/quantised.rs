//! A [`Flight`] in the precision in which a pilot's own aircraft is sent. Every tick ends with a
//! round trip through this form, so a `Flight` never holds more precision than it does.

use glam::{DQuat, DVec3, Vec3};
use serde::{Deserialize, Serialize};

use super::{Damage, Flight, GunState};

/// Flaps and gear are counted in this many steps, so that each tick of travel is a whole number.
const EXTENSION_STEPS: f64 = 240.0;
/// The wind is counted in steps of this size, up to 31 m/s along each axis.
const WIND_STEP_MPS: f64 = 0.25;

#[derive(Serialize, Deserialize)]
pub(super) struct QuantisedFlight {
    /// Kept as `f64`, because the terrain has no edge and `f32` is coarse far from the origin.
    position: DVec3,
    velocity: Vec3,
    wind: [i8; 3],
    attitude: [f32; 4],
    spin: Vec3,
    boost: f32,
    boosting: bool,
    heat: f32,
    overheated: bool,
    reload: u8,
    flaps_and_gear: [u8; 2],
    landed: bool,
    damage: u8,
}

impl From<Flight> for QuantisedFlight {
    fn from(flight: Flight) -> QuantisedFlight {
        QuantisedFlight {
            position: flight.position,
            velocity: flight.velocity.as_vec3(),
            wind: flight.wind.to_array().map(|mps| (mps / WIND_STEP_MPS) as i8),
            attitude: flight.attitude.to_array().map(|component| component as f32),
            spin: flight.spin.as_vec3(),
            boost: flight.boost as f32,
            boosting: flight.boosting,
            heat: flight.guns.heat as f32,
            overheated: flight.guns.overheated,
            reload: flight.guns.reload,
            flaps_and_gear: [flight.flaps, flight.gear].map(to_steps),
            landed: flight.landed,
            damage: flight.damage.to_bits(),
        }
    }
}

impl From<QuantisedFlight> for Flight {
    fn from(quantised: QuantisedFlight) -> Flight {
        let [flaps, gear] = quantised.flaps_and_gear.map(from_steps);
        Flight {
            position: quantised.position,
            velocity: quantised.velocity.as_dvec3(),
            wind: DVec3::from_array(quantised.wind.map(f64::from)) * WIND_STEP_MPS,
            attitude: DQuat::from_array(quantised.attitude.map(f64::from)),
            spin: quantised.spin.as_dvec3(),
            boost: quantised.boost.into(),
            boosting: quantised.boosting,
            guns: GunState {
                heat: quantised.heat.into(),
                overheated: quantised.overheated,
                reload: quantised.reload,
            },
            flaps,
            gear,
            landed: quantised.landed,
            damage: Damage::from_bits(quantised.damage),
        }
    }
}

fn to_steps(extension: f64) -> u8 {
    (extension * EXTENSION_STEPS).round() as u8
}

fn from_steps(steps: u8) -> f64 {
    (f64::from(steps) / EXTENSION_STEPS).min(1.0)
}
