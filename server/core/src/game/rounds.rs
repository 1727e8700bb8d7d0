//! When a round ends, and how the next one starts.

use std::sync::Arc;

use tallyho_sim::aircraft::AircraftType;
use tallyho_sim::airspace::Arena;
use tallyho_sim::events::Event;
use tallyho_sim::random::{Seed, hash};
use tallyho_sim::round::Outcome;
use tallyho_sim::terms::Objective;
use tallyho_sim::terrain::{Landscape, Terrain};
use tallyho_sim::tick::ticks;
use tallyho_sim::world::World;

use super::current_round::CurrentRound;
use super::{MatchState, ModeRules, Rules, awards, bot_fill, pickups, seating, spawning, teams};

/// Long enough to read the result and vote.
pub(super) const RESULT_TICKS: i32 = ticks(15.0);
const DEBRIEFING_TICKS: i32 = ticks(45.0);

/// Ends the round when it is over, and starts the next when its result has been shown.
pub(super) fn step(state: &mut MatchState, mode: &mut Box<dyn ModeRules>) {
    match state.round.outcome() {
        None if is_over(state, mode.as_ref()) => {
            let is_mission = state.rules.mission().is_some();
            let next_round = state.tick + if is_mission { DEBRIEFING_TICKS } else { RESULT_TICKS };
            let outcome =
                Outcome { winner: mode.winner(state), awards: awards::decide(state), next_round };
            state.round.end(outcome, &mut state.events);
        }
        Some(outcome) if outcome.next_round == state.tick => *mode = start(state, next_seed(state)),
        _ => {}
    }
}

pub(super) fn next_seed(state: &MatchState) -> Seed {
    let round = state.round.info();
    Seed::short(hash(round.landscape.seed.0, round.number.into()))
}

/// Starts to generate the next round's land in the background, or its first tick would be slow.
pub(super) fn prepare_next(state: &mut MatchState, world: &World) {
    let landscape =
        Landscape { world: world.clone(), seed: next_seed(state), ..state.rules.landscape.clone() };
    let is_prepared =
        state.next_terrain.as_ref().is_some_and(|terrain| *terrain.landscape() == landscape);
    if is_prepared || state.rules.mission().is_some() {
        return;
    }
    let aircraft = state.seats.present().count();
    let terrain = Terrain::for_aircraft(landscape, aircraft);
    let radius_m = Arena::for_aircraft(aircraft, &terrain).radius_m;
    (state.rules.run_in_background)(Box::new(terrain.warm_up_job(radius_m)));
    state.next_terrain = Some(terrain);
}

fn is_over(state: &MatchState, mode: &dyn ModeRules) -> bool {
    let round = state.round.info();
    let is_won = round.score_limit.is_some_and(|limit| mode.best_score(state) >= limit);
    is_won || round.ends == Some(state.tick) || mode.is_over(state)
}

/// Starts a round under other rules. The bots are replaced, because their number, sides and
/// aircraft all follow from the mode and the world.
pub(super) fn restart(state: &mut MatchState, rules: Rules) -> Box<dyn ModeRules> {
    seating::remove_raiders(state, |_| true);
    bot_fill::remove_all(state);
    let old_sides = state.rules.sides();
    if rules.aircraft != state.rules.aircraft {
        adopt_aircraft_types(state, &rules.aircraft);
    }
    state.rules = rules;
    if state.rules.sides() != old_sides {
        teams::reassign_everyone(state);
    }
    let mode = start(state, state.rules.landscape.seed);
    bot_fill::keep_filled(state);
    mode
}

/// Each pilot still prefers the type of the same name.
fn adopt_aircraft_types(state: &mut MatchState, types: &[AircraftType]) {
    for pilot in state.seats.all_mut() {
        let name = pilot.preferences.kind.map(|kind| &state.rules.aircraft[kind].name);
        pilot.preferences.kind = types.iter().position(|each| Some(&each.name) == name);
    }
    state.events.push(Event::AircraftTypes(types.to_vec()));
}

pub(super) fn start(state: &mut MatchState, seed: Seed) -> Box<dyn ModeRules> {
    seating::remove_raiders(state, |_| true);
    teams::even_by_rating(state);
    // A disconnected pilot gets no aircraft, which they could lose without having seen it.
    let connected = state.seats.matching(|pilot| pilot.is_connected());
    let number = state.round.info().number.wrapping_add(1);
    // Another attempt at a mission is on the same land.
    let same_land = state.rules.mission().map(|_| state.round.airspace().terrain.clone());
    let prepared = same_land.or(state.next_terrain.take().map(Arc::new));
    state.round =
        CurrentRound::new(&state.rules, number, seed, state.tick, connected.len(), prepared);
    state.bullets.clear();
    state.objects.retain(|_| false);
    state.events.retain(|event| !matches!(event, Event::Units(_)));
    let first_event = state.events.len();
    // Every old aircraft goes first, so that no spawn point is chosen to avoid one.
    for pilot in state.seats.all_mut() {
        pilot.reset_for_round(state.tick);
    }
    let mode = open(state);
    // The round is announced first, and with the units that its mode has placed.
    state.events.insert(first_event, Event::RoundStarted(Box::new(state.round.info().clone())));
    state.events.retain(|event| !matches!(event, Event::Units(_)));
    for seat in connected {
        spawning::respawn(state, seat);
    }
    mode
}

/// Places the pickups, states the score limit as the first objective, and starts the mode.
pub(super) fn open(state: &mut MatchState) -> Box<dyn ModeRules> {
    pickups::replenish(state);
    let mode = state.rules.mode.definition();
    if let Some(limit) = state.round.info().score_limit {
        let objective = Objective::new(format!("{} {limit}", mode.score_limit_label));
        state.round.set_objectives(vec![objective], &mut state.events);
    }
    (mode.begin)(state)
}
