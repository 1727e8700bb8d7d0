//! Generates the texture atlas for sprites and tree billboards.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, Vec3Swizzles};
use tallyho_sim::random::Random;

use super::maths::smoothstep;
use super::textures::{Bitmap, fractal_noise};

/// The cells of a 4 by 4 grid, row by row.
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
    /// Uniform along its length, so that a row of these sprites forms a ribbon.
    Trail,
    /// A drop of water on glass.
    Bead,
}

/// The x and y of a normal, a shade and an alpha.
type Texel = (Vec2, f32, f32);

pub(super) fn generate() -> Bitmap {
    let smoke = SphereCluster::new(1, 26, [0.5, 0.5], [0.2, 0.4]);
    let cloud = SphereCluster::new(2, 15, [0.5, 0.46], [0.26, 0.44]);
    let crown = SphereCluster::new(3, 34, [0.62, 0.55], [0.2, 0.34]);
    let boulder = SphereCluster::new(4, 5, [0.4, 0.2], [0.4, 0.55]);
    let alpha_only = |alpha: f32| (Vec2::ZERO, 0.5, alpha);
    // In the order of `AtlasCell`. Each function takes coordinates from -1 to 1, with y up.
    let cells: [&dyn Fn(Vec2) -> Texel; 13] = [
        &|at| smoke.puff(at, 0.3),
        &|at| cloud.puff(at, 0.34),
        &|at| {
            alpha_only(
                smoothstep(0.97, 0.0, at.length()).powi(2) / (1.0 + 6.0 * at.length_squared()),
            )
        },
        &|at| {
            alpha_only(
                smoothstep(0.55, 0.9, at.length()).powi(3) * smoothstep(0.97, 0.9, at.length()),
            )
        },
        &|at| alpha_only(smoothstep(0.95, 0.15, at.length())),
        &|at| alpha_only(flash(at)),
        &|at| alpha_only(silhouette(at)),
        &|at| alpha_only(propeller_disc(at)),
        &conifer,
        &|at| broadleaf(&crown, at),
        &|at| boulder.solid(at, 0.06),
        &|at| alpha_only(smoothstep(0.9, 0.0, at.x.abs()) * smoothstep(0.97, 0.9, at.y.abs())),
        &bead,
    ];
    Bitmap::new(512, 5, |at| {
        let cell = (at * 4.0).as_usizevec2();
        let within = ((at * 4.0).fract() * 2.0 - 1.0) * Vec2::new(1.0, -1.0);
        let (normal, shade, alpha) =
            cells.get(cell.y * 4 + cell.x).map_or(alpha_only(0.0), |paint| paint(within));
        [0.5 + normal.x / 2.0, 0.5 + normal.y / 2.0, shade, alpha]
    })
}

/// A cluster of spheres, each a centre and a radius, from which a lumpy outline is made.
struct SphereCluster(Vec<(Vec3, f32)>);

impl SphereCluster {
    fn new(
        seed: u64,
        count: usize,
        spread: [f32; 2],
        [min_radius, max_radius]: [f64; 2],
    ) -> SphereCluster {
        let mut random = Random::new(seed);
        let sphere = |index: usize| {
            // A golden-angle spiral spreads the spheres evenly.
            let out = ((index as f32 + 0.5) / count as f32).sqrt();
            let centre = Vec2::from_angle(index as f32 * 2.4) * out * Vec2::from(spread);
            (
                centre.extend(0.55 * (1.0 - out * out).sqrt()),
                random.between(min_radius, max_radius) as f32,
            )
        };
        SphereCluster((0..count).map(sphere).collect())
    }

    /// How far inside the outline a point is, and the normal of the cluster's front surface there.
    fn front_surface(&self, at: Vec2) -> (f32, Vec2) {
        let mut inside = f32::MIN;
        let mut weights = 1e-6;
        let mut normal = Vec2::ZERO;
        for &(centre, radius) in &self.0 {
            let offset = (at - centre.xy()) / radius;
            inside = inside.max((1.0 - offset.length()) * radius);
            let bulge = (1.0 - offset.length_squared()).max(0.0).sqrt();
            // A soft maximum: the sphere that is farthest forward dominates the normal.
            let weight = bulge * (14.0 * (centre.z + bulge * radius)).exp();
            weights += weight;
            normal += offset * weight;
        }
        (inside, (normal / weights * 0.6 + at * 0.65).clamp_length_max(1.0))
    }

    /// With a wispy edge, for smoke and cloud.
    fn puff(&self, at: Vec2, softness: f32) -> Texel {
        let wisps = fractal_noise(5, at * 0.5, 4, 4, 0.6);
        let (inside, normal) = self.front_surface(at);
        let thickness = (1.0 - at.length()) * 0.75 + 0.2 * wisps + 0.25 * (0.6 - normal.length());
        let alpha =
            smoothstep(0.0, softness, inside + 0.07 * wisps) * smoothstep(0.97, 0.85, at.length());
        (normal, thickness + 0.15, alpha)
    }

    /// With a hard edge, for leaves and rock.
    fn solid(&self, at: Vec2, roughness: f32) -> Texel {
        let speckle = fractal_noise(6, at * 0.5, 8, 2, 0.7);
        let (inside, normal) = self.front_surface(at);
        let shade = 0.78 + 0.24 * at.y + 0.2 * speckle;
        (normal, shade, smoothstep(-0.02, 0.02, inside + roughness * (speckle - 0.4)))
    }
}

fn broadleaf(crown: &SphereCluster, at: Vec2) -> Texel {
    let (normal, shade, alpha) = crown.solid(at - Vec2::Y * 0.06, 0.1);
    let is_trunk = alpha < 0.5 && at.x.abs() < 0.07 && (-0.97..0.0).contains(&at.y);
    if is_trunk { (Vec2::ZERO, 0.2, 1.0) } else { (normal, shade, alpha) }
}

fn conifer(at: Vec2) -> Texel {
    let down = (0.95 - at.y) / 1.8;
    let tier = (down * 5.0).fract();
    let width = if down > 1.0 { 0.08 } else { down * (0.62 + 0.3 * tier) + 0.02 };
    let across = at.x / width.max(0.01);
    let alpha =
        smoothstep(0.02, -0.02, at.x.abs() - width) * f32::from((0.0..1.06).contains(&down));
    (
        Vec2::new(across.clamp(-1.0, 1.0) * 0.8, 0.35),
        0.95 - 0.45 * down + 0.25 * (tier - 0.5),
        alpha,
    )
}

/// Clear in the middle, with a rim that catches the light.
fn bead(at: Vec2) -> Texel {
    let rim = 0.2 + 0.8 * smoothstep(0.35, 0.85, at.distance(Vec2::Y * 0.2));
    (at, 0.6, rim * smoothstep(0.95, 0.8, at.length()))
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
