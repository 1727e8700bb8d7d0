//! Collision with what is built. A mast or a cable is thin enough to pass between an aircraft's
//! contact points, so the spars from its centre to those points are tested too.

use glam::DVec3;

use super::Flight;
use crate::aircraft::AircraftType;
use crate::terrain::{Surface, Terrain};

/// The spars are tested at points this far apart, each with half of that as its radius.
const SPACING_M: f64 = 1.2;

/// Ends a tick in which the aircraft moved from `before` to `flight`. If it hit something, it is
/// left at the point of impact.
pub(super) fn resolve(
    before: &Flight,
    flight: &mut Flight,
    aircraft: &AircraftType,
    terrain: &Terrain,
) -> Option<Surface> {
    let tips = &aircraft.airframe.contact_points_m;
    let radius_m = tips.iter().map(|tip| tip.length_squared()).fold(0.0, f64::max).sqrt();
    terrain.sweep_places(before.position, flight.position, radius_m + SPACING_M)?;

    let along_spar = |&tip: &DVec3| {
        let pieces = (tip.length() / SPACING_M) as u32 + 1;
        (0..=pieces).map(move |piece| tip * f64::from(piece) / f64::from(pieces))
    };
    let sweep = |point: DVec3| {
        let from = before.position + before.attitude * point;
        terrain.sweep_places(from, flight.position + flight.attitude * point, SPACING_M / 2.0)
    };
    let fraction = tips.iter().flat_map(along_spar).filter_map(sweep).min_by(f64::total_cmp)?;
    flight.position = before.position.lerp(flight.position, fraction);
    Some(Surface::Landmark)
}
