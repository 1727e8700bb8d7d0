//! A red and white lattice mast on a hilltop, which stands on four legs that one can fly between.

use glam::DVec3;

use crate::terrain::places::survey::Survey;
use crate::terrain::places::{Lamp, Material, Place};
use crate::world::LandmarkKind;

/// The height of each stage of the lattice, and half of its width there.
const STAGES: [(f64, f64); 6] =
    [(0.0, 33.0), (42.0, 18.0), (64.0, 11.0), (86.0, 6.5), (106.0, 3.8), (124.0, 2.2)];
const AERIAL_M: f64 = 20.0;

pub(super) fn design(survey: &mut Survey) -> Option<Place> {
    let top = survey.find_hilltop(5, 200.0)?;
    let across = survey.random_heading();
    let ahead = across.cross(DVec3::Y);
    let corners = [across + ahead, across - ahead, -across - ahead, ahead - across];
    let stage = |(height_m, half_m): (f64, f64)| {
        corners.map(|out| top + out * half_m + DVec3::Y * height_m)
    };

    let mut mast = Place::new(Some(LandmarkKind::Mast), top);
    for foot in stage(STAGES[0]) {
        let base = foot.with_y(survey.land(foot).y.min(foot.y) - 6.0);
        mast.column(base, [5.0, 3.5], foot.y + 2.0 - base.y, Material::Concrete);
    }
    for (index, pair) in STAGES.windows(2).enumerate() {
        let [lower, upper] = [stage(pair[0]), stage(pair[1])];
        let paint = if index % 2 == 0 { Material::RedPaint } else { Material::WhitePaint };
        let thickness_m = 3.2 - 0.4 * index as f64;
        for corner in 0..4 {
            let next = (corner + 1) % 4;
            mast.beam([lower[corner], upper[corner]], thickness_m, paint);
            mast.beam([upper[corner], upper[next]], 0.7 * thickness_m, paint);
            // The lowest stage is left open.
            if index > 0 {
                mast.beam([lower[corner], upper[next]], 0.45 * thickness_m, paint);
            }
        }
    }
    let [lintel_m, cabin_m, summit_m] = [1, 3, 5].map(|index| STAGES[index].0);
    mast.column(top + DVec3::Y * cabin_m, [8.0, 10.0], 5.0, Material::Glass);
    mast.column(top + DVec3::Y * summit_m, [1.6, 0.5], AERIAL_M, Material::WhitePaint);
    mast.lamp(Lamp::Warning, top + DVec3::Y * (summit_m + AERIAL_M));
    for side in [across, ahead] {
        mast.gate([top - side * 24.0, top + side * 24.0], top.y, top.y + lintel_m - 2.0);
    }
    Some(mast)
}
