//! A [`Flight`] in the precision in which it travels, which is all the precision that it keeps.

use glam::{DQuat, DVec3, Vec3};
use serde::{Deserialize, Serialize};

use super::Flight;
use crate::guns::GunState;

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
        }
    }
}
