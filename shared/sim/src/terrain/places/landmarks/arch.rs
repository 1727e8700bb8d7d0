//! A natural arch of rock, on low ground or in the shallows.

use std::f64::consts::PI;

use glam::DVec3;

use crate::maths::{cos, lerp, sin};
use crate::terrain::places::survey::Survey;
use crate::terrain::places::{Material, Place};
use crate::world::LandmarkKind;

const SECTIONS: usize = 10;
/// It is built no higher than this share of the world's height.
const LOWLAND: f64 = 0.3;

pub(super) fn design(survey: &mut Survey) -> Option<Place> {
    let lowland_m = LOWLAND * survey.field.landscape().highest_m();
    let suits = |survey: &Survey, land: DVec3| {
        let is_open = |way: &DVec3| (survey.ground(land + *way * 150.0).y - land.y).abs() < 25.0;
        survey.depth_m(land) < 6.0
            && land.y < lowland_m.max(20.0)
            && [DVec3::X, DVec3::Z, DVec3::NEG_X, DVec3::NEG_Z].iter().all(is_open)
    };
    let site = survey.find_land(24, 160.0, suits)?;
    let floor = survey.ground(site);
    let across = survey.random_heading();
    let half_span_m = survey.random.between(62.0, 82.0);
    let height_m = survey.random.between(72.0, 98.0);
    let lean = across.cross(DVec3::Y) * survey.random.between(-0.12, 0.12);

    // The middle of the rock and its radius, at each joint from one foot to the other.
    let joints: [(DVec3, f64); SECTIONS + 1] = std::array::from_fn(|joint| {
        let angle = PI * joint as f64 / SECTIONS as f64;
        let rise = (DVec3::Y + lean) * height_m * sin(angle) * survey.random.between(0.95, 1.05);
        let radius_m = lerp(25.0, 11.0, sin(angle)) * survey.random.between(0.88, 1.12);
        (floor + across * half_span_m * cos(angle) + rise, radius_m)
    });
    let mut arch = Place::new(Some(LandmarkKind::Arch), floor);
    for pair in joints.windows(2) {
        let [(from, from_m), (to, to_m)] = [pair[0], pair[1]];
        // The sections overlap, which fills the wedges between their square ends.
        let overlap = (to - from).normalize() * 0.22 * from_m.max(to_m);
        arch.tube([from - overlap, to + overlap], [from_m, to_m], Material::Rock);
    }
    for (foot, radius_m) in [joints[0], joints[SECTIONS]] {
        let base = foot.with_y(survey.land(foot).y.min(foot.y) - 14.0);
        arch.tube([base, foot + DVec3::Y * 9.0], [1.5 * radius_m, radius_m], Material::Rock);
    }
    let sides = [-1.0, 1.0].map(|side| floor + across * side * (half_span_m - 18.0));
    arch.gate(sides, floor.y, floor.y + height_m - 14.0);
    Some(arch)
}
