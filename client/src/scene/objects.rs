//! Draws what is neither terrain nor aircraft: weapons in flight, pickups, targets, airfields and
//! surface units.
//!
//! `looks` says how each kind of object looks and sounds, with one file for each. The systems in
//! `models`, `lights`, `smoke`, `screens`, `wakes`, `bursts`, `units`, `unit_effects` and
//! `falling_units` draw anything from its look and its spec, and name no kind.

mod bursts;
mod falling_units;
mod lights;
pub mod looks;
mod model_parts;
mod models;
mod orientation;
mod ruins;
mod runway;
mod screens;
mod ship_parts;
mod smoke;
mod unit_effects;
mod units;
mod wakes;

use bevy::prelude::*;

/// Beyond this range, an object's lights and its burst are not drawn.
const EFFECTS_RANGE_M: f32 = 4500.0;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        runway::plugin,
        ruins::plugin,
        models::plugin,
        units::plugin,
        unit_effects::plugin,
        falling_units::plugin,
        bursts::plugin,
        smoke::plugin,
        screens::plugin,
        wakes::plugin,
        lights::plugin,
    ));
}
