//! A shaded map of a landscape, with north up and the origin in the middle.

use glam::{DVec2, DVec3, Vec3};
use image::{Rgb, RgbImage};
use tallyho_sim::maths::smoothstep;
use tallyho_sim::random::Seed;
use tallyho_sim::terrain::{CELL_M, Cover, Landscape, MAX_RUGGEDNESS, Terrain};
use tallyho_sim::world::World;

/// From the north-west, as maps are lit.
const LIGHT: DVec3 = DVec3::new(-0.55, 0.63, -0.55);
const DEEP_WATER_M: f64 = 45.0;
/// The arena for eight, and a little around it.
const PREVIEW_M: f64 = 6000.0;

/// A preview of where a match would be flown.
pub fn draw_map(world: &World, seed: Seed, ruggedness: f64, pixels: u32) -> RgbImage {
    let landscape = Landscape::new(world.clone(), seed, ruggedness.clamp(0.0, MAX_RUGGEDNESS));
    draw(&Terrain::new(landscape), pixels, PREVIEW_M)
}

pub(crate) fn draw(terrain: &Terrain, pixels: u32, width_m: f64) -> RgbImage {
    let pixel_m = width_m / f64::from(pixels);
    RgbImage::from_fn(pixels, pixels, |x, y| {
        let at = (DVec2::new(x.into(), y.into()) + 0.5) * pixel_m - width_m / 2.0;
        let colour = colour_at(terrain, at, pixel_m.max(CELL_M) / 2.0);
        Rgb(colour.to_array().map(|light| (light.powf(1.0 / 2.2) * 255.0) as u8))
    })
}

fn colour_at(terrain: &Terrain, at: DVec2, step_m: f64) -> Vec3 {
    let (world, height) = (terrain.world(), terrain.land_m(at));
    if let Some(sea) = world.sea.filter(|_| height < 0.0) {
        let depth = smoothstep(0.0, 1.0, (-height / DEEP_WATER_M).sqrt());
        return sea.shallows.linear().lerp(sea.deep.linear(), depth as f32);
    }
    let fall =
        |along: DVec2| terrain.land_m(at - along * step_m) - terrain.land_m(at + along * step_m);
    let normal = DVec3::new(fall(DVec2::X), 2.0 * step_m, fall(DVec2::Y)).normalize();
    let (palette, cover) =
        (&world.palette, terrain.cover(DVec3::new(at.x, height, at.y), normal.y));
    let colour = cover
        .turf(palette.grass.linear(), palette.upland.linear())
        .lerp(palette.forest.linear(), cover.forest)
        .lerp(palette.sand.linear(), cover.sand)
        .lerp(palette.rock.linear(), cover.rock)
        .lerp(palette.snow.linear(), cover.snow)
        .lerp(Cover::TARMAC, cover.paved);
    colour * (0.25 + 1.0 * normal.dot(LIGHT).max(0.0)) as f32
}
