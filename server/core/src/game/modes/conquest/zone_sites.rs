//! How many zones a round of conquest has, and where they are.
//!
//! One is in the air over the middle, and one on each airfield. Any others come in pairs, opposite
//! each other, so that neither team's half has more.

use glam::{DVec2, DVec3, Vec3Swizzles};
use tallyho_sim::maths::direction;
use tallyho_sim::random::Random;
use tallyho_sim::terms::Zone;
use tallyho_sim::terrain::Terrain;
use tallyho_sim::units::siting::{self, Area};
use tallyho_sim::units::{Route, UnitKind};

use crate::game::MatchState;

/// There is one more pair for this many aircraft, up to one zone for each letter but the last.
const AIRCRAFT_PER_PAIR: usize = 12;
const MAX_ZONES: usize = 25;
const RADIUS_M: f64 = 380.0;
/// The centre of a zone in the air is this far above the highest ground under it.
const HEIGHT_M: f64 = 170.0;
/// The outermost pair is at this share of the arena's radius.
const OUTER_SHARE: f64 = 0.7;
/// Each pair is turned by this from the one before, which keeps any number of them apart.
const TURN_RAD: f64 = 1.2;
/// Level ground is looked for this far around a zone's place.
const GROUND_SEARCH_M: f64 = 500.0;

pub(super) fn count_for(aircraft: usize) -> usize {
    (3 + 2 * (aircraft.saturating_sub(1) / AIRCRAFT_PER_PAIR)).min(MAX_ZONES)
}

/// Each zone's centre, from west to east.
pub(super) fn choose(state: &MatchState) -> Vec<(DVec3, Zone)> {
    let terrain = state.round.terrain();
    let arena_m = state.round.info().arena.radius_m;
    let mut sites = vec![in_air(DVec2::ZERO, terrain)];
    for airfield in terrain.airfields() {
        // A host may have made the arena too small for the airfields.
        let fits = airfield.centre.xz().length() + RADIUS_M < arena_m;
        let inward = airfield.centre.xz().clamp_length_max(OUTER_SHARE * arena_m);
        sites.push(if fits { (airfield.centre, zone(true)) } else { in_air(inward, terrain) });
    }
    let pairs = (count_for(state.round.sized_for()) - sites.len()) / 2;
    for pair in 0..pairs {
        let range_m = OUTER_SHARE * arena_m * ((pair + 2) as f64 / (pairs + 1) as f64).sqrt();
        let place = direction(pair as f64 * TURN_RAD, 0.0).xz() * range_m;
        for place in [place, -place] {
            let ground = if pair % 2 == 1 { on_ground(place, arena_m, terrain) } else { None };
            sites.push(ground.unwrap_or_else(|| in_air(place, terrain)));
        }
    }
    sites.sort_by(|(a, _), (b, _)| a.x.total_cmp(&b.x));
    sites
}

fn zone(is_on_ground: bool) -> Zone {
    Zone { radius_m: RADIUS_M, is_on_ground, owner: None, is_guarded: false, capture: None }
}

fn in_air(at: DVec2, terrain: &Terrain) -> (DVec3, Zone) {
    let around =
        (0..8).map(|step| at + direction(f64::from(step) * 0.8, 0.0).xz() * RADIUS_M * 0.6);
    let ground_m = around.chain([at]).map(|at| terrain.skyline_m(at)).fold(0.0, f64::max);
    (DVec3::new(at.x, ground_m + HEIGHT_M, at.y), zone(false))
}

/// Where a missile site could stand.
fn on_ground(near: DVec2, arena_m: f64, terrain: &Terrain) -> Option<(DVec3, Zone)> {
    let area = Area { centre: near, radius_m: GROUND_SEARCH_M, from_origin_m: arena_m - RADIUS_M };
    let route = siting::find_route(
        UnitKind::MissileSite,
        area,
        &[],
        terrain,
        &mut Random::new(terrain.key()),
    );
    let Some(Route::Site { centre, .. }) = route else { return None };
    let at = DVec2::from(centre.map(f64::from));
    Some((DVec3::new(at.x, terrain.ground_m(at), at.y), zone(true)))
}
