//! Deaths, and who is credited with them.

use tallyho_sim::events::{Cause, Event, Fate, Kill};
use tallyho_sim::ids::{ObjectId, Seat, are_friends};
use tallyho_sim::object_kinds::Kind;

use super::modes::Victim;
use super::pilot::LinkState;
use super::{MatchState, ModeRules, Pilot, spawning, units};

pub(super) fn destroy_aircraft(
    state: &mut MatchState,
    mode: &mut dyn ModeRules,
    seat: Seat,
    cause: Cause,
) {
    let Some(pilot) = state.seats.flying_in(seat) else { return };
    let mut assists = credited_attackers(state, pilot, cause);
    let killer = assists.pop();
    let aircraft = &pilot.aircraft;
    let position = aircraft.flight.position;
    let weapon = match killer.and_then(|seat| aircraft.hits.last_cause(seat)) {
        Some(Cause::Blast(kind)) => kind.weapon(),
        _ => None,
    };
    state.events.push(Event::Kill(Kill {
        tick: state.tick,
        victim: aircraft.id,
        // A teammate's fatal shot earns nothing, but everyone is told whose it was.
        killer: killer.or(aircraft.hits.attacker_at(state.tick)),
        cause,
        position,
        velocity: aircraft.flight.velocity.as_vec3(),
    }));
    let respawn = spawning::next_respawn(state);
    if let Some(pilot) = state.seats.get_mut(seat) {
        pilot.aircraft.destroy(state.tick, respawn);
    }
    if state.round.is_truce() {
        return;
    }

    change_score(state, seat, |pilot| {
        pilot.info.score.deaths += 1;
        pilot.tally.streak = 0;
        pilot.rating = pilot.rating.after_death();
        match (cause, killer) {
            (Cause::Collision(_), _) | (Cause::Rammed(_), None) => pilot.counters.collisions += 1,
            (Cause::Crash(_), None) => pilot.counters.crashes += 1,
            _ => {}
        }
    });
    for helper in assists {
        change_score(state, helper, |pilot| pilot.info.score.assists += 1);
    }
    let Some(killer) = killer else { return };
    change_score(state, killer, |pilot| {
        pilot.info.score.kills += 1;
        pilot.counters.missile_kills += u32::from(cause == Cause::Blast(Kind::Missile));
        pilot.counters.kills_by.add(weapon);
        pilot.rating = pilot.rating.after_kill();
        let tally = &mut pilot.tally;
        tally.streak += u32::from(pilot.aircraft.destroyed().is_none());
        tally.longest_streak = tally.longest_streak.max(tally.streak);
        if cause == Cause::Guns && pilot.aircraft.destroyed().is_none() {
            let range_m = pilot.aircraft.flight.position.distance(position);
            tally.longest_kill_m = tally.longest_kill_m.max(range_m as u32);
        }
    });
    mode.on_kill(state, killer, Victim::Aircraft(seat));
}

/// The enemies who have hit the victim lately. The last gets the kill, and the others assists.
fn credited_attackers(state: &MatchState, victim: &Pilot, cause: Cause) -> Vec<Seat> {
    if state.round.is_truce() || matches!(cause, Cause::Collision(_)) {
        return Vec::new();
    }
    // Hits do not age while a connection is lost, or pulling the cable would deny a kill.
    let fight_ended = match victim.link {
        LinkState::Lost { silent_since, .. } => silent_since,
        LinkState::Connected | LinkState::Away => state.tick,
    };
    let is_enemy = |&seat: &Seat| {
        state.seats.get(seat).is_some_and(|other| !are_friends(other.info.team, victim.info.team))
    };
    victim.aircraft.hits.recent_attackers(fight_ended).filter(is_enemy).collect()
}

pub(super) fn destroy_object(
    state: &mut MatchState,
    mode: &mut dyn ModeRules,
    id: ObjectId,
    by: Option<Seat>,
) {
    let fate = Fate::Destroyed { by };
    let Some(object) = state.objects.end(id, fate, &mut state.events) else { return };
    if object.kind.is_part() {
        units::lose_part(state, id);
    }
    mode.on_object_destroyed(state, &object);
    if let Some(killer) = by {
        if let Some(pilot) = state.seats.get_mut(killer) {
            pilot.tally.objects_destroyed += 1;
        }
        mode.on_kill(state, killer, Victim::Object(object));
    }
}

/// `points` have been multiplied by `combo` already.
pub(super) fn give_points(state: &mut MatchState, seat: Seat, points: u32, combo: u8) {
    change_score(state, seat, |pilot| {
        pilot.info.score.points = pilot.info.score.points.saturating_add(points);
    });
    state.events.push(Event::Points { seat, points, combo });
}

/// Changes a pilot's score, and tells everyone.
fn change_score(state: &mut MatchState, seat: Seat, change: impl FnOnce(&mut Pilot)) {
    if let Some(pilot) = state.seats.get_mut(seat) {
        change(pilot);
        state.events.push(Event::Scored(seat, pilot.info.score));
    }
}
