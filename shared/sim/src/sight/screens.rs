//! The smoke screens that hang in the air.

use glam::DVec3;

use crate::objects::Object;

/// The centre and the radius of each.
#[derive(Default)]
pub struct Screens(Vec<(DVec3, f64)>);

impl Screens {
    pub(super) const NONE: &Screens = &Screens(Vec::new());

    pub fn refresh(&mut self, objects: &[Object]) {
        let screen = |object: &Object| Some((object.position, object.kind.spec().screen_radius_m?));
        self.0.clear();
        self.0.extend(objects.iter().filter_map(screen));
    }

    /// Whether a line touches any of them.
    pub fn block(&self, from: DVec3, to: DVec3) -> bool {
        let line = to - from;
        let inverse_square = 1.0 / line.length_squared().max(1.0);
        self.0.iter().any(|&(centre, radius_m)| {
            let share = ((centre - from).dot(line) * inverse_square).clamp(0.0, 1.0);
            (from + line * share).distance_squared(centre) < radius_m * radius_m
        })
    }
}
