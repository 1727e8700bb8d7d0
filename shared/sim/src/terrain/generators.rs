//! The terrain generators, one for each kind of world. Each takes a place in units of the world's
//! breadth, and gives its relief: a height of at most 1, with the sea at 0. The bare numbers are
//! the frequencies, amplitudes and thresholds of the noise.
//!
//! Replays name the generator version, so a released generator never changes: a new look is a
//! new version beside the old one.

use glam::DVec2;

use super::noise::{fbm, lattice, noise, ridged, warp};
use crate::maths::{cell_of, lerp, smoothstep};
use crate::random::{fraction, hash};
use crate::world::{Generator, Land};

pub(super) fn relief(land: &Land, key: u64, at_m: DVec2) -> f64 {
    let at = at_m / land.breadth_m;
    // Each layer of noise has its own key, so that layers are independent. A layer that needs a
    // second key inverts the bits of its first.
    let keys = [1, 2, 3, 4].map(|purpose| hash(key, purpose));
    match land.generator {
        Generator::Archipelago => archipelago(keys, at),
        Generator::Alpine => alpine(keys, at),
        Generator::Canyon => canyon(keys, at),
        Generator::Moon => moon(keys, at),
        Generator::Fractal => fractal(keys, at),
    }
}

/// Squashes heights near the sea, which makes wide beaches and wide shallows.
fn with_beaches(height: f64, width: f64) -> f64 {
    height * lerp(0.3, 1.0, smoothstep(0.0, width, height.abs()))
}

/// Ribs and gullies, so that no mountainside is a smooth ramp.
fn spurs(key: u64, at: DVec2, mountains: f64) -> f64 {
    0.085 * (ridged(key, at, 3) - 0.45) * smoothstep(0.02, 0.3, mountains)
}

fn archipelago([warp_key, coast_key, peak_key, hill_key]: [u64; 4], at: DVec2) -> f64 {
    let at = warp(warp_key, at, 0.09);
    // Every seed has an island at the origin, where the match is flown.
    let central_island = 0.55 * smoothstep(0.7, 0.0, at.length());
    let inland = fbm(coast_key, at, 5) - 0.13 + central_island;
    let shore = with_beaches(0.15 * inland.min(0.9), 0.03);
    if inland <= 0.0 {
        return shore;
    }
    let mountains = ridged(peak_key, at * 1.5, 6) * smoothstep(0.05, 0.72, inland);
    let knolls = (fbm(hill_key, at * 9.0, 3) + 0.5) * smoothstep(0.04, 0.3, inland);
    shore + 0.78 * mountains + 0.035 * knolls + spurs(!peak_key, at * 7.0, mountains)
}

fn alpine([warp_key, valley_key, peak_key, hill_key]: [u64; 4], at: DVec2) -> f64 {
    let at = warp(warp_key, at, 0.08);
    // Valleys follow the zero lines of a broad noise, so they join up and never dead-end.
    let from_valley = noise(valley_key, at * 1.05 + 0.3).abs();
    let range = smoothstep(-0.04, 0.5, from_valley);
    let mountains = (0.1 + 0.88 * ridged(peak_key, at * 1.7, 6)) * range;
    let floor =
        -0.012 + 0.05 * noise(!valley_key, at * 1.6 + 0.4) + 0.01 * fbm(hill_key, at * 11.0, 3);
    with_beaches(mountains + floor + spurs(!peak_key, at * 8.0, mountains), 0.015)
}

fn canyon([warp_key, gorge_key, mesa_key, detail_key]: [u64; 4], at: DVec2) -> f64 {
    let at = warp(warp_key, at, 0.12);
    let ragged = 0.04 * fbm(detail_key, at * 8.0, 4);
    let from_river = noise(gorge_key, at + 0.3).abs();
    let wall = from_river + ragged * smoothstep(0.0, 0.1, from_river);
    let river = lerp(-0.025, 0.035, smoothstep(0.0, 0.06, wall));
    // A slope of scree under each cliff, and a bench between the cliffs.
    let cliffs = 0.10 * smoothstep(0.07, 0.16, wall)
        + 0.20 * smoothstep(0.14, 0.175, wall)
        + 0.07 * smoothstep(0.17, 0.26, wall)
        + 0.19 * smoothstep(0.25, 0.285, wall);
    let plateau = fbm(mesa_key, at * 2.3, 2) + 1.5 * ragged + 2.0 * (wall - 0.36).min(0.0);
    let mesa = 0.10 * smoothstep(0.0, 0.22, plateau) + 0.26 * smoothstep(0.19, 0.26, plateau);
    river + cliffs + mesa + 0.25 * ragged * smoothstep(0.03, 0.1, wall)
}

/// The frequency and the depth of each size of crater, from the largest to the smallest.
const CRATER_LAYERS: [(f64, f64); 4] = [(1.0, 0.42), (2.7, 0.17), (7.3, 0.065), (19.0, 0.022)];

fn moon([warp_key, highland_key, peak_key, crater_key]: [u64; 4], at: DVec2) -> f64 {
    let highland = fbm(highland_key, at * 0.7, 3);
    let massifs = ridged(peak_key, at * 1.3, 5) * smoothstep(0.05, 0.8, highland);
    let warped = warp(warp_key, at * 3.0, 0.05) / 3.0;
    let mut cratering = 0.0;
    for (layer, (frequency, depth)) in (0..).zip(CRATER_LAYERS) {
        cratering += depth * craters(hash(crater_key, layer), warped * frequency);
    }
    0.2 + 0.08 * highland + 0.42 * massifs + cratering
}

/// Bowls with raised rims, one in most cells of a lattice. A crater reaches less than a cell from its
/// centre, so only the nine cells around a point matter.
fn craters(key: u64, at: DVec2) -> f64 {
    let (cell, _) = cell_of(at);
    let mut sum = 0.0;
    for (x, z) in (-1..=1).flat_map(|dx| (-1..=1).map(move |dz| (cell.x + dx, cell.y + dz))) {
        let bits = lattice(key, x, z);
        let [east, south, size] = [0, 21, 42].map(|shift| fraction(bits << shift));
        if size < 0.25 {
            continue;
        }
        let radius = 0.12 + 0.36 * size * size;
        let centre = DVec2::new(x as f64 + east, z as f64 + south);
        let radii = at.distance(centre) / radius;
        let shape = if radii < 1.0 {
            lerp(-0.7, 0.45, smoothstep(0.3, 1.0, radii * (0.4 + 0.6 * radii)))
        } else {
            let ejecta = (2.0 - radii).max(0.0);
            0.45 * ejecta * ejecta * ejecta
        };
        sum += shape * radius * 2.0;
    }
    sum
}

/// Random midpoint displacement. A square's edge midpoints depend on that edge alone, so
/// neighbours agree, and one point needs only the squares that hold it.
fn fractal([key, ..]: [u64; 4], at: DVec2) -> f64 {
    const LEVELS: u32 = 8;
    /// Each level displaces by this share of the level before.
    const ROUGHNESS: f64 = 0.54;

    let random_offset = |x: i64, z: i64| fraction(lattice(key, x, z)) * 2.0 - 1.0;
    let mut side = 1i64 << LEVELS;
    // The largest square is centred on the origin, and its centre is always raised to an island.
    let point = (at + 0.5) * side as f64;
    let corner = (point / side as f64).floor().as_i64vec2() * side;
    // The north-west corner of the square that holds the point, and the heights of its corners.
    let mut x = corner.x;
    let mut z = corner.y;
    let mut heights = [(0, 0), (side, 0), (0, side), (side, side)]
        .map(|(dx, dz)| 0.3 * random_offset(x + dx, z + dz) - 0.04);
    let mut amplitude = 0.42;
    while side > 1 {
        let half = side / 2;
        let [nw, ne, sw, se] = heights;
        let displaced = |mean: f64, dx: i64, dz: i64| {
            let is_origin = (x + dx, z + dz) == (1 << (LEVELS - 1), 1 << (LEVELS - 1));
            mean + amplitude * if is_origin { 1.2 } else { random_offset(x + dx, z + dz) }
        };
        let centre = displaced((nw + ne + sw + se) / 4.0, half, half);
        let north = || displaced((nw + ne) / 2.0, half, 0);
        let south = || displaced((sw + se) / 2.0, half, side);
        let west = || displaced((nw + sw) / 2.0, 0, half);
        let east = || displaced((ne + se) / 2.0, side, half);
        // Descend into the quarter that holds the point.
        let is_east = point.x >= (x + half) as f64;
        let is_south = point.y >= (z + half) as f64;
        heights = match (is_east, is_south) {
            (false, false) => [nw, north(), west(), centre],
            (true, false) => [north(), ne, centre, east()],
            (false, true) => [west(), centre, sw, south()],
            (true, true) => [centre, east(), south(), se],
        };
        x += half * i64::from(is_east);
        z += half * i64::from(is_south);
        side = half;
        amplitude *= ROUGHNESS;
    }
    let [nw, ne, sw, se] = heights;
    let within = point - DVec2::new(x as f64, z as f64);
    let height = lerp(lerp(nw, ne, within.x), lerp(sw, se, within.x), within.y);
    with_beaches(height, 0.12)
}
