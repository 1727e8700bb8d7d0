//! The enemy's surface units in survival, which arrive with later waves. They need not be destroyed,
//! but are worth points, and the armed ones shoot.

use tallyho_sim::airspace::BASE_RADIUS_M;
use tallyho_sim::ids::Team;
use tallyho_sim::units::UnitKind;
use tallyho_sim::units::siting::Area;

use crate::game::{MatchState, units};

/// Each kind, and the first wave that brings it. The unarmed come first.
const ARRIVALS: [(UnitKind, u32); 6] = [
    (UnitKind::Freighter, 3),
    (UnitKind::Train, 3),
    (UnitKind::Convoy, 4),
    (UnitKind::RadarSite, 6),
    (UnitKind::Destroyer, 7),
    (UnitKind::MissileSite, 8),
];
/// They keep within this share of the arena's radius.
const ARENA_SHARE: f64 = 0.85;

/// Places one of each kind that is due, unless there is one already, or the wreck of one.
pub(super) fn deploy(state: &mut MatchState, wave: u32) {
    let radius_m = state.round.info().arena.play_radius_m().min(BASE_RADIUS_M) * ARENA_SHARE;
    for (kind, first_wave) in ARRIVALS {
        if wave >= first_wave && state.round.units().iter().all(|unit| unit.kind != kind) {
            units::place(state, kind, Some(Team::Orange), Area::around_origin(radius_m));
        }
    }
}
