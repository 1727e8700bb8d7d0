//! The paints and shapes that several looks share.

use std::f32::consts::TAU;

use glam::{Quat, Vec3};

use crate::scene::model::{Model, Paint};

pub const WHITE: Paint = Paint::new(Vec3::splat(0.8), 0.4);
pub const SILVER: Paint = Paint::new(Vec3::new(0.42, 0.44, 0.47), 0.6);
pub const DARK: Paint = Paint::new(Vec3::splat(0.04), 0.3);
pub const BLACK: Paint = Paint::new(Vec3::splat(0.025), 0.3);
pub const LAMP: Paint = Paint::luminous(Vec3::new(1.0, 0.75, 0.3));
pub const CONCRETE: Paint = Paint::new(Vec3::new(0.42, 0.41, 0.38), 0.05);
pub const SHEETING: Paint = Paint::new(Vec3::new(0.3, 0.33, 0.34), 0.35);
pub const TEAM_PAINT: Paint = Paint { gloss: 0.2, ..Paint::ACCENT };

/// The shape of a missile or a bomb: a round body with a painted nose and four tail fins.
pub struct FinnedBody {
    pub length_m: f32,
    pub radius_m: f32,
    pub body: Paint,
    pub nose: Paint,
}

impl FinnedBody {
    pub fn model(self) -> Model {
        let FinnedBody { length_m, radius_m, body, nose } = self;
        let half = length_m / 2.0;
        let profile = [[-1.0, 0.0], [-0.85, 0.7], [-0.55, 1.0], [0.4, 1.0], [1.0, 0.6], [1.0, 0.0]];
        let profile = profile.map(|[along, width]| [along * half, width * radius_m]);
        let paint = |at: Vec3| if at.z < -0.55 * half { nose } else { body };
        let mut model = Model::default();
        model.lathe(Vec3::ZERO, Vec3::Z, &profile, 8, paint);
        let tip = radius_m + 0.22 * half;
        let fin = [[0.0, 0.4 * half], [tip, 0.8 * half], [tip, half], [0.0, half]];
        add_fins(&mut model, fin, body);
        model
    }
}

/// Adds four fins around the Z axis. Each corner is a distance out from the axis, and one aft.
pub fn add_fins(model: &mut Model, corners: [[f32; 2]; 4], paint: Paint) {
    for fin in 0..4u8 {
        let rotation = Quat::from_rotation_z(f32::from(fin) * TAU / 4.0);
        let corners = corners.map(|[out, aft]| rotation * Vec3::new(0.0, out, aft));
        model.face(&corners, rotation * Vec3::X, paint);
        model.face(&corners, rotation * Vec3::NEG_X, paint);
    }
}
