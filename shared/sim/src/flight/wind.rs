//! How much of the wind an aircraft feels.
//!
//! Wind should be felt in a fight, and never spoil a take-off, a landing or a hover. So it fades as
//! an aircraft slows, which also keeps a tailwind from stalling it, and as the gear comes down.

use glam::DVec3;

use super::Flight;
use crate::aircraft::AircraftType;
use crate::maths::{lerp, smoothstep};
use crate::tick::Tick;
use crate::weather::Atmosphere;

/// Between these multiples of the stall speed, the wind grows from a trace to its full strength.
const FADE_SPEED_RATIOS: [f64; 2] = [1.1, 2.1];
/// The share of the wind that is left in a hover, or with the gear down.
const TRACE: f64 = 0.1;

pub(super) fn felt_by(
    flight: &Flight,
    aircraft: &AircraftType,
    atmosphere: &Atmosphere,
    tick: Tick,
) -> DVec3 {
    if flight.landed {
        return DVec3::ZERO;
    }
    let wind = atmosphere.wind(flight.position, tick);
    if wind == DVec3::ZERO {
        return DVec3::ZERO;
    }
    let [slow, fast] = FADE_SPEED_RATIOS;
    let from_speed = smoothstep(slow, fast, flight.speed() / aircraft.wing.stall_speed_mps);
    wind * lerp(TRACE, 1.0, from_speed * (1.0 - flight.gear))
}
