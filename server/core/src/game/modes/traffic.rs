//! Neutral ships, trains and convoys, which give life to a round and take no part in it.

use tallyho_sim::airspace::BASE_RADIUS_M;
use tallyho_sim::units::UnitKind;
use tallyho_sim::units::siting::Area;

use crate::game::{MatchState, units};

/// Ships need more room than the middle of the map often has.
const SEA_RANGE_M: f64 = 3400.0;
/// Land traffic keeps to the four regions that meet at the origin.
const LAND_RANGE_M: f64 = 2000.0;

/// One of each kind for which there is room, near the middle however large the arena is.
pub(super) fn add(state: &mut MatchState) {
    add_ship(state, UnitKind::Freighter);
    for kind in [UnitKind::Train, UnitKind::Convoy] {
        units::place(state, kind, None, Area::around_origin(LAND_RANGE_M));
    }
}

fn add_ship(state: &mut MatchState, kind: UnitKind) {
    for range_m in [BASE_RADIUS_M, SEA_RANGE_M] {
        if units::place(state, kind, None, Area::around_origin(range_m)).is_some() {
            return;
        }
    }
}
