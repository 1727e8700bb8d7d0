//! Lofts an aircraft's round bodies: the fuselage, nacelles and canopy, and the fittings on them.

use glam::{Vec3, Vec4};
use tallyho_sim::aircraft::AircraftType;
use tallyho_sim::aircraft::shape::{Livery, Ring, Shape};

use super::cockpit;
use crate::scene::model::{Model, Paint, ring};

pub const DARK_METAL: Paint = Paint::new(Vec3::splat(0.025), 0.3);

#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    Low,
    High,
}

pub fn fuselage(shape: &Shape, livery: &Livery, detail: Detail) -> Model {
    let mut model = Model::default();
    model.loft(&sections(&shape.fuselage, detail), |at, normal| {
        Some(fuselage_paint(shape, livery, at, normal))
    });
    model
}

/// The fuselage with a hole over the cockpit, for the view from inside.
pub fn cutaway_fuselage(shape: &Shape, livery: &Livery) -> Model {
    let opening = shape.eye_m.z + cockpit::PANEL_Z - 0.3..shape.eye_m.z + cockpit::BULKHEAD_Z;
    let mut model = Model::default();
    model.loft(&sections(&shape.fuselage, Detail::High), |at, normal| {
        let is_hole = opening.contains(&at.z) && normal.y > 0.0;
        (!is_hole).then(|| fuselage_paint(shape, livery, at, normal))
    });
    model
}

fn fuselage_paint(shape: &Shape, livery: &Livery, at: Vec3, normal: Vec3) -> Paint {
    let nose = shape.fuselage[0].z_m;
    let tail = shape.fuselage[shape.fuselage.len() - 1].z_m;
    let aft = (at.z - nose) / (tail - nose);
    if aft < 0.15 || (0.7..0.8).contains(&aft) {
        Paint::ACCENT
    } else if at.z < shape.eye_m.z && normal.y > 0.9 {
        // A dark cowling keeps the sun's glare out of the pilot's eyes.
        Paint::new(livery.pattern.linear() * 0.2, 0.1)
    } else if normal.y < -0.35 {
        Paint::new(livery.belly.linear(), 0.4)
    } else if normal.y > 0.7 {
        Paint::new(livery.pattern.linear(), 0.45)
    } else {
        Paint::new(livery.top.linear(), 0.5)
    }
}

pub fn nacelle(rings: &[Ring], livery: &Livery, detail: Detail) -> Model {
    let front = rings[0].z_m;
    let mut model = Model::default();
    model.loft(&sections(rings, detail), |at, normal| {
        Some(if at.z < front + 0.5 {
            Paint::ACCENT
        } else if normal.y < -0.35 {
            Paint::new(livery.belly.linear(), 0.4)
        } else {
            Paint::new(livery.pattern.linear(), 0.5)
        })
    });
    model
}

pub fn canopy(shape: &Shape, livery: &Livery, detail: Detail) -> Model {
    let rings = sections(&shape.canopy, detail);
    let mut model = Model::default();
    model.loft(&rings, |_, _| Some(Paint::new(livery.glass.linear(), 1.0)));
    if detail == Detail::High {
        let frame = Paint::new(livery.pattern.linear() * 0.6, 0.4);
        for hoop in rings.iter().skip(2).step_by(4).take(2) {
            model.tube(&hoop[..hoop.len() / 2], 0.025, frame);
        }
    }
    model
}

/// Gun barrels, exhaust pipes and nozzles.
pub fn fittings(aircraft: &AircraftType) -> Model {
    let mut model = Model::default();
    for muzzle in aircraft.guns.muzzles_m.iter().map(|muzzle| muzzle.as_vec3()) {
        model.tube(&[muzzle - Vec3::Z * 0.45, muzzle + Vec3::Z * 0.5], 0.05, DARK_METAL);
    }
    for &exhaust in &aircraft.shape.exhausts_m {
        model.ball(exhaust - Vec3::Z * 0.3, Vec3::new(0.07, 0.08, 0.5), 4, |_| DARK_METAL);
    }
    for nozzle in &aircraft.shape.nozzles {
        let section = |aft: f32, scale: f32| {
            ring(
                nozzle.mouth_m + Vec3::Z * aft * nozzle.radius_m,
                [Vec3::X, Vec3::Y].map(|axis| axis * scale * nozzle.radius_m),
                14,
            )
        };
        model.loft(
            &[section(-1.2, 1.12), section(-0.3, 1.15), section(0.25, 1.0), section(0.26, 0.75)],
            |_, _| Some(DARK_METAL),
        );
        model.face(&section(0.25, 0.8), Vec3::Z, Paint::luminous(nozzle.flame.linear()));
    }
    model
}

/// The cross-sections to loft. High detail adds one between each two rings of the data file.
fn sections(rings: &[Ring], detail: Detail) -> Vec<Vec<Vec3>> {
    // Half of the width, half of the height, and the centre's y and z.
    let ellipse = |index: usize| {
        let Ring { z_m, y_m, width_m, height_m } = rings[index.min(rings.len() - 1)];
        Vec4::new(width_m / 2.0, height_m / 2.0, y_m, z_m)
    };
    // The size follows a Catmull-Rom spline, limited so that it cannot pinch. The centre is linear.
    let midway_after = |index: usize| {
        let inner = ellipse(index) + ellipse(index + 1);
        let outer = ellipse(index.saturating_sub(1)) + ellipse(index + 2);
        (inner * 9.0 / 16.0 - outer / 16.0)
            .max(inner * 0.4)
            .with_z(inner.z / 2.0)
            .with_w(inner.w / 2.0)
    };
    let points = if detail == Detail::High { 18 } else { 6 };
    let section = |ellipse: Vec4| {
        let centre = Vec3::new(0.0, ellipse.z, ellipse.w);
        ring(centre, [Vec3::X * ellipse.x, Vec3::Y * ellipse.y], points)
    };
    let mut sections = Vec::new();
    for index in 0..rings.len() {
        sections.push(section(ellipse(index)));
        if detail == Detail::High && index + 1 < rings.len() {
            sections.push(section(midway_after(index)));
        }
    }
    sections
}
