//! What a hit does to an aircraft or an object.

use glam::DVec3;
use tallyho_sim::events::{Cause, Event};
use tallyho_sim::ids::{AircraftId, ObjectId, Seat, Target, are_friends};
use tallyho_sim::object_kinds::Kind;
use tallyho_sim::tick::Tick;

use super::{MatchState, ModeRules, scoring, units};

/// Buildings take only this share of a bullet's damage, so that bombs are worth carrying.
const STRAFING_SHARE: f64 = 0.5;
/// Less health than this is none. Twenty hits of a twentieth must kill, however they round.
const LEAST_AIRCRAFT_HEALTH: f64 = 1e-6;
const LEAST_OBJECT_HEALTH: f32 = 1e-4;

#[derive(Clone, Copy)]
pub(super) struct Hit {
    pub by: Option<Seat>,
    pub cause: Cause,
    /// In hit points.
    pub damage: f64,
    /// Where it lands and which way it travels, which decide the part that is damaged.
    pub at: DVec3,
    pub velocity: DVec3,
    /// The tick of firing, if it is a bullet.
    pub fired: Option<Tick>,
}

/// False if the victim was already gone, or is spared.
pub(super) fn apply(
    state: &mut MatchState,
    mode: &mut dyn ModeRules,
    victim: Target,
    hit: Hit,
) -> bool {
    let has_landed = match victim {
        Target::Aircraft(id) => to_aircraft(state, mode, id, hit),
        Target::Object(id) => to_object(state, mode, id, hit),
    };
    if has_landed && let Some(shooter) = hit.by.and_then(|seat| state.seats.get_mut(seat)) {
        shooter.aircraft.signature.note_hit_scored(state.tick);
    }
    has_landed
}

fn to_aircraft(state: &mut MatchState, mode: &mut dyn ModeRules, id: AircraftId, hit: Hit) -> bool {
    let Some(pilot) = state.seats.flying_in_mut(id.seat) else { return false };
    let share = state.round.conditions().damage_share(pilot.info.team) / pilot.toughness;
    let hit = Hit { damage: share * hit.damage, ..hit };
    let aircraft = &mut pilot.aircraft;
    aircraft.take_hit(hit, &state.rules.aircraft[aircraft.kind], state.tick);
    if matches!(hit.cause, Cause::Blast(_)) {
        // Everyone is told where the weapon burst.
        aircraft.signature.give_away(state.tick);
    }
    let victim = Target::Aircraft(id);
    state.events.push(Event::Hit { shooter: hit.by, fired: hit.fired, victim });
    if aircraft.health < LEAST_AIRCRAFT_HEALTH {
        scoring::destroy_aircraft(state, mode, id.seat, hit.cause);
    }
    true
}

fn to_object(state: &mut MatchState, mode: &mut dyn ModeRules, id: ObjectId, hit: Hit) -> bool {
    if units::is_shielded(state, id) {
        return false;
    }
    let Some(object) = state.objects.get_mut(id) else { return false };
    let Some(hull) = object.kind.hull() else { return false };
    // Even with friendly fire, nobody can score by wrecking their own base.
    let is_own = are_friends(hit.by.and_then(|seat| state.seats.team_of(seat)), object.team);
    // A hull stops bullets in a truce too, and must not be harmed by them.
    if is_own || (object.kind.is_part() && state.round.is_truce()) {
        return false;
    }
    let share =
        share_against(object.kind, hit.cause) * state.round.conditions().damage_share(object.team);
    object.health -= (share * hit.damage / hull.hit_points) as f32;
    let victim = Target::Object(id);
    state.events.push(Event::Hit { shooter: hit.by, fired: hit.fired, victim });
    if object.health < LEAST_OBJECT_HEALTH {
        scoring::destroy_object(state, mode, id, hit.by);
    }
    true
}

/// How much of its damage a weapon does to this kind of object.
fn share_against(victim: Kind, cause: Cause) -> f64 {
    match cause {
        Cause::Guns if victim.is_structure() => STRAFING_SHARE,
        Cause::Blast(weapon) if victim.is_surface_target() => {
            weapon.spec().warhead.as_ref().and_then(|warhead| warhead.surface_factor).unwrap_or(1.0)
        }
        _ => 1.0,
    }
}
