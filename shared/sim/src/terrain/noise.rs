//! Smooth seeded noise, made of nothing but integer and basic floating-point operations, which
//! every platform rounds alike.

use glam::DVec2;

use crate::maths::{cell_of, lerp};
use crate::random::hash;

/// Random bits for one point of a lattice.
#[inline]
pub fn lattice(key: u64, x: i64, z: i64) -> u64 {
    hash(key.wrapping_add((x as u64).wrapping_mul(0xD6E8_FEB8_6659_FD93)), z as u64)
}

/// Gradient noise with features about 1 apart, from about -1 to 1.
pub fn noise(key: u64, at: DVec2) -> f64 {
    let (corner, within) = cell_of(at);
    let slope = |dx: i64, dz: i64| {
        let bits = lattice(key, corner.x + dx, corner.y + dz);
        let gradient = DVec2::new(f64::from(bits as i32), f64::from((bits >> 32) as i32));
        gradient.dot(within - DVec2::new(dx as f64, dz as f64))
    };
    let ease = within * within * within * (within * (within * 6.0 - 15.0) + 10.0);
    let north = lerp(slope(0, 0), slope(1, 0), ease.x);
    let south = lerp(slope(0, 1), slope(1, 1), ease.x);
    lerp(north, south, ease.y) * (1.7 / f64::from(i32::MAX))
}

/// Twice as fine, turned and shifted, so that no two octaves share a lattice line.
fn next_octave(at: DVec2) -> DVec2 {
    DVec2::new(1.6 * at.x - 1.2 * at.y + 0.37, 1.2 * at.x + 1.6 * at.y + 0.71)
}

/// Rolling noise: octaves that each add half as much as the last. From about -1 to 1.
pub fn rolling(key: u64, mut at: DVec2, octaves: u64) -> f64 {
    let (mut sum, mut weight) = (0.0, 1.0);
    for octave in 0..octaves {
        sum += weight * noise(key.wrapping_add(octave), at + 0.31);
        (at, weight) = (next_octave(at), weight * 0.5);
    }
    sum
}

/// Sharp crests over smooth valleys, from 0 to about 1. Each octave roughens only what the
/// coarser ones raised, which grows spurs from the ridges and leaves the valley floors flyable.
pub fn ridged(key: u64, mut at: DVec2, octaves: u64) -> f64 {
    let (mut sum, mut weight, mut exposure) = (0.0, 0.54, 1.0);
    for octave in 0..octaves {
        let crest = (1.0 - 1.25 * noise(key.wrapping_add(octave), at + 0.43).abs()).max(0.0);
        let crest = crest * crest * exposure;
        sum += weight * crest;
        exposure = (crest * 1.8).min(1.0);
        (at, weight) = (next_octave(at), weight * 0.48);
    }
    sum
}

/// The point pushed about by up to `distance`, which makes straight features wander.
pub fn warp(key: u64, at: DVec2, distance: f64) -> DVec2 {
    at + DVec2::new(noise(key, at * 1.9 + 0.2), noise(!key, at * 1.9 + 0.6)) * distance
}
