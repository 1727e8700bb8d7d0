//! The aircraft and objects that can go into a snapshot, quantised once a tick for all clients.

use glam::DVec3;
use tallyho_protocol::{QuantisedAircraft, QuantisedObject};
use tallyho_sim::ids::{AircraftId, Team};
use tallyho_sim::objects::Object;
use tallyho_sim::sight::Exposure;
use tallyho_sim::tick::{Tick, ticks};

use super::spectator_filter::SpectatorFilter;
use crate::game::{Game, Pilot};

/// A destroyed aircraft stays in snapshots for this long, because the reliable stream may be slow
/// to deliver the kill.
const WRECK_TICKS: i32 = ticks(0.25);

#[derive(Default)]
pub(crate) struct EntityCache {
    aircraft: Vec<CachedAircraft>,
    objects: Vec<CachedObject>,
    spectator_filter: SpectatorFilter,
}

pub(super) struct CachedAircraft {
    pub id: AircraftId,
    pub team: Option<Team>,
    pub is_person: bool,
    pub exposure: Exposure,
    pub destroyed: bool,
    pub position: DVec3,
    pub velocity: DVec3,
    pub nose: DVec3,
    /// Pitch and roll.
    pub stick: [f32; 2],
    pub quantised: QuantisedAircraft,
}

pub(super) struct CachedObject {
    pub object: Object,
    pub quantised: QuantisedObject,
}

impl EntityCache {
    /// `seat_left` is when a person last gave up a seat.
    pub fn refresh(&mut self, game: &Game, has_spectators: bool, seat_left: Option<Tick>) {
        let is_replicated = |pilot: &&Pilot| {
            pilot.aircraft.destroyed().is_none_or(|when| game.tick() - when < WRECK_TICKS)
        };
        let pilots = game.pilots().filter(is_replicated);
        self.aircraft.clear();
        self.aircraft.extend(pilots.map(|pilot| CachedAircraft::of(game, pilot)));
        self.objects.clear();
        self.objects.extend(game.objects().iter().map(CachedObject::of));
        if has_spectators && let Some(sight) = game.sight() {
            self.spectator_filter.update(game, &self.aircraft, &sight, seat_left);
        }
    }

    pub(super) fn spectator_filter(&self) -> &SpectatorFilter {
        &self.spectator_filter
    }

    /// In order of seat.
    pub(super) fn aircraft(&self) -> &[CachedAircraft] {
        &self.aircraft
    }

    /// In order of id.
    pub(super) fn objects(&self) -> &[CachedObject] {
        &self.objects
    }
}

impl CachedAircraft {
    fn of(game: &Game, pilot: &Pilot) -> CachedAircraft {
        let state = pilot.aircraft_state(game.tick(), game.is_truce());
        CachedAircraft {
            id: state.id,
            team: pilot.info.team,
            is_person: !pilot.info.bot,
            exposure: game.exposure(pilot),
            destroyed: !pilot.is_flying(),
            position: state.flight.position,
            velocity: state.flight.velocity,
            nose: state.flight.nose(),
            stick: [state.controls.pitch, state.controls.roll].map(|axis| axis.get() as f32),
            quantised: QuantisedAircraft::of(&state),
        }
    }
}

impl CachedObject {
    fn of(object: &Object) -> CachedObject {
        CachedObject { object: *object, quantised: QuantisedObject::of(object) }
    }
}
