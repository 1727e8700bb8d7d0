//! A cable car from a valley to a peak: two stations, and cables over a line of pylons.

use glam::{DVec2, DVec3};

use crate::maths::flat;
use crate::terrain::places::survey::Survey;
use crate::terrain::places::{Fitting, Lamp, Material, Place};
use crate::world::LandmarkKind;

const SPANS: u32 = 4;
const PYLON_M: f64 = 58.0;
const MIN_RISE_M: f64 = 200.0;
/// The cables clear the land between pylons by at least this much, and hang this far apart.
const MIN_CLEARANCE_M: f64 = 16.0;
const HALF_GAUGE_M: f64 = 6.0;
/// A span is cut into this many pieces, so that bots give a wide berth only to where it is.
const PIECES: u32 = 4;

pub(super) fn design(survey: &mut Survey) -> Option<Place> {
    let summit = survey.find_hilltop(6, 200.0)?;
    let line = (0..10).find_map(|_| {
        let length_m = survey.random.between(650.0, 1000.0);
        let heading = survey.random_heading();
        supports(survey.land(summit + heading * length_m), summit, survey)
    })?;
    let along = flat(summit - line[0]).normalize();
    let across = along.cross(DVec3::Y);

    let mut cable_car = Place::new(Some(LandmarkKind::CableCar), survey.land(line[line.len() / 2]));
    for (index, &top) in line.iter().enumerate() {
        let foot = survey.land(top) - DVec3::Y * 14.0;
        if index == 0 || index == line.len() - 1 {
            let size = DVec2::new(13.0, 10.0);
            cable_car.block(foot, along, size, top.y + 3.0 - foot.y, Material::Wall);
            cable_car.taper(
                top + DVec3::Y * 3.0,
                along,
                [size + 2.0, size.with_y(0.0)],
                6.0,
                Material::RedPaint,
            );
        } else {
            cable_car.taper(
                foot,
                along,
                [4.5, 1.2].map(DVec2::splat),
                top.y - foot.y,
                Material::Metal,
            );
            let arm = across * (HALF_GAUGE_M + 2.0);
            cable_car.beam([top - arm, top + arm], 2.4, Material::RedPaint);
        }
        cable_car.lamp(Lamp::Warning, top + DVec3::Y * 10.0);
    }
    for side in [-1.0, 1.0] {
        let cable = Vec::from_iter(line.iter().map(|top| top + across * side * HALF_GAUGE_M));
        for (pair, piece) in
            cable.windows(2).flat_map(|pair| (0..PIECES).map(move |piece| (pair, piece)))
        {
            let ends = [piece, piece + 1]
                .map(|at| pair[0].lerp(pair[1], f64::from(at) / f64::from(PIECES)));
            cable_car.beam(ends, 0.7, Material::Iron);
        }
        let run = if side > 0.0 { cable } else { cable.into_iter().rev().collect() };
        cable_car.fittings.push(Fitting::Cabins(run));
    }
    Some(cable_car)
}

/// The points that hold up the cables, from the valley to the summit, if the land allows a line.
fn supports(valley: DVec3, summit: DVec3, survey: &Survey) -> Option<Vec<DVec3>> {
    if summit.y - valley.y < MIN_RISE_M || survey.depth_m(valley) > -2.0 || !survey.is_free(valley)
    {
        return None;
    }
    let line = Vec::from_iter((0..=SPANS).map(|index| {
        let height_m = if index % SPANS == 0 { 20.0 } else { PYLON_M };
        survey.ground(valley.lerp(summit, f64::from(index) / f64::from(SPANS)))
            + DVec3::Y * height_m
    }));
    let mut points =
        line.windows(2).flat_map(|pair| [0.25, 0.5, 0.75].map(|at| pair[0].lerp(pair[1], at)));
    points.all(|point| point.y - survey.land(point).y > MIN_CLEARANCE_M).then_some(line)
}
