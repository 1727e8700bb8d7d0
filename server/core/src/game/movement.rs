//! Flies every aircraft for one tick.

use tallyho_sim::guns::Bullet;
use tallyho_sim::holding_pattern::holding_pattern;

use super::MatchState;

/// Returns the bullets that were fired at the end of the tick.
pub(super) fn fly_aircraft(state: &mut MatchState) -> Vec<Bullet> {
    let airspace = state.round.airspace();
    let mut fired = Vec::new();
    for pilot in state.seats.all_mut().filter(|pilot| pilot.is_flying()) {
        let aircraft_type = &state.rules.aircraft[pilot.aircraft.kind];
        // The server circles for a person who is loading, or whose connection is lost.
        if pilot.aircraft.protection.is_holding() || !pilot.is_connected() {
            let flight = &pilot.aircraft.flight;
            pilot.controls = holding_pattern(flight, aircraft_type, &airspace.terrain);
            pilot.target = None;
        }
        if pilot.controls.is_attacking() {
            pilot.last_attack = Some(state.tick);
        }
        let bullet = pilot.aircraft.fly(pilot.controls, aircraft_type, airspace, state.tick);
        pilot.counters.shots += u64::from(bullet.is_some());
        pilot.tally.shots += u32::from(bullet.is_some());
        fired.extend(bullet);
    }
    fired
}
