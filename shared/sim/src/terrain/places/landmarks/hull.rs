//! The wreck of a great spacecraft, half buried. It is open at both ends, and can be flown through.

use std::f64::consts::TAU;

use glam::{DVec2, DVec3};

use crate::maths::{cos, sin};
use crate::terrain::places::survey::Survey;
use crate::terrain::places::{Lamp, Material, Place, Solid};
use crate::world::LandmarkKind;

/// The hull is a tube of this many flat sides, cut into this many bays.
const SIDES: u32 = 10;
const BAYS: u32 = 6;
const BAY_M: f64 = 38.0;
const RADIUS_M: f64 = 44.0;
/// The height of its axis above the ground.
const AXIS_M: f64 = 20.0;

pub(super) fn design(survey: &mut Survey) -> Option<Place> {
    let along = survey.random_heading();
    let half_length_m = BAY_M * f64::from(BAYS) / 2.0;
    // The ground must be level through it, and for a way beyond each end.
    let suits = |survey: &Survey, land: DVec3| {
        let is_level = |halves: &f64| {
            let rise_m = survey.ground(land + along * halves * half_length_m).y - land.y;
            (-25.0..10.0).contains(&rise_m)
        };
        survey.depth_m(land) < 8.0 && [-1.0, 1.0, -0.5, 0.5, -2.2, 2.2].iter().all(is_level)
    };
    let site = survey.find_land(40, 260.0, suits)?;
    let middle = survey.ground(site) + DVec3::Y * AXIS_M;
    let across = along.cross(DVec3::Y);
    let roll = survey.random.between(0.1, 0.5);
    let outwards = |side: f64| {
        let angle = roll + TAU * side / f64::from(SIDES);
        DVec3::Y * cos(angle) + across * sin(angle)
    };
    let frame = |bay: u32| middle + along * (BAY_M * f64::from(bay) - half_length_m);

    let mut hull = Place::new(Some(LandmarkKind::Hull), survey.ground(site));
    for (bay, side) in (0..BAYS).flat_map(|bay| (0..SIDES).map(move |side| (bay, side))) {
        let out = outwards(side.into());
        let plate = |ends: [DVec3; 2], half_thickness_m: f64, material: Material| Solid {
            ends: ends.map(|end| end + out * RADIUS_M),
            across: out.cross(along),
            half_sizes: [DVec2::new(0.33 * RADIUS_M + 0.3 * half_thickness_m, half_thickness_m); 2],
            is_round: false,
            material,
        };
        hull.add(plate([frame(bay) - along * 2.0, frame(bay) + along * 2.0], 3.0, Material::Iron));
        // The plating is torn away towards the front, down to the bare frames.
        if !survey.random.chance(0.75 - 0.17 * f64::from(bay)) {
            let paint = if bay == BAYS - 2 { Material::Roof } else { Material::Metal };
            hull.add(plate([frame(bay), frame(bay + 1)], 1.0, paint));
        }
    }
    for out in [0.0, 2.0, -2.5].map(outwards) {
        let root = frame(BAYS - 1) + out * RADIUS_M;
        hull.add(Solid {
            ends: [root, root + out * 46.0],
            across: along,
            half_sizes: [DVec2::new(34.0, 2.5), DVec2::new(11.0, 1.0)],
            is_round: false,
            material: Material::WhitePaint,
        });
        hull.lamp(Lamp::Warning, root + out * 47.0);
    }
    let half_opening = across * 0.85 * RADIUS_M;
    hull.gate(
        [middle - half_opening, middle + half_opening],
        middle.y - AXIS_M,
        middle.y + 0.8 * RADIUS_M,
    );
    Some(hull)
}
