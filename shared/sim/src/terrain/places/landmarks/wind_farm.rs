//! A row of wind turbines, on open ground or in the shallows. Their towers are solid.

use glam::{DVec2, DVec3};

use crate::terrain::places::survey::Survey;
use crate::terrain::places::{Fitting, Lamp, Material, Place};
use crate::world::LandmarkKind;

const SPACING_M: f64 = 125.0;
const TOWER_M: f64 = 72.0;
const BLADE_M: f64 = 36.0;
const MIN_TURBINES: usize = 3;

pub(super) fn design(survey: &mut Survey) -> Option<Place> {
    let site = survey.find_land(12, 360.0, suits)?;
    let along = survey.uphill(site).cross(DVec3::Y).normalize_or(survey.random_heading());
    let facing = along.cross(DVec3::Y);
    let row = (-3..=3).map(|index| survey.land(site + along * SPACING_M * f64::from(index)));
    let feet = Vec::from_iter(row.filter(|&land| survey.is_free(land) && suits(survey, land)));
    if feet.len() < MIN_TURBINES {
        return None;
    }
    let mut farm = Place::new(Some(LandmarkKind::WindFarm), survey.ground(site));
    for foot in feet.into_iter().map(|land| survey.ground(land)) {
        let top = foot + DVec3::Y * TOWER_M;
        farm.tube([foot - DVec3::Y * 5.0, top], [3.0, 1.6], Material::WhitePaint);
        farm.slab(
            [top - facing * 6.0, top + facing * 4.0],
            DVec2::splat(2.1),
            Material::WhitePaint,
        );
        farm.fittings.push(Fitting::Rotor { hub: top + facing * 5.0, facing, radius_m: BLADE_M });
        farm.lamp(Lamp::Warning, top + DVec3::Y * 3.0);
    }
    Some(farm)
}

fn suits(survey: &Survey, land: DVec3) -> bool {
    survey.depth_m(land) < 25.0 && survey.uphill(land).length() < 0.45
}
