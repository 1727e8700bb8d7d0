//! Measures how much of a screenshot has some colour.

use std::path::Path;

use image::RgbImage;

/// Left, top, right and bottom, as shares of the picture.
pub type Area = [f64; 4];
pub type Colour = [i32; 3];

pub const ALL: Area = [0.0, 0.0, 1.0, 1.0];

pub struct Screenshot(RgbImage);

impl Screenshot {
    /// `None` while the file is missing or half written.
    pub fn open(path: &Path) -> Option<Screenshot> {
        Some(Screenshot(image::open(path).ok()?.to_rgb8()))
    }

    /// Saves it as `tmp/NAME.png` in Cargo's target folder, for a person to look at.
    pub fn keep_as(&self, name: &str) {
        self.0
            .save(Path::new(env!("CARGO_TARGET_TMPDIR")).join(name).with_extension("png"))
            .unwrap();
    }

    pub fn size(&self) -> (u32, u32) {
        self.0.dimensions()
    }

    pub fn colours(&self, [left, top, right, bottom]: Area) -> Vec<Colour> {
        let inside = |x: u32, y: u32| {
            let x = f64::from(x) / f64::from(self.0.width());
            let y = f64::from(y) / f64::from(self.0.height());
            (left..right).contains(&x) && (top..bottom).contains(&y)
        };
        let pixels = self.0.enumerate_pixels().filter(|&(x, y, _)| inside(x, y));
        pixels.map(|(.., pixel)| pixel.0.map(i32::from)).collect()
    }

    /// The percentage of an area whose colour passes `is_match`.
    pub fn percent(&self, area: Area, is_match: impl Fn(Colour) -> bool) -> f64 {
        let colours = self.colours(area);
        100.0 * colours.iter().filter(|&&colour| is_match(colour)).count() as f64
            / colours.len() as f64
    }

    /// The percentage of an area that is clearly brighter than in `other`.
    pub fn percent_brighter(&self, other: &Screenshot, area: Area) -> f64 {
        let own = self.colours(area);
        let others = other.colours(area);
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

/// The paint of the first seat's nose, wingtips and rudder.
pub fn is_red_paint([red, green, blue]: Colour) -> bool {
    red > 110 && red > 2 * green && red > 2 * blue
}

pub fn is_fire([red, green, blue]: Colour) -> bool {
    red > 220 && green > 70 && blue + 50 < red
}
