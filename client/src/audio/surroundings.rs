//! What the place around the listener sounds like: its weather, and how much it echoes.

use glam::DVec3;
use tallyho_sim::weather::Air;
use tallyho_sim::world::{Climate, Precipitation};
use tallyho_synth::Weather;

use crate::camera::Eye;
use crate::session::MatchView;

/// Something built makes a full echo from this far overhead, if it is within the margin of the vertical.
const ROOF_HEIGHT_M: f64 = 90.0;
const ROOF_MARGIN_M: f64 = 8.0;
/// The most places along one frame's path that are searched for a roof.
const MAX_ROOF_PROBES: u8 = 4;
/// Something built makes a weaker echo from this far away in any direction.
const WALL_DISTANCE_M: f64 = 18.0;
const WALL_ENCLOSURE: f32 = 0.35;

pub(super) fn weather(view: &MatchView, eye: &Eye) -> Weather {
    let air = view.level().airspace.atmosphere.at(view.tick());
    let speed_mps = view.own().map_or(0.0, |own| own.flight.speed());
    weather_at(&air, view.terrain().world().climate(), eye.position.y, speed_mps)
}

fn weather_at(air: &Air, climate: Climate, height_m: f64, speed_mps: f64) -> Weather {
    // What falls thins out on the way up through the deck, and there is none above it.
    let deck_m = (air.deck.top_m - air.deck.base_m).max(1.0);
    let cloud_above = ((air.deck.top_m - height_m) / deck_m).clamp(0.0, 1.0);
    let falling = (air.conditions.precipitation * cloud_above) as f32;
    let is_rain = climate.falls == Precipitation::Rain;
    Weather {
        rain: if is_rain { falling } else { 0.0 },
        flurry: if is_rain { 0.0 } else { falling },
        wind_mps: (air.conditions.wind_mps * climate.wind) as f32,
        speed_mps: speed_mps as f32,
    }
}

/// Of the followed aircraft, which may pass under a bridge that the camera passes over.
pub(super) fn enclosure(view: &MatchView, eye: &Eye) -> f32 {
    let now = view.own().map_or(eye.position, |own| own.flight.position);
    let velocity = view.own().map(|own| own.flight.velocity).unwrap_or_default();
    let before = now - velocity * f64::from(view.delta_seconds);
    enclosure_along(before, now, |from, to, margin_m| {
        view.terrain().sweep_places(from, to, margin_m).is_some()
    })
}

/// Looks at a frame's whole path, because a slow frame can step right past a narrow bridge.
/// `is_built` says whether something built is within a margin of the line between two points.
fn enclosure_along(from: DVec3, to: DVec3, is_built: impl Fn(DVec3, DVec3, f64) -> bool) -> f32 {
    let probes = (from.distance(to) / (2.0 * ROOF_MARGIN_M)).ceil() as u8;
    let probes = probes.clamp(1, MAX_ROOF_PROBES);
    let has_roof = (1..=probes).any(|probe| {
        let at = from.lerp(to, f64::from(probe) / f64::from(probes));
        // Starting a margin up leaves out the rooftops below.
        is_built(at + DVec3::Y * ROOF_MARGIN_M, at + DVec3::Y * ROOF_HEIGHT_M, ROOF_MARGIN_M)
    });
    if has_roof {
        1.0
    } else if is_built(from, to, WALL_DISTANCE_M) {
        WALL_ENCLOSURE
    } else {
        0.0
    }
}

#[cfg(test)]
mod tests {
    use tallyho_sim::random::Seed;
    use tallyho_sim::terrain::{Landscape, Terrain};
    use tallyho_sim::tick::Tick;
    use tallyho_sim::weather::{self, Atmosphere, Forecast};
    use tallyho_sim::world::World;

    use super::*;

    #[test]
    fn a_storm_is_heard_only_below_the_top_of_the_deck_and_as_what_falls_in_that_world() {
        let world = World::built_in().remove(0);
        let climate = world.climate();
        let terrain = Terrain::new(Landscape::new(world, Seed::short(1), 0.0));
        let air = Atmosphere::new(&terrain, Forecast::settled(weather::Weather::Storm)).at(Tick(0));
        let heard = |falls, height_m| {
            let weather = weather_at(&air, Climate { falls, ..climate }, height_m, 100.0);
            [weather.rain, weather.flurry]
        };
        assert_eq!(heard(Precipitation::Rain, air.deck.base_m - 50.0), [1.0, 0.0]);
        assert_eq!(heard(Precipitation::Snow, air.deck.base_m - 50.0), [0.0, 1.0]);
        assert_eq!(heard(Precipitation::Rain, air.deck.top_m + 1.0), [0.0, 0.0]);
    }

    #[test]
    fn one_slow_frame_echoes_fully_under_a_narrow_bridge_and_weakly_just_over_it() {
        // A thin deck along the z axis, 40 m up.
        let is_built = |from: DVec3, to: DVec3, margin_m: f64| {
            let deck = DVec3::Y * 40.0;
            deck.clamp(from.min(to), from.max(to)).distance(deck) < margin_m
        };
        let passing_at = |height_m| {
            enclosure_along(
                DVec3::new(-25.0, height_m, 0.0),
                DVec3::new(25.0, height_m, 0.0),
                is_built,
            )
        };
        assert_eq!([10.0, 50.0, 80.0].map(passing_at), [1.0, WALL_ENCLOSURE, 0.0]);
    }
}
