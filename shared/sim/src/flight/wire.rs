//! A [`Flight`] in the precision in which it travels, which is all the precision that it keeps.

use glam::{DQuat, DVec3, Vec3};
use serde::{Deserialize, Serialize};

use super::{Damage, Flight, GunState};

const STEPS: f64 = 240.0;

#[derive(Serialize, Deserialize)]
pub(super) struct WireFlight {
    position: DVec3,
    velocity: Vec3,
    attitude: [f32; 4],
    spin: Vec3,
    boost: f32,
    boosting: bool,
    heat: f32,
    overheated: bool,
    reload: u8,
    /// Flaps and gear, in 240ths: a whole number of them for each tick of travel.
    extended: [u8; 2],
    landed: bool,
    damage: u8,
}

impl From<Flight> for WireFlight {
    fn from(flight: Flight) -> WireFlight {
        WireFlight {
            position: flight.position,
            velocity: flight.velocity.as_vec3(),
            attitude: flight.attitude.to_array().map(|part| part as f32),
            spin: flight.spin.as_vec3(),
            boost: flight.boost as f32,
            boosting: flight.boosting,
            heat: flight.guns.heat as f32,
            overheated: flight.guns.overheated,
            reload: flight.guns.reload,
            extended: [flight.flaps, flight.gear].map(|share| (share * STEPS).round() as u8),
            landed: flight.landed,
            damage: flight.damage.to_bits(),
        }
    }
}

impl From<WireFlight> for Flight {
    fn from(wire: WireFlight) -> Flight {
        Flight {
            position: wire.position,
            velocity: wire.velocity.as_dvec3(),
            attitude: DQuat::from_array(wire.attitude.map(f64::from)),
            spin: wire.spin.as_dvec3(),
            boost: wire.boost.into(),
            boosting: wire.boosting,
            guns: GunState {
                heat: wire.heat.into(),
                overheated: wire.overheated,
                reload: wire.reload,
            },
            flaps: (f64::from(wire.extended[0]) / STEPS).min(1.0),
            gear: (f64::from(wire.extended[1]) / STEPS).min(1.0),
            landed: wire.landed,
            damage: Damage::from_bits(wire.damage),
        }
    }
}
