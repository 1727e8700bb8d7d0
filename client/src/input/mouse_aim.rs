//! The geometry of mouse aim: how the mouse turns the direction that the aircraft flies to.

use glam::{DQuat, DVec2, DVec3};
use tallyho_sim::maths::{facing, flat};

/// How quickly a horizontal aim rolls upright. A steep aim rolls more slowly.
const LEVELLING_PER_SECOND: f64 = 5.0;

/// Turns the aim by `radians`, to the right and down.
///
/// Sideways motion goes round the horizon while the aim is upright, so that a level turn stays
/// level. After a loop, the aim rolls upright again.
pub(super) fn turned(aim: DQuat, radians: DVec2, seconds: f64) -> DQuat {
    let up = aim * DVec3::Y;
    let yaw_axis = up.lerp(DVec3::Y, (2.0 * up.y).clamp(0.0, 1.0)).normalize();
    let aim =
        DQuat::from_axis_angle(yaw_axis, -radians.x) * aim * DQuat::from_rotation_x(-radians.y);
    let direction = aim * DVec3::NEG_Z;
    let levelling_rate = LEVELLING_PER_SECOND * flat(direction).length_squared();
    aim.slerp(facing(direction), 1.0 - (-levelling_rate * seconds).exp()).normalize()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sideways_movement_keeps_the_aim_at_its_height_and_the_horizon_level() {
        let start = facing(DVec3::new(0.0, 0.5, -1.0));
        let aim = (0..100).fold(start, |aim, _| turned(aim, DVec2::X * 0.03, 0.016));
        assert!(((aim * DVec3::NEG_Z).y - (start * DVec3::NEG_Z).y).abs() < 1e-6);
        assert!((aim * DVec3::X).y.abs() < 1e-6 && (aim * DVec3::NEG_Z).z > 0.8);
    }

    #[test]
    fn the_aim_goes_over_the_top_and_then_rolls_upright() {
        let over = (0..10).fold(DQuat::IDENTITY, |aim, _| turned(aim, DVec2::NEG_Y * 0.25, 0.016));
        assert!((over * DVec3::NEG_Z).z > 0.7);
        let rested = (0..200).fold(over, |aim, _| turned(aim, DVec2::ZERO, 0.016));
        assert!((rested * DVec3::NEG_Z).abs_diff_eq(over * DVec3::NEG_Z, 1e-3));
        assert!((rested * DVec3::Y).y > 0.5 && (rested * DVec3::X).y.abs() < 0.01);
    }
}
