//! Takes up new settings while the match runs. Nobody is disconnected by it.

use std::sync::Arc;

use tallyho_sim::events::Event;

use super::pause::Pause;
use super::{
    CommunityRules, Link, RoomSettings, RoomState, broadcast, game_events, league, next_round,
    seating,
};
use crate::missions::Mission;

/// `old` is what was read the last time. Only what differs from it is changed, so the host's commands
/// since then stand unless the settings contradict them anew.
pub(super) fn apply(
    state: &mut RoomState<impl Link>,
    pause: &mut Pause,
    old: &RoomSettings,
    new: RoomSettings,
    missions: Vec<Arc<Mission>>,
) {
    state.playlist.reconfigure(old, &new);
    state.playlist.amendments().missions = missions;
    let RoomSettings { name, greeting, limits, rules, community, .. } = new;

    let has_rotation = state.playlist.has_rotation();
    let game = &mut state.game;
    if let Some(fill) = rules.fill.filter(|_| rules.fill != old.rules.fill) {
        game.set_fill(fill);
    }
    if rules.bot_skill != old.rules.bot_skill {
        game.set_bot_skill(rules.bot_skill);
    }
    // A rotation's first round gives these, and is not what is being flown.
    if !has_rotation && rules.time_of_day != old.rules.time_of_day {
        game.set_time_of_day(rules.time_of_day);
    }
    if !has_rotation && rules.weather != old.rules.weather {
        game.set_weather(rules.weather);
    }

    state.greeting = greeting;
    state.limits = limits;
    let best_of = community.best_of;
    state.community = CommunityRules { best_of: state.community.best_of, ..community };
    if best_of != old.community.best_of {
        league::set_best_of(state, pause, best_of);
        // The old round's vote must not be opened again below.
        game_events::dispatch(state);
    }
    if name != state.name {
        state.name.clone_from(&name);
        seating::reserve_names(state);
        broadcast::to_everyone(state, &Event::Renamed(name));
    }
    reopen_vote(state);
}

/// A ballot that is open may offer what can no longer come next.
pub(super) fn reopen_vote(state: &mut RoomState<impl Link>) {
    if state.votes.is_some() {
        next_round::open_vote(state);
    }
}
