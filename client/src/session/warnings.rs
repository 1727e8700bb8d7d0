//! What a pilot must be told at once, by the HUD and by sound.

use tallyho_client_core::view::AircraftView;
use tallyho_sim::airspace::EDGE_WARNING_M;
use tallyho_sim::flight::{Airflow, GENTLE_SINK_MPS};
use tallyho_sim::ids::Target;
use tallyho_sim::objects::Object;
pub use tallyho_synth::Warning;

use super::MatchView;

const SECONDS_TO_IMPACT: f64 = 2.2;

pub fn most_urgent(view: &MatchView) -> Option<Warning> {
    let own = view.own().filter(|_| view.is_flying())?;
    let (flight, arena) = (&own.flight, &view.level().airspace.arena);
    let (margin, margin_soon) = (
        arena.margin_m(flight.position),
        arena.margin_m(flight.position + flight.velocity * SECONDS_TO_IMPACT),
    );
    let (flying, leaving) =
        (!flight.landed, margin < 0.0 || (margin < EDGE_WARNING_M && margin_soon < margin));
    Some(match () {
        () if flying && will_crash(own, view) => Warning::Terrain,
        () if incoming_missiles(view).next().is_some() => Warning::Missile,
        () if Airflow::over(flight, view.type_of(own)).stall > 0.15 => Warning::Stall,
        () if view.weapons().hunted => Warning::Locked,
        () if flying && leaving => Warning::Boundary,
        () => return None,
    })
}

/// The missiles that are after the pilot.
pub fn incoming_missiles(view: &MatchView) -> impl Iterator<Item = &Object> {
    let own = view.own().map(|own| Target::Aircraft(own.id));
    view.objects
        .iter()
        .filter(move |object| object.kind.is_guided() && own.is_some() && object.target == own)
}

/// A landing is no cause for alarm.
fn will_crash(own: &AircraftView, view: &MatchView) -> bool {
    let (flight, terrain) = (&own.flight, view.terrain());
    let soon = flight.position + flight.velocity * SECONDS_TO_IMPACT;
    terrain.sweep(flight.position, soon).is_some_and(|impact| {
        let at = flight.position.lerp(soon, impact.fraction);
        let may_land = view.type_of(own).hover.is_some()
            || terrain.airfield_at(glam::DVec2::new(at.x, at.z)).is_some();
        !(may_land && flight.gear > 0.0 && -flight.velocity.y < GENTLE_SINK_MPS)
    })
}
