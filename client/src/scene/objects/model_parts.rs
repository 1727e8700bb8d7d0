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
pub const WARSHIP_GREY: Paint = Paint::new(Vec3::new(0.36, 0.4, 0.44), 0.2);
pub const GUNMETAL: Paint = Paint::new(Vec3::new(0.07, 0.08, 0.1), 0.4);
pub const BRASS: Paint = Paint::new(Vec3::new(0.7, 0.48, 0.14), 0.7);
pub const EMBERS: Paint = Paint::luminous(Vec3::new(1.0, 0.3, 0.04));
pub const WINDOWS: Paint = Paint { emission: 0.12, ..Paint::new(Vec3::new(0.03, 0.08, 0.11), 0.9) };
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

/// The corners of a level rectangle about the upright axis through `[x, z]`.
fn rectangle([x, z]: [f32; 2], y: f32, [half_x, half_z]: [f32; 2]) -> [Vec3; 4] {
    [[1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0], [1.0, -1.0]]
        .map(|[right, aft]| Vec3::new(x + right * half_x, y, z + aft * half_z))
}

/// A flat face, seen from the side that is away from `inside`.
pub fn add_face_away_from(model: &mut Model, corners: &[Vec3], inside: Vec3, paint: Paint) {
    let normal = (corners[2] - corners[0]).cross(corners[corners.len() - 1] - corners[1]);
    let outward = normal * normal.dot(corners[0] - inside).signum();
    model.face(corners, outward.normalize_or(Vec3::Y), paint);
}

/// An upright box without a floor, about `[x, z]` and between two heights. Its sides lean in by
/// `taper_m` at the top.
pub fn add_house(
    model: &mut Model,
    centre: [f32; 2],
    [floor_m, roof_m]: [f32; 2],
    half_size: [f32; 2],
    taper_m: f32,
    paint: Paint,
) {
    let floor = rectangle(centre, floor_m, half_size);
    let roof = rectangle(centre, roof_m, half_size.map(|half_m| half_m - taper_m));
    let inside = Vec3::new(centre[0], floor_m.midpoint(roof_m), centre[1]);
    for side in 0..4 {
        let next = (side + 1) % 4;
        add_face_away_from(
            model,
            &[floor[side], floor[next], roof[next], roof[side]],
            inside,
            paint,
        );
    }
    model.face(&roof, Vec3::Y, paint);
}

/// A level rectangle of paint, seen from above.
pub fn add_marking(model: &mut Model, centre: [f32; 2], y: f32, half_size: [f32; 2], paint: Paint) {
    model.face(&rectangle(centre, y, half_size), Vec3::Y, paint);
}

/// An axle with a wheel at each end, at each of these distances aft.
pub fn add_wheels(
    model: &mut Model,
    axles_m: &[f32],
    radius_m: f32,
    half_track_m: f32,
    paint: Paint,
) {
    let profile = [
        [-half_track_m, 0.0],
        [-half_track_m, radius_m],
        [half_track_m, radius_m],
        [half_track_m, 0.0],
    ];
    for &aft_m in axles_m {
        model.lathe(Vec3::new(0.0, radius_m, aft_m), Vec3::X, &profile, 8, |_| paint);
    }
}
