//! A banded lighthouse on a rock at the water's edge, with its keeper's house.

use glam::{DVec2, DVec3};

use crate::maths::lerp;
use crate::terrain::places::survey::Survey;
use crate::terrain::places::{Lamp, Material, Place};
use crate::world::LandmarkKind;

const BANDS: u8 = 5;
const BAND_M: f64 = 9.0;

pub(super) fn design(survey: &mut Survey) -> Option<Place> {
    let site = survey.find_land(50, 80.0, is_on_a_point)?;
    let ground = survey.ground(site);
    let mut lighthouse = Place::new(Some(LandmarkKind::Lighthouse), ground);
    lighthouse.column(ground - DVec3::Y * 8.0, [30.0, 20.0], 15.0, Material::Rock);
    let base = ground + DVec3::Y * 7.0;
    let radius_m = |band: u8| lerp(7.5, 4.4, f64::from(band) / f64::from(BANDS));
    for band in 0..BANDS {
        let paint = if band % 2 == 0 { Material::WhitePaint } else { Material::RedPaint };
        let foot = base + DVec3::Y * BAND_M * f64::from(band);
        lighthouse.column(foot, [radius_m(band), radius_m(band + 1)], BAND_M, paint);
    }
    let gallery = base + DVec3::Y * BAND_M * f64::from(BANDS);
    lighthouse.column(gallery, [5.0, 6.6], 1.6, Material::Iron);
    lighthouse.column(gallery + DVec3::Y * 1.6, [3.4; 2], 5.0, Material::Lantern);
    lighthouse.column(gallery + DVec3::Y * 6.6, [4.6, 0.3], 4.5, Material::RedPaint);
    lighthouse.lamp(Lamp::Beam, gallery + DVec3::Y * 4.0);

    let along = survey.random_heading();
    let house = base + along * 12.0;
    let size = DVec2::new(6.0, 4.5);
    lighthouse.block(house, along, size, 4.6, Material::Wall);
    lighthouse.taper(
        house + DVec3::Y * 4.6,
        along,
        [size + 0.5, size.with_y(0.0)],
        4.0,
        Material::Roof,
    );
    Some(lighthouse)
}

/// At the shore, with water on most sides.
fn is_on_a_point(survey: &Survey, land: DVec3) -> bool {
    let is_wet = |way: &&DVec3| survey.depth_m(survey.land(land + **way * 140.0)) > 0.0;
    survey.depth_m(land).abs() < 3.0
        && [DVec3::X, DVec3::Z, DVec3::NEG_X, DVec3::NEG_Z].iter().filter(is_wet).count() >= 2
}
