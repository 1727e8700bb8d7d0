//! A railway trestle over a gorge: braced iron towers under a truss, with a gate between each two.

use glam::{DVec2, DVec3};

use crate::terrain::places::gaps::Gap;
use crate::terrain::places::survey::Survey;
use crate::terrain::places::{Lamp, Material, Place, Way, WayKind};
use crate::world::LandmarkKind;

const SPAN_M: f64 = 85.0;
const TRUSS_M: f64 = 8.0;
/// A tower is braced in panels of about this height, and its legs splay by this much a metre.
const PANEL_M: f64 = 38.0;
const SPLAY: f64 = 0.13;
/// A span with less room than this beneath it is no gate.
const MIN_HEADROOM_M: f64 = 25.0;

pub(super) fn design(survey: &mut Survey) -> Option<Place> {
    let gap = Gap::find_gorge(survey, 12, 50.0, 600.0)?;
    let spans = (gap.length_m() / SPAN_M).round().max(2.0) as u32;
    let joints =
        Vec::from_iter((0..=spans).map(|joint| gap.at(f64::from(joint) / f64::from(spans))));
    let mut trestle = Place::new(Some(LandmarkKind::Trestle), survey.ground(gap.at(0.5)));
    for pair in joints.windows(2) {
        let ends = [pair[0], pair[1]];
        truss(ends, &mut trestle);
        let floors = [0.2, 0.5, 0.8].map(|share| survey.ground(ends[0].lerp(ends[1], share)).y);
        let floor_m = floors.into_iter().fold(f64::MIN, f64::max);
        let lintel_m = ends[0].y.min(ends[1].y) - TRUSS_M - 2.0;
        if lintel_m - floor_m > MIN_HEADROOM_M {
            trestle.gate(ends, floor_m, lintel_m);
        }
    }
    for &joint in &joints[1..joints.len() - 1] {
        tower(joint - DVec3::Y * 2.0, gap.along(), survey, &mut trestle);
        trestle.lamp(Lamp::Street, joint + DVec3::Y * 3.0);
    }
    trestle.ways.push(Way::on_deck(WayKind::Rail, joints));
    Some(trestle)
}

/// The deck of one span, and the zigzag of girders beneath it.
fn truss([from, to]: [DVec3; 2], trestle: &mut Place) {
    const BAYS: u8 = 6;
    trestle.slab([from, to].map(|end| end - DVec3::Y), DVec2::new(5.0, 1.0), Material::Timber);
    let node = |index: u8| {
        let depth_m = if index % 2 == 1 { TRUSS_M } else { 1.5 };
        from.lerp(to, f64::from(index) / f64::from(BAYS)) - DVec3::Y * depth_m
    };
    let girder = DVec2::new(3.0, 0.6);
    trestle.slab([node(1), node(BAYS - 1)], girder, Material::Iron);
    for bay in 0..BAYS {
        trestle.slab([node(bay), node(bay + 1)], girder, Material::Iron);
    }
}

/// Two splayed legs, braced across the line of the track.
fn tower(top: DVec3, along: DVec3, survey: &Survey, trestle: &mut Place) {
    let across = along.cross(DVec3::Y);
    let height_m = top.y - survey.ground(top).y;
    if height_m < 4.0 {
        return;
    }
    let leg =
        |side: f64, down_m: f64| top + across * side * (3.5 + SPLAY * down_m) - DVec3::Y * down_m;
    for side in [-1.0, 1.0] {
        let down_m = (top.y - survey.ground(leg(side, height_m)).y).max(2.0) + 6.0;
        trestle.slab([leg(side, 0.0), leg(side, down_m)], DVec2::new(3.0, 1.3), Material::Iron);
        trestle.block(
            leg(side, down_m + 4.0),
            along,
            DVec2::new(6.0, 4.5),
            14.0,
            Material::Masonry,
        );
    }
    let panels = (height_m / PANEL_M).ceil() as u32;
    for panel in 0..panels {
        let [upper_m, lower_m] =
            [panel, panel + 1].map(|at| height_m * f64::from(at) / f64::from(panels));
        trestle.beam([leg(-1.0, upper_m), leg(1.0, lower_m)], 1.3, Material::Iron);
        trestle.beam([leg(1.0, upper_m), leg(-1.0, lower_m)], 1.3, Material::Iron);
        trestle.beam([leg(-1.0, lower_m), leg(1.0, lower_m)], 1.5, Material::Iron);
    }
}
