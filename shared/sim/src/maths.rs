//! Maths helpers that give the same bits on every platform. `std`'s trigonometry does not, so the
//! simulation uses the `libm` functions that are exported here.

use glam::{DQuat, DVec2, DVec3, I64Vec2};
pub use libm::{asin, atan2, cos, exp, sin};

/// 0 at `from`, 1 at `to`, and eased between. `from` may be the greater.
pub fn smoothstep(from: f64, to: f64, value: f64) -> f64 {
    let t = ((value - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

pub fn lerp(from: f64, to: f64, t: f64) -> f64 {
    from + (to - from) * t
}

/// The cell of the unit grid that holds a point, and the point's offset within that cell. It avoids
/// `f64::floor`, which is a library call on baseline x86-64, because this is the terrain's hot path.
#[inline]
pub(crate) fn cell_of(at: DVec2) -> (I64Vec2, DVec2) {
    let floor = |value: f64| (value as i64).wrapping_sub(i64::from(value < value as i64 as f64));
    let cell = I64Vec2::new(floor(at.x), floor(at.y));
    (cell, at - cell.as_dvec2())
}

/// The angle between two vectors of any length. Unlike an arc cosine, it is exact near 0 and π.
pub fn angle_between(a: DVec3, b: DVec3) -> f64 {
    atan2(a.cross(b).length(), a.dot(b))
}

/// The horizontal part of a vector.
pub fn flat(vector: DVec3) -> DVec3 {
    vector.with_y(0.0)
}

/// The unit vector with a compass bearing (clockwise from north) and an elevation.
pub fn direction(bearing: f64, elevation: f64) -> DVec3 {
    let horizontal = cos(elevation);
    DVec3::new(sin(bearing) * horizontal, sin(elevation), -cos(bearing) * horizontal)
}

/// The angle clockwise from north, from -π to π.
pub fn bearing(direction: DVec3) -> f64 {
    atan2(direction.x, -direction.z)
}

/// The angle above the horizon.
pub fn elevation(direction: DVec3) -> f64 {
    atan2(direction.y, flat(direction).length())
}

/// The wings-level attitude whose nose points along `direction`.
pub fn facing(direction: DVec3) -> DQuat {
    DQuat::from_rotation_y(-bearing(direction)) * DQuat::from_rotation_x(elevation(direction))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn east_is_a_quarter_turn_clockwise_from_north() {
        assert!(direction(0.0, 0.0).abs_diff_eq(DVec3::NEG_Z, 1e-12));
        assert!(direction(90f64.to_radians(), 0.0).abs_diff_eq(DVec3::X, 1e-12));
    }

    #[test]
    fn an_aircraft_facing_a_direction_has_its_nose_on_it_and_its_wings_level() {
        let wanted = direction(2.0, -0.7);
        assert!((facing(wanted) * DVec3::NEG_Z).abs_diff_eq(wanted, 1e-12));
        assert!((facing(wanted) * DVec3::X).y.abs() < 1e-12);
    }
}
