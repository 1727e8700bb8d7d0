//! Thrusters that take over from the wing as an aircraft slows, and hold it where it is.

use glam::DVec3;

use super::Flight;
use crate::aircraft::Hover;
use crate::controls::Controls;
use crate::maths::{lerp, smoothstep};
use crate::motion::GRAVITY_MPS2;
use crate::tick::TICK_SECONDS;

/// The rates at which the thrusters stop a drift, and at idle the forward motion too.
const STEADYING_PER_SECOND: f64 = 1.6;
const STOPPING_PER_SECOND: f64 = 0.9;
/// Near the ground a descent slows to this, so that holding the key down lands gently.
const SETTLING_MPS: f64 = 4.0;
/// Over ground that will not bear the aircraft, the thrusters keep it this high, and close the gap
/// at this rate, which is the quickest that does not overshoot.
const HOLDING_OFF_M: f64 = 10.0;
const HOLDING_OFF_PER_SECOND: f64 = STEADYING_PER_SECOND / 4.0;

/// The thrusters' acceleration when they do all the work.
pub(super) fn thrust(
    flight: &Flight,
    controls: Controls,
    hover: &Hover,
    height_m: f64,
    can_land: bool,
) -> DVec3 {
    let sinking =
        lerp(SETTLING_MPS.min(hover.climb_mps), hover.climb_mps, smoothstep(6.0, 60.0, height_m));
    let asked = f64::from(controls.rise) * hover.climb_mps - f64::from(controls.sink) * sinking;
    let least = ((HOLDING_OFF_M - height_m) * HOLDING_OFF_PER_SECOND).min(hover.climb_mps);
    let climb = if can_land { asked } else { asked.max(least) };
    // This tick's fall is in the velocity already, and is cancelled below.
    let excess = flight.velocity - DVec3::Y * (climb - GRAVITY_MPS2 * TICK_SECONDS);
    let forward = excess.project_onto_normalized(flight.nose());
    let idle = if flight.boosting { 0.0 } else { smoothstep(0.6, 0.0, controls.power()) };
    DVec3::Y * GRAVITY_MPS2
        - (excess - forward) * STEADYING_PER_SECOND
        - forward * STOPPING_PER_SECOND * idle
}
