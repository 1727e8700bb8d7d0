//! Fire, smoke, tracers and trails. None of it matters to the match.

mod aircraft_trails;
mod explosions;
mod gunfire;
mod ordnance;
mod particles;
mod ribbon;
mod wreckage;

use bevy::prelude::*;
pub use wreckage::is_on_water;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        particles::plugin,
        gunfire::plugin,
        ordnance::plugin,
        aircraft_trails::plugin,
        wreckage::plugin,
    ));
}
