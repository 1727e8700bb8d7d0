//! What a pilot must be told at once, by the HUD and by sound.

use tallyho_client_core::view::AircraftView;
use tallyho_sim::airspace::EDGE_WARNING_M;
use tallyho_sim::flight::{Airflow, GENTLE_SINK_MPS};
use tallyho_sim::ids::Target;
use tallyho_sim::objects::Object;

pub use crate::audio::Warning;
use crate::link::Seen;

const SECONDS_TO_IMPACT: f64 = 2.2;

/// The most urgent one.
pub fn of(seen: &Seen) -> Option<Warning> {
    let own = seen.own().filter(|_| seen.is_flying())?;
    let (flight, arena) = (&own.flight, &seen.view.level.airspace.arena);
    let (margin, margin_soon) = (
        arena.margin_m(flight.position),
        arena.margin_m(flight.position + flight.velocity * SECONDS_TO_IMPACT),
    );
    let (flying, leaving) =
        (!flight.landed, margin < 0.0 || (margin < EDGE_WARNING_M && margin_soon < margin));
    Some(match () {
        () if flying && will_crash(own, seen) => Warning::Terrain,
        () if incoming(seen).next().is_some() => Warning::Missile,
        () if Airflow::over(flight, seen.type_of(own)).stall > 0.15 => Warning::Stall,
        () if seen.view.weapons.hunted => Warning::Locked,
        () if flying && leaving => Warning::Boundary,
        () => return None,
    })
}

/// The missiles that are after the pilot.
pub fn incoming(seen: &Seen) -> impl Iterator<Item = &Object> {
    let own = seen.own().map(|own| Target::Aircraft(own.id));
    seen.objects
        .iter()
        .filter(move |object| object.kind.is_guided() && own.is_some() && object.target == own)
}

/// A landing is no cause for alarm.
fn will_crash(own: &AircraftView, seen: &Seen) -> bool {
    let (flight, terrain) = (&own.flight, seen.terrain());
    let soon = flight.position + flight.velocity * SECONDS_TO_IMPACT;
    terrain.sweep(flight.position, soon).is_some_and(|impact| {
        let at = flight.position.lerp(soon, impact.fraction);
        let may_land = seen.type_of(own).hover.is_some()
            || terrain.airfield_at(glam::DVec2::new(at.x, at.z)).is_some();
        !(may_land && flight.gear > 0.0 && -flight.velocity.y < GENTLE_SINK_MPS)
    })
}
