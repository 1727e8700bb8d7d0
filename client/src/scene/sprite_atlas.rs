//! The small pictures that sprites and trees are cut from, which are made by code.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, Vec3Swizzles};
use tallyho_sim::random::Random;

use super::maths::smoothstep;
use super::textures::{Bitmap, fractal_noise};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AtlasCell {
    Smoke,
    Cloud,
    Halo,
    Ring,
    Spark,
    Flash,
    Silhouette,
    PropellerDisc,
    Conifer,
    Broadleaf,
    Boulder,
    /// Even along its length, so that a row of them is a ribbon.
    Trail,
}

/// The x and y of a normal, a shade and a coverage.
type Texel = (Vec2, f32, f32);

pub(super) fn draw() -> Bitmap {
    let smoke = Lumps::new(1, 26, [0.5, 0.5], [0.2, 0.4]);
    let cloud = Lumps::new(2, 15, [0.5, 0.46], [0.26, 0.44]);
    let crown = Lumps::new(3, 34, [0.62, 0.55], [0.2, 0.34]);
    let boulder = Lumps::new(4, 5, [0.4, 0.2], [0.4, 0.55]);
    let bare = |cover: f32| (Vec2::ZERO, 0.5, cover);
    // In the order of `Cell`. Each is given a place from -1 to 1, with y up.
    let cells: [&dyn Fn(Vec2) -> Texel; 12] = [
        &|at| smoke.puff(at, 0.3),
        &|at| cloud.puff(at, 0.34),
        &|at| bare(smoothstep(0.97, 0.0, at.length()).powi(2) / (1.0 + 6.0 * at.length_squared())),
        &|at| bare(smoothstep(0.55, 0.9, at.length()).powi(3) * smoothstep(0.97, 0.9, at.length())),
        &|at| bare(smoothstep(0.95, 0.15, at.length())),
        &|at| bare(flash(at)),
        &|at| bare(silhouette(at)),
        &|at| bare(propeller_disc(at)),
        &conifer,
        &|at| broadleaf(&crown, at),
        &|at| boulder.solid(at, 0.06),
        &|at| bare(smoothstep(0.9, 0.0, at.x.abs()) * smoothstep(0.97, 0.9, at.y.abs())),
    ];
    Bitmap::new(512, 5, |at| {
        let cell = (at * 4.0).as_usizevec2();
        let within = ((at * 4.0).fract() * 2.0 - 1.0) * Vec2::new(1.0, -1.0);
        let (normal, shade, cover) =
            cells.get(cell.y * 4 + cell.x).map_or(bare(0.0), |paint| paint(within));
        [0.5 + normal.x / 2.0, 0.5 + normal.y / 2.0, shade, cover]
    })
}

/// A heap of balls, each with its centre and radius.
struct Lumps(Vec<(Vec3, f32)>);

impl Lumps {
    fn new(seed: u64, count: usize, spread: [f32; 2], [least, most]: [f64; 2]) -> Lumps {
        let mut random = Random::new(seed);
        let ball = |index: usize| {
            // A golden-angle spiral covers the heap evenly.
            let out = ((index as f32 + 0.5) / count as f32).sqrt();
            let centre = Vec2::from_angle(index as f32 * 2.4) * out * Vec2::from(spread);
            (centre.extend(0.55 * (1.0 - out * out).sqrt()), random.between(least, most) as f32)
        };
        Lumps((0..count).map(ball).collect())
    }

    /// How far inside the outline a place is, and the normal of the heap's front there.
    fn front(&self, at: Vec2) -> (f32, Vec2) {
        let (mut inside, mut weights, mut normal) = (f32::MIN, 1e-6, Vec2::ZERO);
        for &(centre, radius) in &self.0 {
            let off = (at - centre.xy()) / radius;
            inside = inside.max((1.0 - off.length()) * radius);
            let bulge = (1.0 - off.length_squared()).max(0.0).sqrt();
            let weight = bulge * (14.0 * (centre.z + bulge * radius)).exp();
            (weights, normal) = (weights + weight, normal + off * weight);
        }
        (inside, (normal / weights * 0.6 + at * 0.65).clamp_length_max(1.0))
    }

    fn puff(&self, at: Vec2, softness: f32) -> Texel {
        let wisps = fractal_noise(5, at * 0.5, 4, 4, 0.6);
        let (inside, normal) = self.front(at);
        let thickness = (1.0 - at.length()) * 0.75 + 0.2 * wisps + 0.25 * (0.6 - normal.length());
        let cover =
            smoothstep(0.0, softness, inside + 0.07 * wisps) * smoothstep(0.97, 0.85, at.length());
        (normal, thickness + 0.15, cover)
    }

    fn solid(&self, at: Vec2, roughness: f32) -> Texel {
        let speckle = fractal_noise(6, at * 0.5, 8, 2, 0.7);
        let (inside, normal) = self.front(at);
        let shade = 0.78 + 0.24 * at.y + 0.2 * speckle;
        (normal, shade, smoothstep(-0.02, 0.02, inside + roughness * (speckle - 0.4)))
    }
}

fn broadleaf(crown: &Lumps, at: Vec2) -> Texel {
    let (normal, shade, cover) = crown.solid(at - Vec2::Y * 0.06, 0.1);
    let is_trunk = cover < 0.5 && at.x.abs() < 0.07 && (-0.97..0.0).contains(&at.y);
    if is_trunk { (Vec2::ZERO, 0.2, 1.0) } else { (normal, shade, cover) }
}

fn conifer(at: Vec2) -> Texel {
    let down = (0.95 - at.y) / 1.8;
    let tier = (down * 5.0).fract();
    let width = if down > 1.0 { 0.08 } else { down * (0.62 + 0.3 * tier) + 0.02 };
    let across = at.x / width.max(0.01);
    let cover =
        smoothstep(0.02, -0.02, at.x.abs() - width) * f32::from((0.0..1.06).contains(&down));
    (
        Vec2::new(across.clamp(-1.0, 1.0) * 0.8, 0.35),
        0.95 - 0.45 * down + 0.25 * (tier - 0.5),
        cover,
    )
}

fn flash(at: Vec2) -> f32 {
    let spikes = (3.0 * at.to_angle()).cos().powi(8) * (0.75 + 0.25 * at.to_angle().sin());
    smoothstep(0.38 + 0.58 * spikes, 0.05, at.length())
}

/// An aircraft from above, nose up.
fn silhouette(at: Vec2) -> f32 {
    let blob = |y: f32, size: Vec2| smoothstep(1.25, 0.7, ((at - Vec2::Y * y) / size).length());
    blob(0.1, Vec2::new(0.76, 0.2))
        .max(blob(-0.04, Vec2::new(0.12, 0.66)))
        .max(blob(-0.55, Vec2::new(0.3, 0.1)))
}

fn propeller_disc(at: Vec2) -> f32 {
    let blades = 0.55 + 0.45 * (3.0 * at.to_angle().rem_euclid(TAU)).sin();
    let tips = smoothstep(0.78, 0.84, at.length());
    smoothstep(0.96, 0.9, at.length()) * (0.55 * blades + 0.35 * tips)
}
