//! Draws a shaded map of a landscape, with north up and the origin in the middle.

use glam::{DVec2, DVec3, Vec3, Vec3Swizzles};

use super::places::WayKind;
use super::{CELL_M, Cover, Terrain};
use crate::maths::smoothstep;

/// Relief maps are lit from the north-west by convention.
const TO_LIGHT: DVec3 = DVec3::new(-0.55, 0.63, -0.55);
/// The depth at which the sea has its darkest colour.
const DEEP_WATER_M: f64 = 45.0;
const VILLAGE: [u8; 3] = [150, 40, 30];
const LANDMARK: [u8; 3] = [255, 200, 50];
const ROAD: [u8; 3] = [250, 240, 200];
const RAILWAY: [u8; 3] = [20, 20, 20];
/// Places are marked only if a pixel is no wider than this.
const MARKED_PIXEL_M: f64 = 40.0;
const GAMMA: f32 = 2.2;
/// The brightness of a slope that faces away from the light.
const AMBIENT_LIGHT: f64 = 0.25;

/// A square map of `pixels` a side, as bytes of red, green and blue, row by row from the north.
pub fn draw(terrain: &Terrain, pixels: u32, width_m: f64) -> Vec<u8> {
    (0..pixels).flat_map(|row| draw_row(terrain, pixels, width_m, row)).collect()
}

/// One row of what [`draw`] gives.
pub fn draw_row(terrain: &Terrain, pixels: u32, width_m: f64, row: u32) -> Vec<u8> {
    let pixel_m = width_m / f64::from(pixels);
    let pixel = |column: u32| {
        let at = (DVec2::new(column.into(), row.into()) + 0.5) * pixel_m - width_m / 2.0;
        let colour = colour_at(terrain, at, pixel_m.max(CELL_M) / 2.0);
        colour.to_array().map(|linear| (libm::powf(linear, 1.0 / GAMMA) * 255.0) as u8)
    };
    let mut colours = Vec::from_iter((0..pixels).map(pixel));
    if pixel_m <= MARKED_PIXEL_M {
        let west = DVec2::new(0.0, (f64::from(row) + 0.5) * pixel_m) - width_m / 2.0;
        mark_places(terrain, west, pixel_m, &mut colours);
    }
    colours.into_flattened()
}

/// Marks ways and solids in a row of pixels, which begins at `west`.
fn mark_places(terrain: &Terrain, west: DVec2, pixel_m: f64, row: &mut [[u8; 3]]) {
    let half_width_m = pixel_m * row.len() as f64 / 2.0;
    let mut mark = |[min, max]: [DVec3; 2], colour: [u8; 3]| {
        if (min.z - pixel_m / 2.0..max.z + pixel_m / 2.0).contains(&west.y) {
            let [first, last] = [min, max].map(|corner| ((corner.xz() - west).x / pixel_m).floor());
            let end = ((last + 1.0) as usize).min(row.len());
            row[(first as usize).min(end)..end].fill(colour);
        }
    };
    let regions = terrain.regions.over(&terrain.field, west, west + DVec2::X * 2.0 * half_width_m);
    for region in regions {
        for way in terrain.ways_in(&region) {
            let colour = if way.kind == WayKind::Rail { RAILWAY } else { ROAD };
            way.pieces_on_land().for_each(|[from, to]| mark([from.min(to), from.max(to)], colour));
        }
        for place in region.places() {
            let colour = if place.landmark.is_some() { LANDMARK } else { VILLAGE };
            place.solids().for_each(|solid| mark(solid.bounds(), colour));
        }
    }
}

/// A linear colour. The slope is measured over `step_m` to each side.
fn colour_at(terrain: &Terrain, at: DVec2, step_m: f64) -> Vec3 {
    let world = terrain.world();
    let height = terrain.land_m(at);
    if let Some(sea) = world.sea.filter(|_| height < 0.0) {
        let depth = smoothstep(0.0, 1.0, (-height / DEEP_WATER_M).sqrt());
        return sea.shallows.linear().lerp(sea.deep.linear(), depth as f32);
    }
    let descent =
        |along: DVec2| terrain.land_m(at - along * step_m) - terrain.land_m(at + along * step_m);
    let normal = DVec3::new(descent(DVec2::X), 2.0 * step_m, descent(DVec2::Y)).normalize();
    let palette = &world.palette;
    let cover = terrain.cover(DVec3::new(at.x, height, at.y), normal.y);
    let colour = cover
        .turf(palette.grass.linear(), palette.upland.linear())
        .lerp(palette.forest.linear(), cover.forest)
        .lerp(palette.sand.linear(), cover.sand)
        .lerp(palette.rock.linear(), cover.rock)
        .lerp(palette.snow.linear(), cover.snow)
        .lerp(Cover::TARMAC, cover.paved);
    colour * (AMBIENT_LIGHT + normal.dot(TO_LIGHT).max(0.0)) as f32
}
