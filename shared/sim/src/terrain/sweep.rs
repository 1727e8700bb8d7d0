//! The narrow phase of terrain collision: exactly where a straight path first meets land or sea.
//! Each result is the share of the path that lies before the impact.

use glam::{DVec2, DVec3, Vec3Swizzles};

use super::CELL_M;

/// Walks the path from one triangle's edge to the next, as a ray is traced through a grid. The
/// clearance changes linearly within a triangle, so testing at the edges misses nothing.
pub(super) fn against_land(from: DVec3, to: DVec3, land_m: impl Fn(DVec2) -> f64) -> Option<f64> {
    // Edges lie on three sets of lines: those on which x, z or x - z is a whole number of cells.
    // The vectors below have one component for each set.
    let line_coordinates = |at: DVec3| DVec3::new(at.x, at.z, at.x - at.z) / CELL_M;
    let start = line_coordinates(from);
    let travel = line_coordinates(to) - start;
    let to_first_line = DVec3::select(
        travel.cmpgt(DVec3::ZERO),
        start.floor() + 1.0 - start,
        start - (start.ceil() - 1.0),
    );
    // As shares of the path: the gap between two crossings, and where the next crossing is.
    let spacing = travel.abs().recip();
    let mut next_crossings = to_first_line * spacing;

    let clearance_at = |fraction: f64| {
        let point = from.lerp(to, fraction);
        point.y - land_m(point.xz())
    };
    let mut fraction = 0.0;
    let mut clearance = clearance_at(0.0);
    while fraction < 1.0 {
        let set = next_crossings.min_position();
        let next_fraction = next_crossings[set].min(1.0);
        let next_clearance = clearance_at(next_fraction);
        if let Some(share) = first_zero(clearance, next_clearance) {
            return Some(fraction + (next_fraction - fraction) * share);
        }
        next_crossings[set] += spacing[set];
        fraction = next_fraction;
        clearance = next_clearance;
    }
    None
}

pub(super) fn against_sea(from: DVec3, to: DVec3, sea_level_m: f64) -> Option<f64> {
    first_zero(from.y - sea_level_m, to.y - sea_level_m)
}

/// The share of a linear change from `start` to `end` after which a clearance is first zero or less.
fn first_zero(start: f64, end: f64) -> Option<f64> {
    if start <= 0.0 {
        return Some(0.0);
    }
    (end <= 0.0).then(|| start / (start - end))
}
