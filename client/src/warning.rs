//! What a pilot must be told at once, by the HUD and by sound.

use tallyho_shared::airspace::EDGE_WARNING_M;
use tallyho_shared::flight::Airflow;

pub use crate::audio::Warning;
use crate::link::Seen;

const SECONDS_TO_IMPACT: f64 = 2.2;

/// The most urgent one.
pub fn of(seen: &Seen) -> Option<Warning> {
    let own = seen.own()?;
    let (flight, airspace) = (&own.flight, &seen.view.stage.airspace);
    let (here, soon) = (flight.position, flight.position + flight.velocity * SECONDS_TO_IMPACT);
    let (margin, margin_soon) = (airspace.arena.margin_m(here), airspace.arena.margin_m(soon));
    if airspace.terrain.sweep(here, soon).is_some() {
        Some(Warning::Terrain)
    } else if Airflow::over(flight, seen.type_of(own)).stall > 0.15 {
        Some(Warning::Stall)
    } else {
        (margin < 0.0 || (margin < EDGE_WARNING_M && margin_soon < margin))
            .then_some(Warning::Boundary)
    }
}
