//! Draws what is neither terrain nor aircraft: weapons in flight, pickups, targets, airfields and
//! surface units.
//!
//! `looks` says how each kind of object looks and sounds, with one file for each. The systems in
//! `models`, `lights`, `smoke`, `bursts`, `units` and `unit_effects` draw anything from its look, and
//! name no kind.

mod bursts;
mod lights;
pub mod looks;
mod model_parts;
mod models;
mod orientation;
mod ruins;
mod runway;
mod ship_parts;
mod smoke;
mod unit_effects;
mod units;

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
        bursts::plugin,
        smoke::plugin,
        lights::plugin,
    ));
}
