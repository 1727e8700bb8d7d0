//! A level, endless slab of air that dims sight: the deck of cloud, the murk beneath it, or fog.

use glam::DVec3;

/// `frame.wgsl` repeats the arithmetic, so that what hides an aircraft is what is drawn.
#[derive(Clone, Copy, Debug)]
pub struct Layer {
    pub base_m: f64,
    pub top_m: f64,
    /// The optical depth of each metre.
    pub extinction_per_m: f64,
}

impl Layer {
    /// Below all land.
    pub(super) const BOTTOMLESS_M: f64 = -10_000.0;

    pub(super) fn optical_depth(&self, from: DVec3, to: DVec3) -> f64 {
        let low_m = from.y.min(to.y);
        // A level line is given a little height, so that it has a share inside too.
        let high_m = from.y.max(to.y) + 0.1;
        let inside_m = high_m.min(self.top_m) - low_m.max(self.base_m);
        if inside_m <= 0.0 || self.extinction_per_m == 0.0 {
            return 0.0;
        }
        self.extinction_per_m * from.distance(to) * inside_m / (high_m - low_m)
    }
}
