//! Fire, smoke, tracers and trails. They are cosmetic: none affects the match.
//!
//! `particles`, `explosions` and `ribbon` are the building blocks, which `objects` also uses.

mod aircraft_trails;
mod exhaust;
pub(super) mod explosions;
mod gunfire;
pub(super) mod particles;
pub(super) mod ribbon;
mod spray;
mod wreckage;

use bevy::prelude::*;
use glam::DVec3;
use tallyho_client_core::view::AircraftView;
use tallyho_sim::terrain::Terrain;

/// An explosion below this height counts as being on the ground or the water.
const SURFACE_HEIGHT_M: f64 = 8.0;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        particles::plugin,
        gunfire::plugin,
        aircraft_trails::plugin,
        exhaust::plugin,
        spray::plugin,
        wreckage::plugin,
    ));
}

/// Whether a position is at the surface of water.
pub fn is_on_water(terrain: &Terrain, position: DVec3) -> bool {
    terrain.world().sea.is_some()
        && position.y < SURFACE_HEIGHT_M
        && terrain.land_m(position.xz()) < 0.0
}

/// The position in the world of a point on an aircraft's model.
fn world_position(aircraft: &AircraftView, local: Vec3) -> DVec3 {
    aircraft.flight.position + aircraft.flight.attitude * local.as_dvec3()
}
