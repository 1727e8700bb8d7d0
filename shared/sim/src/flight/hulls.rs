//! Collision with ships, trains and other surface units.

use glam::DVec3;

use super::Flight;
use crate::aircraft::AircraftType;
use crate::object_kinds::Kind;
use crate::tick::Tick;
use crate::units::Fleet;

/// Each spar from an aircraft's centre to a contact point is tested at these shares of its length. No
/// block is thin enough to pass between them.
const SPAR_SHARES: [f64; 3] = [0.0, 0.5, 1.0];

/// Ends a tick in which the aircraft moved from `before` to `flight`. If it hit a vehicle, it is left
/// at the point of impact, and the vehicle's kind is returned. While an aircraft `uses_deck`, it can
/// hit only what stands above that, so that scraping a wingtip is forgiven as it is on a runway.
pub(super) fn resolve(
    before: &Flight,
    flight: &mut Flight,
    aircraft: &AircraftType,
    uses_deck: bool,
    fleet: &Fleet,
    tick: Tick,
) -> Option<Kind> {
    let tips = &aircraft.airframe.contact_points_m;
    let radius_m = tips.iter().map(|tip| tip.length_squared()).fold(0.0, f64::max).sqrt();
    let range_m = radius_m + (flight.position - before.position).abs().element_sum();
    if fleet.is_clear(flight.position, range_m) {
        return None;
    }
    let hits = fleet.vehicles_near(flight.position, range_m, tick).filter_map(|vehicle| {
        let deck = vehicle.spec.deck.filter(|_| uses_deck);
        let above_m = deck.map_or(f64::MIN, |deck| deck.height_m);
        let sweep = |point: DVec3| {
            let from = before.position + before.attitude * point;
            vehicle.sweep(from, flight.position + flight.attitude * point, 0.0, above_m)
        };
        let points = tips.iter().flat_map(|&tip| SPAR_SHARES.map(|share| tip * share));
        Some((points.filter_map(sweep).min_by(f64::total_cmp)?, vehicle.spec.kind))
    });
    let (fraction, kind) = hits.min_by(|(one, _), (other, _)| one.total_cmp(other))?;
    flight.position = before.position.lerp(flight.position, fraction);
    Some(kind)
}
