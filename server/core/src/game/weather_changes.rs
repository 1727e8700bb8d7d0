//! Changes the weather during a round: at the host's word, or by itself if the rules allow.

use tallyho_sim::tick::ticks;
use tallyho_sim::weather::Weather;

use super::MatchState;

/// Weather that changes by itself does so this often, counted from the start of the round.
const SPELL_TICKS: i32 = ticks(150.0);

pub(super) fn step(state: &mut MatchState) {
    let age = state.tick - state.round.start();
    if state.rules.variety.weather && state.rules.mission().is_none() && age % SPELL_TICKS == 0 {
        let next = state.rules.weather.neighbours();
        let weather = next[state.random.index(next.len())];
        begin(state, weather);
    }
}

/// Later rounds keep the new weather.
pub(super) fn begin(state: &mut MatchState, weather: Weather) {
    state.rules.weather = weather;
    begin_for_round(state, weather);
}

pub(super) fn begin_for_round(state: &mut MatchState, weather: Weather) {
    if weather != state.round.info().weather.weather {
        let forecast = state.round.info().weather.changing_to(weather, state.tick);
        state.round.set_weather(forecast, &mut state.events);
    }
}
