//! Generates the tiling textures: ground detail, cliffs, waves and cloud.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use glam::{Vec2, Vec3, Vec3Swizzles};
use tallyho_sim::terrain::noise::lattice;
use tallyho_sim::world::{Ground, Texture};

use super::maths::{random_fractions, smoothstep, to_unorm8};
use super::sprite_atlas;

/// The side of the texture of clouds' shadows, which the sky paints as the eye moves.
pub const CLOUD_SHADOW_TEXELS: u32 = 128;

/// `frame.wgsl` documents their channels.
pub struct Textures {
    /// The detail texture of the ground and of cliffs.
    pub grain: Bitmap,
    pub waves: Bitmap,
    /// Cloud noise.
    pub billows: Bitmap,
    pub atlas: Bitmap,
}

/// A square texture. `texels` holds all its mip levels, the largest first.
#[derive(Clone)]
pub struct Bitmap {
    pub side: u32,
    pub levels: u32,
    pub texels: Vec<[u8; 4]>,
}

impl Textures {
    pub fn new(ground: &Ground, to_sun: Vec3) -> Textures {
        static ATLAS: LazyLock<Bitmap> = LazyLock::new(sprite_atlas::generate);
        static WAVES: LazyLock<Bitmap> = LazyLock::new(waves);
        Textures {
            grain: grain(ground.texture, ground.strata as f32, to_sun.xz()),
            waves: WAVES.clone(),
            billows: billows(to_sun.xz()),
            atlas: ATLAS.clone(),
        }
    }
}

impl Bitmap {
    /// `paint` takes texture coordinates, and returns channels from 0 to 1.
    pub(super) fn new(side: u32, levels: u32, paint: impl Fn(Vec2) -> [f32; 4]) -> Bitmap {
        let uv = |index: u32| {
            (Vec2::new((index % side) as f32, (index / side) as f32) + 0.5) / side as f32
        };
        let mut texels: Vec<_> =
            (0..side * side).map(|index| paint(uv(index)).map(to_unorm8)).collect();
        for level in 0..levels - 1 {
            append_mip_level(&mut texels, (side >> level) as usize);
        }
        Bitmap { side, levels, texels }
    }
}

/// Box-filters the last mip level in `texels`, which is `side` wide, to half of that width.
fn append_mip_level(texels: &mut Vec<[u8; 4]>, side: usize) {
    let first = texels.len() - side * side;
    let half = side / 2;
    for index in 0..half * half {
        let corner = first + 2 * (index / half * side + index % half);
        let block = [0, 1, side, side + 1].map(|offset| texels[corner + offset]);
        let sum = |channel: usize| block.iter().map(|texel| u16::from(texel[channel])).sum::<u16>();
        texels.push([0, 1, 2, 3].map(|channel| ((sum(channel) + 2) / 4) as u8));
    }
}

/// Gradient noise from about -1 to 1, with `period` features across a unit square that tiles.
fn tiling_noise(seed: u64, at: Vec2, period: i64) -> f32 {
    let at = at * period as f32;
    let corner = at.floor().as_i64vec2();
    let within = at - at.floor();
    let slope = |dx: i64, dy: i64| {
        let bits =
            lattice(seed, (corner.x + dx).rem_euclid(period), (corner.y + dy).rem_euclid(period));
        let gradient = Vec2::new(f32::from(bits as i16), f32::from((bits >> 32) as i16));
        gradient.dot(within - Vec2::new(dx as f32, dy as f32)) * (1.7 / 32_768.0)
    };
    let ease = within * within * (3.0 - 2.0 * within);
    let row = |dy| slope(0, dy) * (1.0 - ease.x) + slope(1, dy) * ease.x;
    row(0) * (1.0 - ease.y) + row(1) * ease.y
}

/// Octaves of [`tiling_noise`], each with `gain` times the amplitude of the one before.
pub(super) fn fractal_noise(seed: u64, at: Vec2, period: i64, octaves: u32, gain: f32) -> f32 {
    let octave = |n: u32| {
        gain.powi(n as i32) * tiling_noise(seed + u64::from(n), at + 0.137 * n as f32, period << n)
    };
    (0..octaves).map(octave).sum()
}

fn grain(ground: Texture, strata: f32, sunward: Vec2) -> Bitmap {
    let sunward = sunward.normalize_or(Vec2::X);
    Bitmap::new(256, 9, |at| {
        let coarse = match ground {
            Texture::Meadow => {
                let tufts = |at| smoothstep(0.15, 0.6, fractal_noise(20, at, 24, 2, 0.6));
                0.13 * fractal_noise(10, at, 7, 3, 0.7)
                    + 0.2 * (tufts(at) - tufts(at + sunward * 0.006))
            }
            Texture::Ripples => {
                let crests = (TAU
                    * (19.0 * at.x + 8.0 * at.y + 1.1 * fractal_noise(30, at, 5, 2, 0.5)))
                .sin();
                0.13 * crests * smoothstep(-0.5, 0.4, tiling_noise(33, at, 4))
                    + 0.1 * fractal_noise(34, at, 6, 3, 0.6)
            }
            Texture::Pitted => {
                craters(at, 5, sunward)
                    + 0.8 * craters(at, 13, sunward)
                    + 0.08 * fractal_noise(40, at, 8, 2, 0.6)
            }
        };
        let [light, hue] = cliff(at, strata);
        [0.5 + 0.17 * fractal_noise(60, at, 48, 2, 0.9), 0.5 + coarse, 0.5 + light, 0.5 + hue]
    })
}

/// The light and the hue of a rock face, with y downwards: beds of uneven thickness, each with a lit
/// ledge on top and an undercut below, and broken into blocks. With few strata, the beds are folded.
fn cliff(at: Vec2, strata: f32) -> [f32; 2] {
    const BEDS: i64 = 14;
    let fold = (0.075 - 0.06 * strata) * fractal_noise(90, at, 4, 3, 0.5);
    let level = at.y + fold + 0.03 * tiling_noise(93, at.with_x(0.5), 9);
    let bed = (level * BEDS as f32).floor();
    let down = level * BEDS as f32 - bed;
    let bed = (bed as i64).rem_euclid(BEDS);
    let [tone, _, shift, breadth, ..] = random_fractions(lattice(94, 0, bed));
    // Each pair of beds has opposite hues, so that a cliff from afar keeps its world's colour.
    let hue = (random_fractions(lattice(97, 0, bed / 2))[0] - 0.5)
        * if bed % 2 == 0 { 1.0 } else { -1.0 };
    let blocks = 9 + (breadth * 14.0) as i64;
    let along = (at.x + 0.012 * tiling_noise(95, at, 20)) * blocks as f32 + shift + 1.0;
    let [block_tone, jointing, ..] = random_fractions(lattice(96, along as i64 % blocks, bed));
    let joint = smoothstep(0.12, 0.02, along.fract()) * jointing;
    let ledge = 0.17 * smoothstep(0.25, 0.05, down) - 0.2 * smoothstep(0.72, 0.95, down);
    let beds = (0.2 * (tone - 0.5) + ledge + 0.015) * (0.55 + 0.45 * strata);
    [beds + 0.16 * (block_tone - 0.5) - 0.22 * joint + 0.008, hue * 0.4 * strata]
}

fn waves() -> Bitmap {
    Bitmap::new(256, 9, |at| {
        let wave = |at| fractal_noise(50, at, 12, 3, 0.45);
        let slope = [Vec2::X, Vec2::Y].map(|axis| (wave(at + axis / 256.0) - wave(at)) * 1.5);
        // Long crests that wander, and come in groups.
        let phase = 15.0 * at.x + 9.0 * at.y + 0.9 * fractal_noise(54, at, 4, 2, 0.5);
        let swell = (TAU * phase).sin() * (0.2 + 0.12 * tiling_noise(57, at, 7));
        [
            0.5 + 0.17 * fractal_noise(60, at, 48, 2, 0.9),
            0.5 + swell,
            0.5 + slope[0],
            0.5 + slope[1],
        ]
    })
}

/// Small craters, with their light and shadow baked in.
fn craters(at: Vec2, period: i64, sunward: Vec2) -> f32 {
    let at = at * period as f32;
    let bits = lattice(period as u64, at.x as i64, at.y as i64)
        .to_le_bytes()
        .map(|bits| f32::from(bits) / 255.0);
    let radius = 0.06 + 0.2 * bits[2] * bits[2];
    let offset = (at.fract() - 0.33 - 0.34 * Vec2::new(bits[0], bits[1])) / radius;
    let bowl = smoothstep(1.0, 0.8, offset.length());
    let rim = smoothstep(1.3, 1.0, offset.length());
    offset.dot(sunward) * (0.15 * (rim - bowl) - 0.42 * bowl)
}

fn billows(sunward: Vec2) -> Bitmap {
    const SIDE: usize = 512;
    let mut bitmap = Bitmap::new(SIDE as u32, 1, |at| {
        [
            0.5 + 0.3 * fractal_noise(70, at, 7, 6, 0.55),
            0.0,
            0.5 + 0.35 * fractal_noise(80, at, 4, 4, 0.5),
            1.0,
        ]
    });
    // Green is red shifted towards the sun, so that one lookup can shade a cloud.
    let step = (sunward.normalize_or(Vec2::X) * 3.0 + SIDE as f32).round().as_usizevec2();
    for index in 0..SIDE * SIDE {
        let nearer_sun = (index / SIDE + step.y) % SIDE * SIDE + (index + step.x) % SIDE;
        bitmap.texels[index][1] = bitmap.texels[nearer_sun][0];
    }
    bitmap
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn noise_tiles_without_a_seam() {
        for along in [0.1, 0.45, 0.8] {
            let at = |x, y| fractal_noise(1, Vec2::new(x, y), 5, 4, 0.5);
            assert!((at(0.0, along) - at(1.0, along)).abs() < 1e-3);
            assert!((at(along, 0.0) - at(along, 1.0)).abs() < 1e-3);
            assert!((at(0.0, along) - at(0.5, along)).abs() > 1e-3);
        }
    }

    #[test]
    fn grain_fades_to_neutral_with_distance() {
        for &ground in Texture::ALL {
            let farthest = *grain(ground, 0.9, Vec2::X).texels.last().unwrap();
            assert!(
                farthest.iter().all(|channel| (122..=134).contains(channel)),
                "{ground}: {farthest:?}"
            );
        }
    }
}
