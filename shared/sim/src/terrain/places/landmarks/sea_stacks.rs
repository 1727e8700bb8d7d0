//! A row of rock pillars in the shallows, with a gate between each two.

use glam::DVec3;

use crate::terrain::places::survey::Survey;
use crate::terrain::places::{Material, Place};
use crate::world::LandmarkKind;

const SPACING_M: f64 = 92.0;
/// Each tier's share of the height, and its radius at the top as a share of the radius at the sea.
const TIERS: [(f64, f64); 4] = [(0.22, 0.72), (0.4, 0.66), (0.3, 0.7), (0.08, 0.42)];

pub(super) fn design(survey: &mut Survey) -> Option<Place> {
    let site =
        survey.find_land(40, 220.0, |survey, land| (2.0..45.0).contains(&survey.depth_m(land)))?;
    let along = survey.uphill(site).cross(DVec3::Y).normalize_or(DVec3::X);
    let mut stacks = Place::new(Some(LandmarkKind::SeaStacks), survey.ground(site));
    let mut last: Option<(DVec3, f64)> = None;
    for index in -2..=2_i8 {
        let aside = along.cross(DVec3::Y) * survey.random.between(-22.0, 22.0);
        let foot = survey.ground(site + along * SPACING_M * f64::from(index) + aside);
        let height_m = survey.random.between(60.0, 110.0) - 14.0 * f64::from(index.abs());
        pillar(foot, height_m, survey, &mut stacks);
        if let Some((last_foot, last_height_m)) = last.replace((foot, height_m)) {
            let floor_m = foot.y.max(last_foot.y);
            stacks.gate([last_foot, foot], floor_m, floor_m + height_m.min(last_height_m));
        }
    }
    Some(stacks)
}

fn pillar(foot: DVec3, height_m: f64, survey: &mut Survey, stacks: &mut Place) {
    let sea_radius_m = 13.0 + 0.1 * height_m;
    let mut base = foot - DVec3::Y * 6.0;
    let mut base_radius_m = 1.1 * sea_radius_m;
    for (share, width) in TIERS {
        let lean = survey.random_heading() * 0.07;
        let top = base + (DVec3::Y + lean) * share * (height_m + 6.0);
        let radius_m = sea_radius_m * width * survey.random.between(0.88, 1.12);
        stacks.tube([base - DVec3::Y * 2.0, top], [base_radius_m, radius_m], Material::Rock);
        base = top;
        base_radius_m = radius_m * survey.random.between(0.9, 1.1);
    }
}
