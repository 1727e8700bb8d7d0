//! Which type of aircraft a pilot gets, and what it carries.

use tallyho_sim::ids::{Team, are_friends};
use tallyho_sim::object_kinds::{Tactic, Weapon};
use tallyho_sim::units::Travel;
use tallyho_sim::weapons::WeaponSet;

use super::{MatchState, Preferences};

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Loadout {
    /// An index into the aircraft types.
    pub kind: usize,
    pub weapons: WeaponSet,
}

/// What a person gets, as far as the round allows what they prefer.
pub(super) fn for_person(state: &MatchState, preferences: Preferences) -> Loadout {
    let round = state.round.info();
    let usual = || round.landscape.world.default_aircraft(&state.rules.aircraft);
    Loadout {
        kind: state.round.conditions().aircraft.or(preferences.kind).unwrap_or_else(usual),
        weapons: round.terms.weapons.loadout(preferences.special),
    }
}

/// A bot that has no preference draws a special weapon for each life.
pub(super) fn for_bot(
    state: &mut MatchState,
    team: Option<Team>,
    preferences: Preferences,
) -> Loadout {
    let has_enemy_ships = state.round.units().iter().any(|unit| {
        unit.kind.spec().travel == Travel::Sea
            && unit.team.is_some()
            && !are_friends(unit.team, team)
    });
    let is_useful =
        |weapon: &Weapon| has_enemy_ships || weapon.kind().tactic() != Some(Tactic::Run);
    let useful = Vec::from_iter(state.round.info().terms.weapons.specials().filter(is_useful));
    let drawn = (!useful.is_empty()).then(|| useful[state.random.index(useful.len())]);
    for_person(state, Preferences { special: preferences.special.or(drawn), ..preferences })
}
