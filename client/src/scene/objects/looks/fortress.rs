//! The flying fortress: a slate hull trimmed with brass, with a glazed nose, one vast wing and twin
//! fins. It fills the blocks in `assets/units/fortress.toml`. `engine` and `mounts` have the rest.

use std::f32::consts::TAU;

use glam::{Affine3A, Vec3};
use tallyho_synth::Source;

use super::{Lamp, Look};
use crate::scene::model::{Model, Paint};
use crate::scene::objects::model_parts::{
    BRASS, DARK, EMBERS, GUNMETAL, LAMP, TEAM_PAINT, WINDOWS,
};
use crate::scene::objects::ship_parts::{WHITE_LIGHT, navigation_lights};

const SLATE: Paint = Paint::new(Vec3::new(0.17, 0.2, 0.25), 0.45);
const PALE_SLATE: Paint = Paint::new(Vec3::new(0.22, 0.255, 0.31), 0.45);
const BELLY: Paint = Paint::new(Vec3::new(0.62, 0.6, 0.53), 0.35);

/// The hull's stations: a distance aft, half of the width and of the height, and the centre's height.
const STATIONS: [[f32; 4]; 21] = [
    [-62.5, 0.05, 0.05, -1.5],
    [-61.2, 2.8, 2.3, -1.4],
    [-58.0, 5.4, 4.3, -1.0],
    [-54.0, 7.3, 5.7, -0.5],
    [-49.0, 8.5, 6.6, -0.1],
    [-44.0, 9.0, 7.0, 0.0],
    [-35.0, 9.0, 7.0, 0.0],
    [-26.0, 9.0, 7.0, 0.0],
    [-16.0, 9.0, 7.0, 0.0],
    [-6.0, 9.0, 7.0, 0.0],
    [4.0, 9.0, 7.0, 0.0],
    [12.0, 9.0, 7.0, 0.0],
    [19.0, 9.0, 7.0, 0.0],
    [20.0, 9.0, 7.0, 0.0],
    [26.0, 9.0, 7.0, 0.0],
    [27.0, 9.0, 7.0, 0.0],
    [36.0, 9.0, 7.0, 0.0],
    [48.0, 7.6, 5.7, 0.7],
    [58.0, 5.0, 3.8, 1.6],
    [62.0, 2.8, 2.2, 2.0],
    [63.0, 0.05, 0.05, 2.0],
];
/// The right half of a station of unit size, from the flat spine that the mounts stand on to the keel.
const OUTLINE: [[f32; 2]; 8] = [
    [0.38, 1.0],
    [0.72, 0.86],
    [0.93, 0.55],
    [1.0, 0.05],
    [1.0, -0.1],
    [0.88, -0.6],
    [0.55, -0.9],
    [0.15, -1.0],
];
/// Shares of the chord, and of the greatest thickness at each.
const AEROFOIL: [[f32; 2]; 7] =
    [[0.0, 0.05], [0.04, 0.5], [0.15, 0.88], [0.35, 1.0], [0.6, 0.97], [0.8, 0.6], [1.0, 0.05]];
/// The distances of the wing's ribs from the centre line.
const RIBS_M: [f32; 16] =
    [8.0, 16.0, 23.0, 30.0, 37.0, 44.0, 51.0, 58.0, 65.0, 68.0, 71.0, 75.0, 80.0, 85.0, 87.2, 88.0];
/// The middle of the right wing's roundel.
const ROUNDEL: Vec3 = Vec3::new(44.0, 0.0, -3.0);
const ROUNDEL_RADIUS_M: f32 = 7.5;

pub const LOOK: Look = Look {
    model: Some(model),
    ruin: Some(ruin),
    flight_sound: Some(Source::Airship),
    lamps: Some(lamps),
    ..Look::SHIP
};

fn model() -> Model {
    let mut model = airframe(|_| true);
    for station in [2, 3] {
        model.closed_tube(&hull_section(STATIONS[station]), 0.2, BRASS);
    }
    // The flight deck, and the gallery under the belly.
    let glazed = |is_glass: bool, paint: Paint| if is_glass { WINDOWS } else { paint };
    model.ball(Vec3::new(0.0, 5.4, -49.5), Vec3::new(4.4, 2.7, 5.6), 8, |at| {
        glazed(at.y < 0.8 && at.z < 0.3, SLATE)
    });
    model.ball(Vec3::new(0.0, -5.8, -26.0), Vec3::new(5.0, 2.6, 17.0), 8, |at| {
        glazed(at.y > -0.7, GUNMETAL)
    });
    for side in [-1.0, 1.0] {
        for window in -10..=8i8 {
            let aft_m = 4.0 * f32::from(window) + 1.0;
            model.block(Vec3::new(side * 8.45, 3.1, aft_m), Vec3::new(0.25, 0.45, 0.8), LAMP);
        }
        for aft_m in [-30.0, 32.0] {
            let blister = Vec3::new(side * 8.2, -2.2, aft_m);
            model.ball(blister, Vec3::new(1.8, 1.6, 3.4), 5, |_| WINDOWS);
        }
    }
    model
}

/// Its skin has burnt through in patches, which show the ribs and the fire inside.
fn ruin() -> Model {
    let mut model =
        airframe(|at| (0.19 * at.x + 0.3 * at.y).sin() + (0.23 * at.z + 0.07 * at.x).cos() < 0.6);
    model.block(Vec3::Z * -4.0, Vec3::new(5.5, 4.0, 44.0), EMBERS);
    for &station in &STATIONS[3..18] {
        model.closed_tube(&hull_section(station), 0.35, DARK);
    }
    for aft_m in [-7.0, 2.0] {
        model.block(Vec3::Z * aft_m, Vec3::new(82.0, 0.8, 0.5), DARK);
    }
    for out_m in mirrored(&RIBS_M[..13]) {
        model.block(Vec3::new(out_m, 0.0, -2.5), Vec3::new(0.3, 0.8, 7.0), DARK);
    }
    model
}

/// The hull, the wing and the tail, with a plate wherever `has_skin` says so.
fn airframe(has_skin: impl Fn(Vec3) -> bool) -> Model {
    let mut model = Model::default();
    model.loft(&STATIONS.map(hull_section), |at, normal| {
        has_skin(at).then(|| hull_paint(at, normal))
    });
    let ribs = Vec::from_iter(mirrored(&RIBS_M).map(wing_section));
    model.loft(&ribs, |at, normal| has_skin(at).then(|| wing_paint(at, normal)));
    add_tail(&mut model);
    for side in [-1.0, 1.0] {
        // A pod under each wingtip's turret.
        model.ball(Vec3::new(side * 82.0, 0.0, -2.0), Vec3::new(4.2, 1.9, 10.5), 8, |_| GUNMETAL);
    }
    model
}

fn add_tail(model: &mut Model) {
    let tailplane = [-30.0, -22.0, 0.0, 22.0, 30.0].map(|out_m: f32| {
        let chord = [48.0 + 0.1 * out_m.abs(), 62.0 - 0.03 * out_m.abs()];
        aerofoil(Vec3::new(out_m, 2.0, 0.0), chord, Vec3::Y)
    });
    model.loft(&tailplane, |at, normal| Some(plating(at.x.abs() > 22.0, normal)));
    for side in [-1.0, 1.0] {
        let outline = [
            (-4.0, [55.5, 58.5]),
            (-2.0, [51.5, 61.0]),
            (2.0, [48.5, 62.5]),
            (7.0, [50.0, 63.0]),
            (8.0, [50.5, 63.0]),
            (12.0, [53.5, 62.5]),
            (14.0, [57.5, 61.0]),
            (14.3, [59.4, 59.6]),
        ];
        let fin = outline.map(|(up_m, chord): (f32, [f32; 2])| {
            let half_thickness_m = 0.06 * (chord[1] - chord[0]);
            aerofoil(Vec3::new(side * 29.5, up_m, 0.0), chord, Vec3::X * half_thickness_m)
        });
        model.loft(&fin, |at, _| {
            Some(match at.y {
                ..7.0 => SLATE,
                7.0..8.0 => BRASS,
                _ => TEAM_PAINT,
            })
        });
    }
}

/// From the left tip to the right one.
fn mirrored(outs_m: &[f32]) -> impl Iterator<Item = f32> {
    outs_m.iter().rev().map(|out_m| -out_m).chain(outs_m.iter().copied())
}

fn hull_section([aft_m, half_width_m, half_height_m, centre_m]: [f32; 4]) -> Vec<Vec3> {
    let point = |[x, y]: [f32; 2], side: f32| {
        Vec3::new(side * x * half_width_m, centre_m + y * half_height_m, aft_m)
    };
    let right = OUTLINE.into_iter().map(|at| point(at, 1.0));
    right.chain(OUTLINE.into_iter().rev().map(|at| point(at, -1.0))).collect()
}

fn hull_paint(at: Vec3, normal: Vec3) -> Paint {
    match at.z {
        ..-54.0 | 58.0.. => WINDOWS,
        -54.0..-49.0 | 20.0..26.0 => TEAM_PAINT,
        19.0..20.0 | 26.0..27.0 => BRASS,
        _ if normal.y.abs() < 0.06 => BRASS,
        _ if normal.y > 0.97 => GUNMETAL,
        _ if normal.y < 0.0 => BELLY,
        _ => SLATE,
    }
}

/// The distances aft of the wing's leading and trailing edges.
fn wing_chord(out_m: f32) -> [f32; 2] {
    let taper = (out_m / 88.0).powi(2);
    let into_tip = ((out_m.abs() - 78.0) / 10.0).max(0.0);
    let half_chord_m = (14.0 - 4.5 * taper) * (1.0 - 0.99 * into_tip * into_tip).sqrt();
    [-2.0 - half_chord_m, -2.0 + half_chord_m]
}

fn wing_section(out_m: f32) -> Vec<Vec3> {
    let chord = wing_chord(out_m);
    let half_thickness_m = (0.11 * (chord[1] - chord[0])).min(1.5);
    aerofoil(Vec3::X * out_m, chord, Vec3::Y * half_thickness_m)
}

fn wing_paint(at: Vec3, normal: Vec3) -> Paint {
    let out_m = at.x.abs();
    let [leading_m, trailing_m] = wing_chord(out_m);
    let aft = (at.z - leading_m) / (trailing_m - leading_m);
    let is_odd_bay = RIBS_M.partition_point(|&rib_m| rib_m < out_m) % 2 == 1;
    let paint = match out_m {
        65.0..68.0 | 71.0.. => TEAM_PAINT,
        _ if aft < 0.04 => BRASS,
        _ if aft > 0.8 => GUNMETAL,
        _ if is_odd_bay && normal.y > 0.0 => PALE_SLATE,
        _ => plating(false, normal),
    };
    let from_above = Affine3A::from_scale(Vec3::splat(1.0 / ROUNDEL_RADIUS_M))
        * Affine3A::from_rotation_x(TAU / 4.0);
    let centre = ROUNDEL.with_x(ROUNDEL.x.copysign(at.x));
    Paint { roundel: Some(from_above * Affine3A::from_translation(-centre)), ..paint }
}

fn plating(is_marked: bool, normal: Vec3) -> Paint {
    if is_marked {
        TEAM_PAINT
    } else if normal.y < -0.3 {
        BELLY
    } else {
        SLATE
    }
}

/// A section between two distances aft of `origin`, whose skins are up to `half_thickness` from it.
fn aerofoil(origin: Vec3, [leading_m, trailing_m]: [f32; 2], half_thickness: Vec3) -> Vec<Vec3> {
    let point = |[aft, thickness]: [f32; 2], side: f32| {
        let aft_m = leading_m + (trailing_m - leading_m) * aft;
        origin + Vec3::Z * aft_m + half_thickness * thickness * side
    };
    let upper = AEROFOIL.into_iter().map(|at| point(at, 1.0));
    upper.chain(AEROFOIL.into_iter().rev().map(|at| point(at, -1.0))).collect()
}

fn lamps() -> Vec<Lamp> {
    let nose = Vec3::new(0.0, -1.5, -63.0);
    let mut lamps = navigation_lights(Vec3::Z * -2.0, 88.5, nose, Vec3::new(0.0, 2.0, 63.5));
    let fin_tops = [-29.5, 29.5].map(|out_m| Vec3::new(out_m, 14.8, 59.5));
    lamps.extend(fin_tops.map(|at| Lamp { at, light: WHITE_LIGHT }));
    lamps
}

#[cfg(test)]
mod tests {
    use tallyho_sim::units::UnitKind;

    use super::*;

    #[test]
    fn the_model_reaches_every_side_of_the_solid_shape() {
        let model = model();
        for block in &UnitKind::Fortress.spec().vehicles[0].blocks {
            let points = model.vertices.iter().map(|vertex| Vec3::from(vertex.position).as_dvec3());
            let inside = Vec::from_iter(points.filter(|&point| block.distance_m(point) < 0.6));
            let from = inside.iter().fold(block.to, |least, &point| least.min(point));
            let to = inside.iter().fold(block.from, |most, &point| most.max(point));
            assert!(
                from.abs_diff_eq(block.from, 1.0) && to.abs_diff_eq(block.to, 1.0),
                "{from} {to}"
            );
        }
    }
}
