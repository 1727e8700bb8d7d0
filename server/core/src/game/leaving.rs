//! People leaving the match, losing their connection, and coming back.
//!
//! None of it is a way out of a fight. An aircraft whose pilot leaves is lost, as in a crash. One
//! whose pilot is disconnected stays in the sky, where it can be shot down, until they are back.

use tallyho_sim::bots::SkillRating;
use tallyho_sim::events::{Cause, Event};
use tallyho_sim::ids::Seat;
use tallyho_sim::round::Score;
use tallyho_sim::tick::{Tick, ticks};

use super::pilot::LinkState;
use super::{MatchState, ModeRules, Pilot, bot_fill, scoring, seating, spawning};

/// How long an aircraft waits for its pilot, from when the connection is known to be lost.
const UNMANNED_TICKS: i32 = ticks(20.0);

/// What a person gets back if they leave and rejoin, so that leaving wipes neither score nor wait.
#[derive(Clone, Copy, Debug)]
pub struct SavedProgress {
    /// It holds for the round of this number only.
    pub round: u32,
    pub score: Score,
    rating: SkillRating,
    loading_left_ticks: i32,
    /// When they may fly again. `None` is when the mode brings them back.
    respawn: Option<Tick>,
}

impl SavedProgress {
    pub(super) fn restore(&self, pilot: &mut Pilot, tick: Tick) {
        pilot.info.score = self.score;
        pilot.rating = self.rating;
        pilot.loading_left_ticks = self.loading_left_ticks;
        if self.respawn.is_none_or(|when| when.is_after(tick)) {
            pilot.aircraft.withdraw(tick, self.respawn);
        }
    }
}

pub(super) fn leave(
    state: &mut MatchState,
    mode: &mut dyn ModeRules,
    seat: Seat,
) -> Option<SavedProgress> {
    bail_out(state, mode, seat);
    let pilot = state.seats.get(seat)?;
    let progress = SavedProgress {
        round: state.round.info().number,
        score: pilot.info.score,
        rating: pilot.rating,
        loading_left_ticks: pilot.loading_left_ticks,
        respawn: pilot.aircraft.respawn(),
    };
    seating::remove(state, seat);
    bot_fill::keep_filled(state);
    Some(progress)
}

/// An aircraft that is still protected has been in no fight, so its loss is not counted as a death.
fn bail_out(state: &mut MatchState, mode: &mut dyn ModeRules, seat: Seat) {
    let respawn = spawning::next_respawn(state);
    let Some(pilot) = state.seats.flying_in_mut(seat) else { return };
    if pilot.aircraft.protection.is_active(state.tick) {
        pilot.aircraft.withdraw(state.tick, respawn);
    } else {
        scoring::destroy_aircraft(state, mode, seat, Cause::BailedOut);
    }
}

pub(super) fn lose_link(state: &mut MatchState, seat: Seat, silent_since: Tick) {
    if let Some(pilot) = state.seats.get_mut(seat).filter(|pilot| !pilot.is_away()) {
        pilot.link = LinkState::Lost { silent_since, gives_up: state.tick + UNMANNED_TICKS };
        pilot.target = None;
    }
}

/// Marks a disconnected pilot as away, once their aircraft is destroyed or has waited long enough.
/// To everyone else they have then left, but their seat, name and score are kept.
pub(super) fn retire_disconnected(state: &mut MatchState, mode: &mut dyn ModeRules) {
    let is_gone = |pilot: &Pilot| match pilot.link {
        LinkState::Lost { gives_up, .. } => !pilot.is_flying() || !gives_up.is_after(state.tick),
        LinkState::Connected | LinkState::Away => false,
    };
    for seat in state.seats.matching(is_gone) {
        bail_out(state, mode, seat);
        if let Some(pilot) = state.seats.get_mut(seat) {
            pilot.link = LinkState::Away;
        }
        state.events.push(Event::Left(seat));
        bot_fill::keep_filled(state);
    }
}

pub(super) fn resume(state: &mut MatchState, seat: Seat) {
    let Some(pilot) = state.seats.get_mut(seat).filter(|pilot| !pilot.is_connected()) else {
        return;
    };
    let was_away = pilot.is_away();
    pilot.link = LinkState::Connected;
    pilot.last_active = state.tick;
    if !was_away {
        return;
    }
    state.events.push(Event::Joined(pilot.info.clone()));
    if pilot.aircraft.is_due_to_respawn(state.tick) {
        spawning::respawn(state, seat);
        spawning::hold_back_latecomer(state, seat);
    }
    bot_fill::keep_filled(state);
}
