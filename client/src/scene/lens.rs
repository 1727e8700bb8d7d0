//! What the last pass does to the finished picture: shafts of sunlight, and the shimmer of hot air.

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3};

use super::FrameUniforms;
use super::maths::smoothstep;
use crate::camera::Eye;

/// The strength of shafts, for a high sun and for a low one.
const SHAFT_STRENGTHS: [f32; 2] = [0.1, 0.24];

/// `finish.wgsl` documents the fields.
#[repr(C)]
#[derive(Clone, Copy, Default, Pod, Zeroable)]
pub struct Lens {
    sun: [f32; 4],
    shafts: [f32; 4],
    heat: [[f32; 4]; 6],
}

impl Lens {
    pub(super) fn set_sun(&mut self, frame: &FrameUniforms, eye: &Eye) {
        let to_sun = Vec3::from_slice(&frame.to_sun);
        let uv = eye.project(to_sun * 1000.0).map_or(Vec2::ZERO, |pixel| pixel / eye.size);
        self.sun = [uv.x, uv.y, eye.size.x / eye.size.y, frame.eye[3]];
        // Shafts fade as the sun leaves the screen, beyond which nothing is known of what hides it.
        let in_view =
            smoothstep(0.85, 0.5, (uv - 0.5).abs().max_element()) * f32::from(uv != Vec2::ZERO);
        let lowness = smoothstep(0.6, 0.15, to_sun.y);
        let strength = SHAFT_STRENGTHS[0] + (SHAFT_STRENGTHS[1] - SHAFT_STRENGTHS[0]) * lowness;
        let has_air = f32::from(frame.air[0] > 0.0);
        let light = Vec3::from_slice(&frame.halo) * strength * in_view * frame.to_sun[3] * has_air;
        self.shafts = light.extend(0.0).into();
    }

    /// Adds a ball of hot air, if it is among the largest on the screen. `strength` is from 0 to 1.
    pub fn add_heat(&mut self, offset: Vec3, radius_m: f32, strength: f32, eye: &Eye) {
        let Some(pixel) = eye.project(offset).filter(|_| eye.sees_sphere(offset, 0.0)) else {
            return;
        };
        let radius = radius_m / eye.reference_pixel_m(offset.length()) / 720.0;
        if let Some(least) =
            self.heat.iter_mut().min_by(|a, b| (a[2] * a[3]).total_cmp(&(b[2] * b[3])))
            && least[2] * least[3] < radius * strength
        {
            *least = (pixel / eye.size).extend(radius).extend(strength).into();
        }
    }
}
