//! The smoke screens that hang in the air.

use glam::DVec3;

use crate::objects::Object;

#[derive(Default)]
pub struct Screens {
    /// The centre and the radius of each.
    west_to_east: Vec<(DVec3, f64)>,
    largest_radius_m: f64,
}

impl Screens {
    pub(super) const NONE: &Screens = &Screens { west_to_east: Vec::new(), largest_radius_m: 0.0 };

    pub fn refresh(&mut self, objects: &[Object]) {
        let screen = |object: &Object| Some((object.position, object.kind.spec().screen_radius_m?));
        self.west_to_east.clear();
        self.west_to_east.extend(objects.iter().filter_map(screen));
        self.west_to_east.sort_unstable_by(|(one, _), (other, _)| one.x.total_cmp(&other.x));
        self.largest_radius_m = self.west_to_east.iter().map(|one| one.1).fold(0.0, f64::max);
    }

    /// Whether a line touches any of them.
    pub fn block(&self, from: DVec3, to: DVec3) -> bool {
        let west = from.x.min(to.x) - self.largest_radius_m;
        let east = from.x.max(to.x) + self.largest_radius_m;
        let first = self.west_to_east.partition_point(|(centre, _)| centre.x < west);
        let mut in_strip = self.west_to_east[first..].iter().take_while(|one| one.0.x <= east);
        let line = to - from;
        let inverse_square = 1.0 / line.length_squared().max(1.0);
        in_strip.any(|&(centre, radius_m)| {
            let share = ((centre - from).dot(line) * inverse_square).clamp(0.0, 1.0);
            (from + line * share).distance_squared(centre) < radius_m * radius_m
        })
    }
}
