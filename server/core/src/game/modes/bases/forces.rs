//! Each team's surface units in `bases`: defences, ships, and supply traffic that is replaced.

use glam::Vec3Swizzles;
use tallyho_sim::airspace::BASE_RADIUS_M;
use tallyho_sim::ids::Team;
use tallyho_sim::units::siting::Area;
use tallyho_sim::units::{UnitId, UnitKind};

use crate::game::MatchState;
use crate::game::units::{self, Voyage};

/// Sites stand within this distance of their airfield.
const DEFENCE_RANGE_M: f64 = 650.0;
/// Everything else keeps within a circle of this radius, whose centre is as far from the origin
/// to the west or the east. So the two teams' circles only touch.
const TERRITORY_RADIUS_M: f64 = 2600.0;
/// Routes keep this far inside the usual arena, so that there is room to attack or to land.
const EDGE_MARGIN_M: f64 = 250.0;
const SUPPLY: [UnitKind; 3] = [UnitKind::Freighter, UnitKind::Train, UnitKind::Convoy];

pub(super) struct Forces {
    supply_runs: Vec<SupplyRun>,
}

/// A route that a team keeps a unit on.
struct SupplyRun {
    unit: UnitId,
    kind: UnitKind,
    team: Team,
    voyage: Voyage,
}

impl Forces {
    /// Gives each team whatever its side of the map has room for.
    pub fn deploy(state: &mut MatchState) -> Forces {
        let mut supply_runs = Vec::new();
        for team in Team::BOTH {
            let airfield = state.round.terrain().airfields()[team.index()].centre.xz();
            let from_origin_m = BASE_RADIUS_M - EDGE_MARGIN_M;
            let around_base = Area { centre: airfield, radius_m: DEFENCE_RANGE_M, from_origin_m };
            for kind in [UnitKind::RadarSite, UnitKind::MissileSite] {
                units::place(state, kind, Some(team), around_base);
            }

            let centre = airfield.with_y(0.0).normalize_or_zero() * TERRITORY_RADIUS_M;
            let territory = Area { centre, radius_m: TERRITORY_RADIUS_M, from_origin_m };
            match units::place(state, UnitKind::Carrier, Some(team), territory) {
                Some(carrier) => units::escort(state, UnitKind::Destroyer, carrier),
                None => units::place(state, UnitKind::Destroyer, Some(team), territory),
            };
            let runs = SUPPLY.map(|kind| SupplyRun::open(state, kind, team, territory));
            supply_runs.extend(runs.into_iter().flatten());
        }
        Forces { supply_runs }
    }

    /// Sends a new unit along each supply route whose wreck has been cleared.
    pub fn replace_supply(&mut self, state: &mut MatchState) {
        for run in &mut self.supply_runs {
            if units::get(state, run.unit).is_none()
                && let Some(unit) = units::launch(state, run.kind, Some(run.team), run.voyage)
            {
                run.unit = unit;
            }
        }
    }
}

impl SupplyRun {
    fn open(state: &mut MatchState, kind: UnitKind, team: Team, area: Area) -> Option<SupplyRun> {
        let id = units::place(state, kind, Some(team), area)?;
        let unit = units::get(state, id)?;
        let voyage =
            Voyage { route: unit.route, speed_mps: unit.speed_mps, head_start_seconds: 0.0 };
        Some(SupplyRun { unit: id, kind, team, voyage })
    }
}
