//! The camera of one frame, with projection and frustum culling.
//!
//! It is also the floating origin: a world position becomes `f32` only as an offset from the eye.

use bevy::prelude::*;
use glam::{DQuat, DVec3};

/// The near plane. WebGL's depth is only as fine as this is far, and with a nearer one distant coasts
/// flicker. `close_up` in `frame.wgsl` draws what is nearer, such as the cockpit.
const NEAR_M: f32 = 1.5;
/// The near plane of such close things. `frame.wgsl` repeats it.
const CLOSE_UP_NEAR_M: f32 = 0.08;

/// Where a camera is, and which way it faces.
pub(super) struct Pose {
    pub position: DVec3,
    pub rotation: DQuat,
}

#[derive(Resource, Clone, Copy)]
pub struct Eye {
    pub position: DVec3,
    pub rotation: Quat,
    /// The window's size in physical pixels.
    pub size: Vec2,
    /// The tangent of half of the field of view, horizontally and vertically.
    tan_half_fov: Vec2,
    /// The inward normals of the frustum's four sides.
    sides: [Vec3; 4],
}

impl Default for Eye {
    fn default() -> Eye {
        Eye::new(DVec3::Y * 500.0, Quat::IDENTITY, 1.0, Vec2::ONE)
    }
}

impl Eye {
    /// `field_of_view` is in radians, across the window's shorter side.
    pub fn new(position: DVec3, rotation: Quat, field_of_view: f32, size: Vec2) -> Eye {
        let size = size.max(Vec2::ONE);
        let tan_half_fov = size / size.min_element() * (field_of_view / 2.0).tan();
        let side = |inward: Vec3, tangent: f32| rotation * (inward - Vec3::Z * tangent).normalize();
        let sides = [
            side(Vec3::X, tan_half_fov.x),
            side(Vec3::NEG_X, tan_half_fov.x),
            side(Vec3::Y, tan_half_fov.y),
            side(Vec3::NEG_Y, tan_half_fov.y),
        ];
        Eye { position, rotation, size, tan_half_fov, sides }
    }

    pub(super) fn pose(&self) -> Pose {
        Pose { position: self.position, rotation: self.rotation.as_dquat() }
    }

    /// A world position relative to the eye. The other methods take positions in this form.
    pub fn offset(&self, position: DVec3) -> Vec3 {
        (position - self.position).as_vec3()
    }

    pub fn ahead(&self) -> Vec3 {
        self.rotation * Vec3::NEG_Z
    }

    /// How many metres one pixel covers at this range, in a window whose shorter side is 720
    /// pixels.
    pub fn reference_pixel_m(&self, range_m: f32) -> f32 {
        range_m * self.tan_half_fov.min_element() / 360.0
    }

    pub fn clip_from_world(&self) -> Mat4 {
        let vertical_fov = 2.0 * self.tan_half_fov.y.atan();
        let aspect = self.size.x / self.size.y;
        Mat4::perspective_infinite_reverse_rh(vertical_fov, aspect, NEAR_M)
            * Mat4::from_quat(self.rotation.conjugate())
    }

    /// A point's pixel, from the window's top left corner, or `None` if it is behind the eye.
    pub fn project(&self, offset: Vec3) -> Option<Vec2> {
        let local = self.rotation.conjugate() * offset;
        let screen = local.truncate() / (-local.z * self.tan_half_fov) * Vec2::new(1.0, -1.0);
        (local.z < -CLOSE_UP_NEAR_M).then(|| (screen + 1.0) * self.size / 2.0)
    }

    /// The direction on screen from the centre to a point, even if the point is behind the eye.
    pub fn screen_direction_to(&self, offset: Vec3) -> Vec2 {
        ((self.rotation.conjugate() * offset).truncate() * Vec2::new(1.0, -1.0))
            .normalize_or(Vec2::Y)
    }

    pub fn sees_sphere(&self, centre: Vec3, radius: f32) -> bool {
        self.sides.iter().all(|side| side.dot(centre) > -radius)
    }

    pub fn sees_box(&self, min: Vec3, max: Vec3) -> bool {
        self.sides.iter().all(|side| (*side * min).max(*side * max).element_sum() > 0.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_point_is_drawn_on_the_same_pixel_1000_km_from_the_origin() {
        let pixel = |from: DVec3| {
            let eye = Eye::new(from, Quat::from_rotation_y(0.3), 1.0, Vec2::new(3840.0, 2160.0));
            eye.project(eye.offset(from + DVec3::new(0.11, -0.23, -0.7))).unwrap()
        };
        for step in 0..50 {
            let far = DVec3::new(1e6 + 2.17 * f64::from(step), 300.0, -1e6);
            assert!(pixel(far).distance(pixel(DVec3::ZERO)) < 0.01);
        }
    }

    #[test]
    fn a_tall_window_shows_as_much_across_as_a_square_one() {
        let sees_beside = |size: Vec2| {
            Eye::new(DVec3::ZERO, Quat::IDENTITY, 1.0, size)
                .sees_sphere(Vec3::new(0.5, 0.0, -1.0), 0.0)
        };
        assert!(sees_beside(Vec2::new(1080.0, 1080.0)) && sees_beside(Vec2::new(1080.0, 1920.0)));
    }

    #[test]
    fn the_hud_and_the_scene_agree_on_where_a_point_is() {
        let eye = Eye::new(DVec3::ZERO, Quat::from_rotation_x(0.4), 1.1, Vec2::new(1280.0, 720.0));
        let point = Vec3::new(30.0, 60.0, -100.0);
        let clip = eye.clip_from_world().project_point3(point).truncate() * Vec2::new(1.0, -1.0);
        assert!(eye.project(point).unwrap().distance((clip + 1.0) * eye.size / 2.0) < 0.01);
        assert!(
            eye.sees_sphere(point, 0.0)
                && !eye.sees_sphere(-point, 1.0)
                && eye.project(-point).is_none()
        );
    }
}
