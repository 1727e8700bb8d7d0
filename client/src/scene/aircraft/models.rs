//! Keeps the models of the level's aircraft, and picks those that show each pilot's insignia.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use bevy::prelude::*;
use tallyho_client_core::view::{AircraftView, Level};
use tallyho_sim::aircraft::AircraftType;
use tallyho_sim::aircraft::shape::Livery;
use tallyho_sim::ids::Seat;
use tallyho_sim::insignia::{Emblem, Insignia, Paint};

use super::cockpit::Cockpit;
use super::{Airframe, earned_liveries};
use crate::session::MatchView;

/// None, and then each emblem.
const EMBLEM_CHOICES: usize = 1 + Emblem::ALL.len();

#[derive(Resource, Default)]
pub struct AircraftModels {
    level: Option<Arc<Level>>,
    /// In the order of the level's aircraft types.
    types: Vec<TypeModels>,
    /// What each seat last flew with. It outlasts the pilot, whose wreck may still need it.
    insignia: HashMap<Seat, Insignia>,
}

struct TypeModels {
    aircraft_type: AircraftType,
    /// The earned liveries, and then the type's own.
    liveries: Vec<Livery>,
    /// One for each livery and choice of emblem. Few are ever seen, so each is built when it first is.
    airframes: Vec<[OnceLock<Airframe>; EMBLEM_CHOICES]>,
    cockpit: Cockpit,
}

impl AircraftModels {
    /// In its pilot's insignia.
    pub fn airframe(&self, aircraft: &AircraftView) -> &Airframe {
        let insignia = self.insignia.get(&aircraft.id.seat).copied().unwrap_or_default();
        self.painted_airframe(aircraft, insignia)
    }

    pub fn painted_airframe(&self, aircraft: &AircraftView, insignia: Insignia) -> &Airframe {
        let TypeModels { aircraft_type, liveries, airframes, .. } = &self.types[aircraft.kind];
        // Without an earned livery, the seat picks one of the type's own.
        let own = Paint::ALL.len() + aircraft.id.seat.index() % aircraft_type.liveries.len();
        let livery = insignia.livery.map_or(own, |paint| paint as usize);
        let emblem = insignia.emblem.map_or(0, |emblem| 1 + emblem as usize);
        airframes[livery][emblem]
            .get_or_init(|| Airframe::of(aircraft_type, &liveries[livery], insignia.emblem))
    }

    pub(super) fn cockpit(&self, aircraft: &AircraftView) -> &Cockpit {
        &self.types[aircraft.kind].cockpit
    }
}

impl TypeModels {
    fn of(aircraft_type: &AircraftType) -> TypeModels {
        let earned = Paint::ALL.iter().copied().map(earned_liveries::livery);
        let liveries = Vec::from_iter(earned.chain(aircraft_type.liveries.iter().copied()));
        TypeModels {
            aircraft_type: aircraft_type.clone(),
            airframes: liveries.iter().map(|_| Default::default()).collect(),
            liveries,
            cockpit: Cockpit::of(aircraft_type),
        }
    }
}

pub(super) fn update(view: Res<MatchView>, mut models: ResMut<AircraftModels>) {
    let level = view.level();
    // A level is replaced whenever its weather or its units change, which leaves the aircraft as they are.
    let has_same_aircraft =
        |last: Arc<Level>| Arc::ptr_eq(&last, level) || last.aircraft == level.aircraft;
    if !models.level.replace(level.clone()).is_some_and(has_same_aircraft) {
        models.types = level.aircraft.iter().map(TypeModels::of).collect();
    }
    for seat in view.aircraft.iter().map(|aircraft| aircraft.id.seat) {
        let insignia = view.roster().pilot(seat).map(|pilot| pilot.insignia);
        models.insignia.insert(seat, insignia.unwrap_or_default());
    }
}
