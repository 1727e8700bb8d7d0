//! A map of a landscape, as an image.

use image::RgbImage;
use tallyho_sim::terrain::{Terrain, map};

pub(crate) fn draw(terrain: &Terrain, pixels: u32, width_m: f64) -> RgbImage {
    RgbImage::from_raw(pixels, pixels, map::draw(terrain, pixels, width_m))
        .expect("a map has three bytes for each pixel")
}
