//! No enemies and no boundary. Everyone is on one side, and nothing is scored.

use tallyho_sim::terms::Contest;
use tallyho_sim::units::UnitKind;
use tallyho_sim::units::siting::Area;

use super::{MatchState, ModeDefinition, ModeRules, ffa, traffic};
use crate::game::units;

/// Sea for the carrier is looked for within each of these distances of the origin in turn.
const CARRIER_RANGES_M: [f64; 3] = [2500.0, 4500.0, 8000.0];

pub(super) const DEFINITION: ModeDefinition = ModeDefinition {
    title: "Free flight",
    about: "No enemies and no boundary. Explore, land and take off.",
    contest: Contest::Peaceful,
    fill: 0,
    round_seconds: 0,
    score_limit: |_| 0,
    is_bounded: false,
    begin: |state| {
        add_carrier(state);
        traffic::add(state);
        traffic::add(state);
        Box::new(Free)
    },
    ..ffa::DEFINITION
};

/// With a destroyer for company.
fn add_carrier(state: &mut MatchState) {
    let carrier = CARRIER_RANGES_M.into_iter().find_map(|range_m| {
        units::place(state, UnitKind::Carrier, None, Area::around_origin(range_m))
    });
    if let Some(carrier) = carrier {
        units::escort(state, UnitKind::Destroyer, carrier);
    }
}

struct Free;

impl ModeRules for Free {}
