//! Decides which warning is most urgent. The HUD shows it and the audio sounds it.

use glam::DVec2;
use tallyho_client_core::view::AircraftView;
use tallyho_sim::airspace::{Arena, EDGE_WARNING_M};
use tallyho_sim::flight::{Airflow, Flight, GENTLE_SINK_MPS};
use tallyho_sim::ids::Target;
use tallyho_sim::objects::Object;
pub use tallyho_synth::Warning;

use super::MatchView;

/// How far ahead the flight path is checked against the terrain and the arena's edge.
const LOOK_AHEAD_SECONDS: f64 = 2.2;
/// The depth of stall, from 0 to 1, beyond which the player is warned.
const STALL_THRESHOLD: f64 = 0.15;

pub fn most_urgent(view: &MatchView) -> Option<Warning> {
    let own = view.own().filter(|_| view.is_flying())?;
    let is_airborne = !own.flight.landed;
    if is_airborne && will_crash(own, view) {
        Some(Warning::Terrain)
    } else if incoming_missiles(view).next().is_some() {
        Some(Warning::Missile)
    } else if Airflow::over(&own.flight, view.type_of(own)).stall > STALL_THRESHOLD {
        Some(Warning::Stall)
    } else if view.weapons().hunted {
        Some(Warning::Locked)
    } else if is_airborne && is_leaving(&own.flight, &view.level().airspace.arena) {
        Some(Warning::Boundary)
    } else {
        None
    }
}

/// The missiles that are homing on the followed aircraft.
pub fn incoming_missiles(view: &MatchView) -> impl Iterator<Item = &Object> {
    let own = view.own().map(|own| Target::Aircraft(own.id));
    view.objects
        .iter()
        .filter(move |object| object.kind.is_guided() && own.is_some() && object.target == own)
}

/// Whether the aircraft is outside the arena, or near its edge and heading out.
fn is_leaving(flight: &Flight, arena: &Arena) -> bool {
    let margin_m = arena.margin_m(flight.position);
    let margin_ahead_m = arena.margin_m(flight.position + flight.velocity * LOOK_AHEAD_SECONDS);
    margin_m < 0.0 || (margin_m < EDGE_WARNING_M && margin_ahead_m < margin_m)
}

/// Whether the flight path meets the terrain, other than in a gentle landing.
fn will_crash(own: &AircraftView, view: &MatchView) -> bool {
    let flight = &own.flight;
    let terrain = view.terrain();
    let ahead = flight.position + flight.velocity * LOOK_AHEAD_SECONDS;
    let Some(impact) = terrain.sweep(flight.position, ahead) else { return false };
    let point = flight.position.lerp(ahead, impact.fraction);
    let can_land_there = view.type_of(own).hover.is_some()
        || terrain.airfield_at(DVec2::new(point.x, point.z)).is_some();
    let is_landing = can_land_there && flight.gear > 0.0 && -flight.velocity.y < GENTLE_SINK_MPS;
    !is_landing
}
