//! Judges a screenshot by its pixels.

use std::path::Path;

use image::RgbImage;

/// Left, top, right and bottom, as shares of the picture.
pub type Area = [f64; 4];
pub type Colour = [i32; 3];

pub const ALL: Area = [0.0, 0.0, 1.0, 1.0];

pub struct Picture(RgbImage);

impl Picture {
    /// `None` while the file is missing or half written.
    pub fn open(path: &Path) -> Option<Picture> {
        Some(Picture(image::open(path).ok()?.to_rgb8()))
    }

    pub fn size(&self) -> (u32, u32) {
        self.0.dimensions()
    }

    pub fn colours(&self, [left, top, right, bottom]: Area) -> Vec<Colour> {
        let inside = |x: u32, y: u32| {
            let (x, y) = (
                f64::from(x) / f64::from(self.0.width()),
                f64::from(y) / f64::from(self.0.height()),
            );
            (left..right).contains(&x) && (top..bottom).contains(&y)
        };
        let pixels = self.0.enumerate_pixels().filter(|&(x, y, _)| inside(x, y));
        pixels.map(|(.., pixel)| pixel.0.map(i32::from)).collect()
    }

    /// The percentage of an area whose colour is of a kind.
    pub fn percent(&self, area: Area, kind: impl Fn(Colour) -> bool) -> f64 {
        let colours = self.colours(area);
        100.0 * colours.iter().filter(|&&colour| kind(colour)).count() as f64 / colours.len() as f64
    }

    /// The percentage of an area that is clearly brighter than in `other`.
    pub fn percent_brighter(&self, other: &Picture, area: Area) -> f64 {
        let (own, others) = (self.colours(area), other.colours(area));
        let brighter = own
            .iter()
            .zip(others)
            .filter(|(own, other)| own.iter().sum::<i32>() > other.iter().sum::<i32>() + 15);
        100.0 * brighter.count() as f64 / own.len() as f64
    }
}

pub fn is_sky([red, green, blue]: Colour) -> bool {
    blue > 150 && blue > green && green > red
}

pub fn is_greenery([red, green, blue]: Colour) -> bool {
    green > red && green > blue + 10
}

/// The first seat's nose, wingtips and rudder.
pub fn is_red_paint([red, green, blue]: Colour) -> bool {
    red > 110 && red > 2 * green && red > 2 * blue
}

pub fn is_fire([red, green, blue]: Colour) -> bool {
    red > 220 && green > 70 && blue + 50 < red
}
