//! A village's harbour: a quay with sheds and a gantry crane, jetties with boats, and a mole.

use std::f64::consts::TAU;

use glam::{DVec2, DVec3};

use crate::maths::{direction, flat};
use crate::terrain::places::survey::Survey;
use crate::terrain::places::{Lamp, Material, Place, Solid};
use crate::world::LandmarkKind;

/// The shore is looked for in this many directions from a village, and within this distance.
const DIRECTIONS: u8 = 10;
const REACH_M: u32 = 480;
/// The water must reach this far out, and this far to each side.
const BASIN_M: DVec2 = DVec2::new(70.0, 150.0);
const QUAY_HEIGHT_M: f64 = 3.0;

pub(super) fn design(survey: &mut Survey) -> Option<Place> {
    let villages = survey.places.iter().filter(|place| place.landmark.is_none());
    let shores = villages.flat_map(|village| {
        let headings = (0..DIRECTIONS)
            .map(|index| direction(TAU * f64::from(index) / f64::from(DIRECTIONS), 0.0));
        headings.filter_map(|heading| find_basin(village.centre, heading, survey))
    });
    let (_, shore, out) = shores.min_by(|a, b| a.0.total_cmp(&b.0))?;
    let along = out.cross(DVec3::Y);
    let at = |x: f64, y: f64, z: f64| shore + along * x + DVec3::Y * y + out * z;

    let mut harbour = Place::new(Some(LandmarkKind::Harbour), shore);
    let mut quay = |x: f64, z: f64, half_size: [f64; 2], material: Material| {
        harbour.block(at(x, -4.0, z), along, half_size.into(), 4.0 + QUAY_HEIGHT_M, material);
    };
    quay(0.0, 0.0, [75.0, 24.0], Material::Concrete);
    quay(-68.0, 85.0, [6.0, 62.0], Material::Masonry);
    quay(-32.0, 141.0, [30.0, 6.0], Material::Masonry);
    quay(60.0, 74.0, [9.0, 50.0], Material::Concrete);
    quay(-25.0, 54.0, [3.0, 30.0], Material::Timber);
    quay(15.0, 54.0, [3.0, 30.0], Material::Timber);
    harbour.column(at(-8.0, QUAY_HEIGHT_M, 141.0), [3.0, 2.0], 13.0, Material::RedPaint);
    harbour.lamp(Lamp::Warning, at(-8.0, 17.0, 141.0));
    for x in [-52.0, -16.0] {
        let shed = DVec2::new(15.0, 9.0);
        harbour.block(at(x, QUAY_HEIGHT_M, -8.0), along, shed, 8.0, Material::Wall);
        harbour.taper(
            at(x, 11.0, -8.0),
            along,
            [shed + 1.0, shed.with_y(0.0)],
            5.0,
            Material::Iron,
        );
        harbour.lamp(Lamp::Street, at(x, 9.0, 20.0));
    }
    for (x, z) in [(-35.0, 45.0), (-15.0, 66.0), (5.0, 42.0), (25.0, 68.0), (-54.0, 105.0)] {
        let paints = [Material::RedPaint, Material::WhitePaint, Material::YellowPaint];
        boat(at(x, 0.0, z), out, paints[survey.random.index(paints.len())], &mut harbour);
    }
    gantry(at(60.0, QUAY_HEIGHT_M, 88.0), out, &mut harbour);
    Some(harbour)
}

/// The distance to the shore in a direction, the place there, and the direction of the open water.
fn find_basin(village: DVec3, heading: DVec3, survey: &Survey) -> Option<(f64, DVec3, DVec3)> {
    let mut points =
        (40..REACH_M).step_by(40).map(|metres| survey.land(village + heading * f64::from(metres)));
    let shore = flat(points.find(|&land| survey.depth_m(land) > 0.0)?);
    let is_wet = |side: f64| {
        let at = shore + heading * BASIN_M.y + heading.cross(DVec3::Y) * side * BASIN_M.x;
        survey.depth_m(survey.land(at)) > 0.3 && survey.is_free(at)
    };
    [0.0, -1.0, 1.0].into_iter().all(is_wet).then(|| (shore.distance(village), shore, heading))
}

fn boat(at: DVec3, ahead: DVec3, paint: Material, harbour: &mut Place) {
    let middle = at + DVec3::Y * 0.6;
    let beam = DVec2::new(2.8, 1.6);
    harbour.slab([middle - ahead * 8.0, middle + ahead * 4.0], beam, paint);
    harbour.add(Solid {
        ends: [middle + ahead * 4.0, middle + ahead * 10.0],
        across: ahead.cross(DVec3::Y),
        half_sizes: [beam, beam.with_x(0.0)],
        is_round: false,
        material: paint,
    });
    harbour.block(middle - ahead * 3.0, ahead, DVec2::new(2.5, 1.9), 4.6, Material::WhitePaint);
}

/// A portal crane, wide enough to fly through.
fn gantry(base: DVec3, along: DVec3, harbour: &mut Place) {
    const HEIGHT_M: f64 = 40.0;
    let legs = [-27.0, 27.0].map(|x| base + along * x);
    for leg in legs {
        let sizes = [DVec2::new(1.8, 7.0), DVec2::new(1.8, 2.2)];
        harbour.taper(leg, along, sizes, HEIGHT_M, Material::YellowPaint);
    }
    let top = base + DVec3::Y * (HEIGHT_M + 2.0);
    harbour.slab(
        [top - along * 36.0, top + along * 36.0],
        DVec2::new(3.0, 2.4),
        Material::YellowPaint,
    );
    harbour.block(top + along * 12.0, along, DVec2::new(4.0, 3.6), 6.0, Material::WhitePaint);
    harbour.lamp(Lamp::Warning, top + DVec3::Y * 7.0 + along * 12.0);
    harbour.gate(legs, base.y, base.y + HEIGHT_M);
}
