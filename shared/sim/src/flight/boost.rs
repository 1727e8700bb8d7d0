//! The boost tank, which drains while the pilot boosts and recharges otherwise.

use super::Flight;
use crate::aircraft::Engine;
use crate::controls::Controls;
use crate::tick::TICK_SECONDS;

/// Boost starts only above this share of a tank, so that an empty tank cannot stutter on and off.
const MIN_TANK_TO_START: f64 = 0.25;

pub(super) fn step(flight: &mut Flight, controls: Controls, engine: &Engine) {
    let needed = if flight.boosting { 0.0 } else { MIN_TANK_TO_START };
    flight.boosting = controls.boost && flight.boost > needed;
    let change = if flight.boosting {
        -TICK_SECONDS / engine.boost_seconds
    } else {
        TICK_SECONDS / engine.boost_recharge_seconds
    };
    flight.boost = (flight.boost + change).clamp(0.0, 1.0);
}
