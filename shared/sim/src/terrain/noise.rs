//! Smooth seeded noise. It uses only integer and basic floating-point operations, which every
//! platform rounds alike.

use glam::DVec2;

use crate::maths::{cell_of, lerp};
use crate::random::hash;

/// Random bits for one point of a lattice.
#[inline]
pub fn lattice(key: u64, x: i64, z: i64) -> u64 {
    hash(key.wrapping_add((x as u64).wrapping_mul(0xD6E8_FEB8_6659_FD93)), z as u64)
}

/// Gradient (Perlin) noise with features about 1 apart, from about -1 to 1.
pub fn noise(key: u64, at: DVec2) -> f64 {
    let (corner, within) = cell_of(at);
    let from_corner = |dx: i64, dz: i64| {
        let bits = lattice(key, corner.x + dx, corner.y + dz);
        let gradient = DVec2::new(f64::from(bits as i32), f64::from((bits >> 32) as i32));
        gradient.dot(within - DVec2::new(dx as f64, dz as f64))
    };
    // Perlin's quintic fade, 6t⁵ - 15t⁴ + 10t³.
    let ease = within * within * within * (within * (within * 6.0 - 15.0) + 10.0);
    let north = lerp(from_corner(0, 0), from_corner(1, 0), ease.x);
    let south = lerp(from_corner(0, 1), from_corner(1, 1), ease.x);
    lerp(north, south, ease.y) * (1.7 / f64::from(i32::MAX))
}

/// Doubles the frequency. It also rotates and shifts the point, so that no two octaves share a lattice line.
fn next_octave(at: DVec2) -> DVec2 {
    DVec2::new(1.6 * at.x - 1.2 * at.y + 0.37, 1.2 * at.x + 1.6 * at.y + 0.71)
}

/// Fractal Brownian motion: octaves that each add half as much as the last. From about -1 to 1.
pub fn fbm(key: u64, mut at: DVec2, octaves: u64) -> f64 {
    let mut sum = 0.0;
    let mut weight = 1.0;
    for octave in 0..octaves {
        sum += weight * noise(key.wrapping_add(octave), at + 0.31);
        at = next_octave(at);
        weight *= 0.5;
    }
    sum
}

/// Ridged multifractal noise: sharp crests over smooth valleys, from 0 to about 1. Each octave
/// roughens only what the coarser octaves raised, which grows spurs from the ridges and leaves the
/// valley floors flyable.
pub(super) fn ridged(key: u64, mut at: DVec2, octaves: u64) -> f64 {
    let mut sum = 0.0;
    let mut weight = 0.54;
    let mut roughness = 1.0;
    for octave in 0..octaves {
        let crest = (1.0 - 1.25 * noise(key.wrapping_add(octave), at + 0.43).abs()).max(0.0);
        let crest = crest * crest * roughness;
        sum += weight * crest;
        roughness = (crest * 1.8).min(1.0);
        at = next_octave(at);
        weight *= 0.48;
    }
    sum
}

/// Domain warping: displaces the point by up to `distance`, which makes straight features wander.
pub(super) fn warp(key: u64, at: DVec2, distance: f64) -> DVec2 {
    at + DVec2::new(noise(key, at * 1.9 + 0.2), noise(!key, at * 1.9 + 0.6)) * distance
}
